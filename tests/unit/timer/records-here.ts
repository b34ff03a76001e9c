import { onTestFinished } from "vitest";
import { RecordService } from "../../../src-main/records/service";
import { plainSolve } from "../../../src-main/records/store/revisions";

/** Runs the records in the test's own thread. Call it within a test, whose end closes their files. */
export function recordsHere() {
  const services = [];
  onTestFinished(() => {
    for (const service of services) service.close();
  });
  return async (folders) => {
    const service = new RecordService(folders);
    services.push(service);
    return async (name, payload) => structuredClone(service.answer(name, payload));
  };
}

export const solvesIn = (book) => Array.from(book.index.everySolve(), plainSolve);
