import { Camera, ImagePlus, X } from "lucide-preact";
import type { JSX } from "preact";
import { type Text, verbatim } from "../../core/language/text";
import { range } from "../../core/scan/numbers";
import { photoText, scannerText } from "../../shared/i18n/scanner";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import { PictureCanvas } from "../../ui/picture-canvas";
import { CornerScreen } from "./corner-screen";
import { Fitted, Frame, PaintButton } from "./frame";
import { GridLines } from "./grid-lines";
import { counts, type Entry, type PhotoScan } from "./photo-scan";
import styles from "./scanner.module.css";

interface PhotoScreenProps {
  readonly scan: PhotoScan;
  onBack(): void;
  onSwitch(): void;
}

function Tile({ scan, entry }: { scan: PhotoScan; entry: Entry }): JSX.Element {
  const { t } = useApp();
  const { photo, grids, isRepeat } = entry;
  const { name, picture } = photo;
  const isFaulty = !counts(entry) && photo !== scan.goal.replaces?.photo;
  const mark = (): void => {
    scan.marking.value = photo;
  };
  return (
    <li class={isFaulty ? styles.faulty : undefined}>
      <div class="row">
        <span class={styles.scanName} title={name}>
          {name}
        </span>
        <IconButton icon={X} label={scannerText.remove(verbatim(name))} onClick={() => scan.remove(photo)} />
      </div>
      <Fitted aspect={picture.width / picture.height}>
        <PictureCanvas picture={picture} />
        {!isRepeat && <GridLines grids={grids} class={styles.taken} />}
        {isFaulty && (
          <p class={styles.scanLight} role="alert">
            {t(!isRepeat ? photoText.noGrid : grids.length > 1 ? photoText.notOpposite : photoText.repeat)}
          </p>
        )}
      </Fitted>
      <button type="button" class="link" onClick={isRepeat ? () => scan.vouchFor(photo) : mark}>
        {t(isRepeat ? photoText.useAnyway : photoText.markCorners)}
      </button>
    </li>
  );
}

function statusOf({ entries, goal, isComplete, isEnough, missing, pending }: PhotoScan): Text | undefined {
  if (isComplete.value) return scannerText.working;
  if (pending.value > 0) return photoText.reading;
  if (isEnough.value) return photoText.enough;
  if (entries.value.length === 0 || entries.value[0].photo === goal.replaces?.photo) return undefined;
  if (entries.value.some(({ grids }) => grids.length === 0)) return photoText.noGridAdvice;
  return isPair(entries.value) && missing.value === 3 ? photoText.opposite : photoText.missing(missing.value);
}

/** A view from a corner leaves room for just the opposite one. */
function isPair(entries: readonly Entry[]): boolean {
  const faces = entries.map(({ grids }) => grids.length);
  return faces.length <= 2 && faces.includes(3) && !faces.includes(1);
}

function slotsFor({ entries, goal, missing }: PhotoScan): number {
  if (goal.count > 1 && isPair(entries.value)) return 2;
  return Math.max(entries.value.length, entries.value.filter(counts).length + missing.value);
}

export function PhotoScreen({ scan, onBack, onSwitch }: PhotoScreenProps): JSX.Element {
  const { t } = useApp();
  const { goal } = scan;
  if (scan.marking.value) return <CornerScreen scan={scan} photo={scan.marking.value} />;
  const status = statusOf(scan);
  const slots = slotsFor(scan);
  const footer = (
    <>
      {scan.isEnough.value && (
        <button type="button" class="primary" onClick={() => scan.finish()}>
          {t(scannerText.goOnWithFive)}
        </button>
      )}
      <button type="button" class={scan.isEnough.value ? undefined : "primary"} onClick={() => scan.choose()}>
        <ImagePlus />
        {t(goal.count > 1 ? photoText.choose : photoText.chooseOne)}
      </button>
      <p class="muted">{t(photoText.dropOrPaste)}</p>
      <button type="button" onClick={onSwitch}>
        <Camera />
        {t(scannerText.useCamera)}
      </button>
      <PaintButton goal={goal} />
    </>
  );
  return (
    <Frame title={goal.title ?? photoText.title} footer={footer} onBack={onBack}>
      {scan.problems.value.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, which the keyboard must be able to do
        <div class={`card problem ${styles.scanProblems} scrolls selectable`} role="alert" tabIndex={0}>
          {scan.problems.value.map((problem) => (
            <p key={problem.en}>{t(problem)}</p>
          ))}
        </div>
      )}
      <ol
        class={`${styles.scanPhotos} ${[styles.single, styles.pair][slots - 1] ?? ""}`}
        aria-label={t(scannerText.faces)}
      >
        {range(slots).map((index) => {
          const entry = scan.entries.value.at(index);
          return entry ? (
            <Tile key={index} scan={scan} entry={entry} />
          ) : (
            <li key={index} class={styles.empty}>
              {goal.count > 1 ? index + 1 : <ImagePlus />}
            </li>
          );
        })}
      </ol>
      <p class={styles.scanStatus} role="status">
        {status && t(status)}
      </p>
    </Frame>
  );
}
