import * as v from "valibot";
import { isLegal } from "../../core/devices/tracker";
import type { DocumentFormat } from "../contracts/documents";
import { fileKinds } from "../i18n/files";

const cubeSchema = v.object({
  name: v.string(),
  /** Kept only where the system does not give it. */
  address: v.optional(v.pipe(v.string(), v.mac48())),
  /** What the cube reports when it is in fact solved. */
  solved: v.optional(v.pipe(v.string(), v.check(isLegal))),
});

const schema = v.object({ cubes: v.array(cubeSchema), holdsStill: v.optional(v.boolean()) });

export type KnownCube = v.InferOutput<typeof cubeSchema>;
export type DeviceChoices = v.InferOutput<typeof schema>;

export default {
  name: "mofang-devices",
  upgrades: [],
  kind: fileKinds.document,
  schema,
  merge: (here, restored) => ({
    ...here,
    cubes: [
      ...here.cubes,
      ...restored.cubes.filter(({ name }) => !here.cubes.some((own) => own.name === name)),
    ],
  }),
} satisfies DocumentFormat<DeviceChoices>;
