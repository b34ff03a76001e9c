import { CircleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import type { ShownNotice } from "../app/notices";
import { playText } from "../shared/i18n/play";
import { useApp } from "./context";
import { IconButton } from "./controls";

function Notice({ notice }: { notice: ShownNotice }): JSX.Element {
  const { notices, t } = useApp();
  const { kind, message, offer } = notice;
  const isBad = kind !== "info";
  const accept = (): void => {
    notices.dismiss(notice);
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
      {(isBad || offer) && (
        <IconButton icon={X} label={playText.close} onClick={() => notices.dismiss(notice)} />
      )}
    </div>
  );
}

export function Notices(): JSX.Element {
  const { notices } = useApp();
  return (
    <div class="notices" aria-live="polite">
      {notices.shown.value.map((notice) => (
        <Notice key={notice} notice={notice} />
      ))}
    </div>
  );
}

/** A new element each time, so that the same move made twice is said twice. */
export function Announcer(): JSX.Element {
  const { notices, t } = useApp();
  const said = notices.announcement.value;
  return (
    <div class="visually-hidden announcer" aria-live="polite">
      {said && <p key={said}>{t(said.message)}</p>}
    </div>
  );
}
