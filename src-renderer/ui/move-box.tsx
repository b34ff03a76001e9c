import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inTextField } from "../app/conditions";
import { inTurn } from "../app/queue";
import { t } from "../app/settings";
import { typingMoves } from "../app/state";
import { type Refusal, takeText } from "../app/take-text";
import { playText } from "../shared/i18n/play";
import { IconButton } from "./controls";

function close(): void {
  typingMoves.value = false;
  inTextField.value = false;
}

export function MoveBox(): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useState<Refusal | undefined>(undefined);
  useLayoutEffect(() => field.current?.focus(), []);

  const submit = (): void =>
    inTurn(() => {
      const box = field.current;
      if (!box) return;
      const refused = takeText(box.value);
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
