import { History, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Text } from "../core/language/text";
import { playText } from "../shared/i18n/play";
import { useApp } from "./context";
import { CommandButton, IconButton } from "./controls";

/** A side panel's heading and its scrolling body. */
export function Panel({
  title,
  tools,
  children,
}: {
  title: Text;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const { t } = useApp();
  return (
    <section class="panel" aria-label={t(title)}>
      <div class="panel-head">
        <h2>{t(title)}</h2>
        {tools}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="panel-body scrolls" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

/** A panel that opens over any place. It takes the focus, and hands it back when it closes. */
export function Sheet({ title, children }: { title: Text; children: ComponentChildren }): JSX.Element {
  const { sheet } = useApp();
  useLayoutEffect(() => {
    const before = document.activeElement;
    const body = document.querySelector<HTMLElement>(".panel-body");
    const firstField = body?.querySelector<HTMLElement>(":scope > :first-child select, .takes-focus");
    if (firstField) firstField.focus();
    else body?.focus({ focusVisible: false });
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  const close = (): void => {
    sheet.value = undefined;
  };
  return (
    <Panel title={title} tools={<IconButton icon={X} label={playText.close} onClick={close} />}>
      {children}
    </Panel>
  );
}

/** For the head of a panel that gives help: back to where it began, and close. */
export function HelpTools(): JSX.Element {
  return (
    <>
      <CommandButton id="solve.return" icon={History} iconOnly />
      <CommandButton id="solve.stop" icon={X} iconOnly />
    </>
  );
}
