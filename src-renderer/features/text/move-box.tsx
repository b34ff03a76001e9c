import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import { type Refusal, takeText } from "./take-text";

export function MoveBox({ close }: { close(): void }): JSX.Element {
  const app = useApp();
  const { queue, t } = app;
  const field = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useState<Refusal | undefined>(undefined);
  useLayoutEffect(() => field.current?.focus(), []);

  const submit = (): void =>
    queue.enqueue(async () => {
      const box = field.current;
      if (!box) return;
      const refused = await takeText(app, box.value);
      setRefusal(refused);
      if (!refused) box.value = "";
      box.focus();
      if (refused?.offset !== undefined)
        box.setSelectionRange(refused.offset, refused.offset + (refused.length ?? 1));
    });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && !event.shiftKey) submit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div class="move-box">
      <div class="row">
        <textarea
          ref={field}
          rows={1}
          aria-label={t(playText.typeHere)}
          placeholder={t(playText.typeHere)}
          aria-invalid={refusal !== undefined}
          onKeyDown={onKeyDown}
          onInput={() => setRefusal(undefined)}
        />
        <button type="button" class="primary" onClick={submit}>
          {t(playText.apply)}
        </button>
        <IconButton icon={X} label={playText.close} onClick={close} />
      </div>
      {refusal && (
        <p class="bad" role="alert">
          {t(refusal.message)}
        </p>
      )}
    </div>
  );
}
