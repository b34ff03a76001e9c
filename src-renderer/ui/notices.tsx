import { CircleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { isNews, type ShownNotice } from "../app/notices";
import { fileText } from "../shared/i18n/files";
import { playText } from "../shared/i18n/play";
import { useApp } from "./context";
import { CommandButton, IconButton } from "./controls";

function Notice({ notice }: { notice: ShownNotice }): JSX.Element {
  const { notices, t } = useApp();
  const { kind, message, offer } = notice;
  const isBad = kind !== "info";
  const accept = (): void => {
    notices.dismiss(notice);
    offer?.accept();
  };
  return (
    <div
      class={`notice ${isBad ? "problem" : isNews(notice) ? "news" : "offer"}`}
      role={isBad ? "alert" : undefined}
    >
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

function NotSaved(): JSX.Element | null {
  const { notSaved, t } = useApp();
  if (!notSaved.value) return null;
  return (
    <div class="notice problem" role="alert">
      <CircleAlert />
      <p>
        <b>{t(fileText.notSaved)}</b> {t(fileText.cannotAutosave(notSaved.value))}
      </p>
      <CommandButton id="game.saveAs" />
    </div>
  );
}

/** It fades in late, so a quick answer shows nothing. */
function Working(): JSX.Element | null {
  const { jobs, queue, t } = useApp();
  if (!queue.busy.value) return null;
  return (
    <div class="notice news working">
      <p>{t(playText.working)}</p>
      {jobs.searchingHere.value && <CommandButton id="solve.cancel" icon={X} iconOnly />}
    </div>
  );
}

/** Along the bottom of the window, clear of the cube. */
export function Notices(): JSX.Element {
  const { notices, t } = useApp();
  return (
    <section class="messages" aria-label={t(playText.messages)}>
      <Working />
      <div class="notices" aria-live="polite">
        <NotSaved />
        {notices.shown.value.map((notice) => (
          <Notice key={notice} notice={notice} />
        ))}
      </div>
    </section>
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
