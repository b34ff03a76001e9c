import type { Method, MethodChoice, TeachingMethod } from "../teaching/method";
import { cfop } from "./cfop";
import { layers } from "./layers";
import { reduction } from "./reduction";
import { seven } from "./seven";
import { sevenShort } from "./seven-short";

/** The one list. The first is the default, and stands in where another does not solve the 2×2. */
export const METHODS: readonly Method[] = [seven, sevenShort, layers, cfop];

/** An id that is not in the list gets the default. */
export function methodWithId(id: string): Method {
  return METHODS.find((method) => method.id === id) ?? METHODS[0];
}

function make({ id, size, repertoire }: MethodChoice): TeachingMethod {
  if (size !== 2 && size !== 3) return reduction(size, methodFor({ id, size: 3, repertoire }));
  return methodWithId(id).at(size, repertoire) ?? methodFor({ id: METHODS[0].id, size });
}

/** The last one made of each method and size, since drawing the cards takes time. */
const made = new Map<string, { readonly repertoire: string; readonly method: TeachingMethod }>();

export function methodFor(choice: MethodChoice): TeachingMethod {
  const key = `${choice.id}/${choice.size}`;
  const repertoire = methodWithId(choice.id).takesRepertoire ? JSON.stringify(choice.repertoire) : "";
  const last = made.get(key);
  if (last && last.repertoire === repertoire) return last.method;
  const method = make(choice);
  made.set(key, { repertoire, method });
  return method;
}
