import * as v from "valibot";
import { sizeSchema } from "../formats/stored-format";

/** Both take the page as it is styled for printing, which is the cheat sheet alone. */
export const COURSE_REQUESTS = {
  printSheet: v.undefined(),
  saveSheet: sizeSchema,
};

export interface CourseContract {
  readonly requests: typeof COURSE_REQUESTS;
  readonly replies: Record<never, never>;
  readonly events: Record<never, never>;
}
