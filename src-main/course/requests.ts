import type { CourseContract } from "../../src-renderer/shared/contracts/course";
import type { Handlers } from "../window/ipc";
import type { Shell } from "../window/shell";

export function courseRequests(shell: Shell): Handlers<CourseContract> {
  return {
    printSheet: async () => (await import("./cheat-sheet")).printSheet(shell),
    saveSheet: async (size) => (await import("./cheat-sheet")).saveSheet(shell, size),
  };
}
