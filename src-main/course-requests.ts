import type { CourseContract } from "../src-renderer/shared/course-contract";
import type { Handlers } from "./ipc";
import type { Shell } from "./shell";

export function courseRequests(shell: Shell): Handlers<CourseContract> {
  return {
    printSheet: async () => (await import("./cheat-sheet")).printSheet(shell),
    saveSheet: async (size) => (await import("./cheat-sheet")).saveSheet(shell, size),
  };
}
