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
import type { Entry, PhotoScan } from "./photo-scan";
import styles from "./scanner.module.css";

interface PhotoScreenProps {
  readonly scan: PhotoScan;
  onBack(): void;
  onSwitch(): void;
}

function Tile({ scan, entry: { photo, grid } }: { scan: PhotoScan; entry: Entry }): JSX.Element {
  const { t } = useApp();
  const { name, picture } = photo;
  const isFaulty = !grid && photo !== scan.goal.replaces?.photo;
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
        {grid && <GridLines corners={grid.corners} size={grid.size} class={styles.taken} />}
        {isFaulty && <p class={styles.scanLight}>{t(photoText.noGrid)}</p>}
      </Fitted>
      <button type="button" class="link" onClick={mark}>
        {t(photoText.markCorners)}
      </button>
    </li>
  );
}

function statusOf({ entries, goal, isComplete, pending }: PhotoScan): Text | undefined {
  if (isComplete.value) return scannerText.working;
  if (pending.value > 0) return photoText.reading;
  if (entries.value.length === 0 || entries.value[0].photo === goal.replaces?.photo) return undefined;
  return entries.value.every(({ grid }) => grid)
    ? photoText.missing(goal.count - entries.value.length)
    : photoText.noGridAdvice;
}

export function PhotoScreen({ scan, onBack, onSwitch }: PhotoScreenProps): JSX.Element {
  const { t } = useApp();
  const { goal } = scan;
  if (scan.marking.value) return <CornerScreen scan={scan} photo={scan.marking.value} />;
  const status = statusOf(scan);
  const footer = (
    <>
      <button type="button" class="primary" onClick={() => scan.choose()}>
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
        class={goal.count > 1 ? styles.scanPhotos : `${styles.scanPhotos} ${styles.single}`}
        aria-label={t(scannerText.faces)}
      >
        {range(goal.count).map((index) => {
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
