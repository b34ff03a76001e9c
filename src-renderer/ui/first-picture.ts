let settle: () => void;

/** Settles once the window shows what it opened on. */
export const firstPicture = new Promise<void>((resolve) => {
  settle = resolve;
});

export function markReady(): void {
  performance.mark("ready");
  document.documentElement.toggleAttribute("data-ready", true);
  settle();
}
