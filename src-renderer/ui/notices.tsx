import { CircleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { announcement, dismiss, notices, type ShownNotice } from "../app/notices";
import { t } from "../app/settings";
import { playText } from "../shared/i18n/play";
import { IconButton } from "./controls";

function Notice({ notice }: { notice: ShownNotice }): JSX.Element {
  const { kind, message, offer } = notice;
  const isBad = kind !== "info";
  const accept = (): void => {
    dismiss(notice);
    offer?.accept();
  };
  return (
    <div class={isBad ? "notice problem" : "notice info"} role={isBad ? "alert" : undefined}>
      {isBad && <CircleAlert />}
      <p>{t(message)}</p>
      {offer && (
        <button type="button" onClick={accept}>
          {t(offer.label)}
        </button>
      )}
      {(isBad || offer) && <IconButton icon={X} label={playText.close} onClick={() => dismiss(notice)} />}
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <Notice key={notice} notice={notice} />
      ))}
    </div>
  );
}

/** A new element each time, so that the same move made twice is said twice. */
export function Announcer(): JSX.Element {
  const said = announcement.value;
  return (
    <div class="visually-hidden announcer" aria-live="polite">
      {said && <p key={said}>{t(said.message)}</p>}
    </div>
  );
}
