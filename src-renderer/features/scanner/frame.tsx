import { ArrowLeft, Paintbrush } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Text } from "../../core/language/text";
import { scannerText } from "../../shared/i18n/scanner";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import type { Goal } from "./goal";
import styles from "./scanner.module.css";

interface FrameProps {
  readonly title: Text;
  readonly children: ComponentChildren;
  readonly footer: ComponentChildren;
  onBack(): void;
}

/** What the scanner's screens have in common: a way back and a title above, and buttons below. */
export function Frame({ title, children, footer, onBack }: FrameProps): JSX.Element {
  const { t } = useApp();
  return (
    <section class={`screen ${styles.scanner}`} aria-label={t(title)}>
      <div class={styles.scanHead}>
        <button type="button" class="quiet" onClick={onBack}>
          <ArrowLeft />
          {t(scannerText.back)}
        </button>
        <h2>{t(title)}</h2>
      </div>
      {children}
      {footer && <div class={styles.scanFoot}>{footer}</div>}
    </section>
  );
}

/** A picture's place: as large as its shape allows. */
export function Fitted({
  aspect,
  children,
  class: kind = "",
}: {
  aspect: number;
  children: ComponentChildren;
  class?: string;
}): JSX.Element {
  return (
    <div class={styles.scanRoom}>
      <div class={`${styles.scanFitted} ${kind}`} style={{ "--aspect": aspect }}>
        {children}
      </div>
    </div>
  );
}

/** For one face, Back leads to where it can be painted. */
export function PaintButton({ goal }: { goal: Goal }): JSX.Element | null {
  return goal.count > 1 ? (
    <CommandButton id="game.enterColours" icon={Paintbrush} label={scannerText.paint} />
  ) : null;
}
