import * as v from "valibot";
import type { DocumentFormat } from "../contracts/documents";
import { fileKinds } from "../i18n/files";

/** What the learner has made of each case, by its name. The tutor solves by it. */
export interface AlgorithmsDocument {
  /** A case that is not here is new. */
  readonly statuses: Readonly<Record<string, "learning" | "known">>;
  /** In printed notation. */
  readonly own: Readonly<Record<string, string>>;
}

const format: DocumentFormat<AlgorithmsDocument> = {
  name: "mofang-algorithms",
  upgrades: [],
  kind: fileKinds.document,
  schema: v.object({
    statuses: v.record(v.string(), v.picklist(["learning", "known"])),
    own: v.record(v.string(), v.string()),
  }),
  merge: (here, restored) => ({
    statuses: {
      ...restored.statuses,
      ...here.statuses,
      ...Object.fromEntries(Object.entries(restored.statuses).filter(([, status]) => status === "known")),
    },
    own: { ...restored.own, ...here.own },
  }),
};
export default format;
