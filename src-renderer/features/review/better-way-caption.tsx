import type { JSX } from "preact";
import type { Text } from "../../core/language/text";
import { reviewText } from "../../shared/i18n/review";
import { useApp } from "../../ui/context";
import { CaptionLine } from "../../ui/stage/caption";

export function BetterWayCaption({ title, back }: { title: Text; back(): void }): JSX.Element {
  const { queue, t } = useApp();
  return (
    <CaptionLine>
      <p>{t(title)}</p>
      <button type="button" onClick={() => queue.enqueue(back)}>
        {t(reviewText.back)}
      </button>
    </CaptionLine>
  );
}
