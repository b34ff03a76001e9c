import type { App } from "../../app/app";

/** Chromium sends no event if it finds nothing to paste. */
const PATIENCE_MS = 1500;

/** The picture or the files on the clipboard. A page is handed them only in a paste event, so one is asked for. */
export function pastedFiles({ main }: App): Promise<File[]> {
  // The app also runs without a page, in Node.
  if (typeof document === "undefined") return Promise.resolve([]);
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    signal.addEventListener("abort", () => resolve([]));
    addEventListener("paste", ({ clipboardData }) => resolve(Array.from(clipboardData?.files ?? [])), {
      once: true,
      signal,
    });
    void main.request("editText", "paste");
  });
}
