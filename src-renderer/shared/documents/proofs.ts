import crc32 from "crc/calculators/crc32";
import * as v from "valibot";
import { type Finding, mergedFindings } from "../../core/search/optimal/findings";
import type { DocumentFormat } from "../contracts/documents";
import { findingSchema } from "../contracts/solver";
import { countSchema } from "../formats/stored-format";
import { fileKinds } from "../i18n/files";

/** A solution can be checked by making it, but a bound only by proving it again. So each has a checksum. */
function checksumOf({ state, moves, atLeast }: Finding): number {
  return crc32(new TextEncoder().encode(`${state} ${moves} ${atLeast}`)) >>> 0;
}

const schema = v.object({
  /** The latest first. */
  findings: v.array(
    v.pipe(
      v.object({ ...findingSchema.entries, checksum: countSchema }),
      v.check((finding) => finding.checksum === checksumOf(finding), "checksum"),
    ),
  ),
});

export type ProofsDocument = v.InferOutput<typeof schema>;

export function proofsDocument(findings: readonly Finding[]): ProofsDocument {
  return {
    findings: mergedFindings(findings).map((finding) => ({ ...finding, checksum: checksumOf(finding) })),
  };
}

const format: DocumentFormat<ProofsDocument> = {
  name: "mofang-proofs",
  upgrades: [],
  kind: fileKinds.document,
  schema,
  merge: (here, restored) => proofsDocument([...here.findings, ...restored.findings]),
};
export default format;
