// Who gets a key: the cube, or the control that has the focus.
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}

/** Whether the focused control has its own use for a key. */
export function controlTakes(target: EventTarget | null, chord: string): boolean {
  if (!(target instanceof Element)) return false;
  if (chord === "Escape" && document.querySelector(":popover-open")) return true;
  if (isTextField(target))
    return !/^(Mod\+|F\d)/.test(chord) || /^Mod\+(Shift\+)?(Arrow|Home|End|Backspace|Delete)/.test(chord);
  if (/^(Space|Enter)$/.test(chord))
    return target.matches("button, summary, input:not([type=range]), select");
  return (
    /^(Arrow|Home|End|Page)/.test(chord) &&
    target.matches("select, input:is([type=range], [type=radio]), .scrolls")
  );
}

/** A control used with the pointer gives the keys back to the cube, so Space pauses instead of clicking it again. */
export function releaseClickedControls(): void {
  let isPointing = false;
  const release = (selector: string) => (): void => {
    const focused = document.activeElement;
    if (isPointing && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  };
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(
      type,
      () => {
        isPointing = type === "pointerdown";
      },
      { capture: true },
    );
  }
  addEventListener("click", release("button, summary, input:is([type=range], [type=checkbox]), .scrolls"), {
    capture: true,
  });
  addEventListener("change", release("select"));
}
