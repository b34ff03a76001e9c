import { CameraOff, Images, Sun, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { KeptDocument } from "../../app/kept-document";
import { verbatim } from "../../core/language/text";
import { range } from "../../core/scan/numbers";
import type { ScannerChoices } from "../../shared/documents/scanner";
import {
  cameraAdvice,
  cameraProblems,
  cameraText,
  lightAdvice,
  scannerText,
} from "../../shared/i18n/scanner";
import { useApp } from "../../ui/context";
import { Choice, IconButton } from "../../ui/controls";
import { PictureCanvas } from "../../ui/picture-canvas";
import type { CameraScan } from "./camera-scan";
import { Fitted, Frame, PaintButton } from "./frame";
import { GridLines } from "./grid-lines";
import styles from "./scanner.module.css";
import { useCamera } from "./use-camera";

interface CameraScreenProps {
  readonly scan: CameraScan;
  readonly choices: KeptDocument<ScannerChoices>;
  onBack(): void;
  onSwitch(): void;
}

function LiveGrid({ scan }: { scan: CameraScan }): JSX.Element {
  const kind = scan.advice.value === "steadying" ? undefined : styles.taken;
  return <GridLines grids={scan.held.value?.grids ?? []} class={kind} />;
}

function Advice({ scan, isRunning }: { scan: CameraScan; isRunning: boolean }): JSX.Element {
  const { t } = useApp();
  const advice = isRunning ? scan.advice.value : "starting";
  return (
    <div class={styles.scanAdvice}>
      <p role="status">{t(scan.isComplete.value ? scannerText.working : cameraAdvice[advice])}</p>
      {advice === "enough" && (
        <button type="button" onClick={() => scan.finish()}>
          {t(scannerText.goOnWithFive)}
        </button>
      )}
      {advice === "repeat" && (
        <button type="button" onClick={() => scan.take()}>
          {t(cameraText.takeAnyway)}
          <kbd>{t(cameraText.space)}</kbd>
        </button>
      )}
    </div>
  );
}

function TakenFaces({ scan }: { scan: CameraScan }): JSX.Element | null {
  const { t } = useApp();
  const { count, known, replaces } = scan.goal;
  if (replaces) {
    return (
      <figure class={styles.scanEarlier}>
        <PictureCanvas picture={replaces.face.picture} />
        <figcaption class="muted">{t(scannerText.earlier)}</figcaption>
      </figure>
    );
  }
  const faces = [...known, ...scan.faces.value];
  return (
    <ol class={styles.scanFaces} aria-label={t(scannerText.faces)}>
      {range(Math.max(faces.length, known.length + count)).map((index) => {
        const face = faces.at(index);
        const name = scannerText.face(index + 1);
        return (
          <li key={index} class={face ? styles.taken : styles.empty}>
            {face ? <PictureCanvas picture={face.picture} label={t(name)} /> : index + 1}
            {face && count > 1 && (
              <IconButton icon={X} label={scannerText.remove(name)} onClick={() => scan.remove(face)} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function CameraScreen({ scan, choices, onBack, onSwitch }: CameraScreenProps): JSX.Element {
  const { t } = useApp();
  const video = useRef<HTMLVideoElement>(null);
  const [attempt, setAttempt] = useState(0);
  const { cameraId } = choices.content.value;
  const { running, problem, cameras } = useCamera(video, cameraId, attempt, (frame) => scan.see(frame));
  const light = running && scan.light.value;
  const otherWays = (
    <>
      <button type="button" class={problem ? "primary" : undefined} onClick={onSwitch}>
        <Images />
        {t(scannerText.usePhotos)}
      </button>
      <PaintButton goal={scan.goal} />
    </>
  );
  const footer = (!problem || cameras.length > 1) && (
    <>
      {cameras.length > 1 && (
        <Choice
          bare
          label={cameraText.camera}
          value={running?.id ?? cameraId ?? cameras[0].deviceId}
          options={cameras.map(({ deviceId, label }, index) => [
            deviceId,
            label ? verbatim(label) : cameraText.numbered(index + 1),
          ])}
          onChange={(chosen) => choices.change({ cameraId: chosen })}
        />
      )}
      <p class="muted small">{!problem && t(cameraText.privacy)}</p>
      {!problem && otherWays}
    </>
  );
  return (
    <Frame
      title={problem ? cameraText.camera : (scan.goal.title ?? cameraText.title)}
      footer={footer}
      onBack={onBack}
    >
      {problem && (
        <div class={styles.scanProblem}>
          <CameraOff />
          <p role="alert">{t(cameraProblems[problem])}</p>
          <div class="row">
            {otherWays}
            <button type="button" onClick={() => setAttempt(attempt + 1)}>
              {t(cameraText.tryAgain)}
            </button>
          </div>
        </div>
      )}
      <div class={styles.scanLive} hidden={problem !== undefined}>
        <Fitted aspect={running?.aspect ?? 16 / 9}>
          {/* Aiming is easier in a mirror. The frames that are read are not mirrored. */}
          <div class={running?.facesPlayer ? `${styles.scanView} ${styles.mirror}` : styles.scanView}>
            <video ref={video} muted playsInline aria-label={t(cameraText.view)} />
            <LiveGrid scan={scan} />
          </div>
          {light && (
            <p class={styles.scanLight} role="status">
              <Sun />
              {t(lightAdvice[light])}
            </p>
          )}
        </Fitted>
        <Advice scan={scan} isRunning={running !== undefined} />
        <TakenFaces scan={scan} />
      </div>
    </Frame>
  );
}
