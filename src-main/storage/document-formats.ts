/// <reference types="vite/types/importMeta.d.ts" />
import path from "node:path";
import type { DocumentFormat } from "../../src-renderer/shared/contracts/documents";
import type { DocumentFormats } from "./documents";

/** Every file in shared/documents, each loaded when it is first needed. */
export function documentFormats(): DocumentFormats {
  const files = import.meta.glob<DocumentFormat<object>>("../../src-renderer/shared/documents/*.ts", {
    import: "default",
  });
  return new Map(Object.entries(files).map(([file, load]) => [`mofang-${path.basename(file, ".ts")}`, load]));
}
