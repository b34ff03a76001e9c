import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../../core/picture";
import { blankPicture } from "../../core/scan/pixels";
import type { cameraProblems } from "../../shared/i18n/scanner";
import { useApp } from "../../ui/context";

export type CameraProblem = keyof typeof cameraProblems;

export interface CameraState {
  /** Known once the picture runs. */
  readonly running?: { readonly id?: string; readonly aspect: number; readonly facesPlayer: boolean };
  readonly problem?: CameraProblem;
  readonly cameras: readonly MediaDeviceInfo[];
}

/** More frames than these would only warm the computer. */
const FRAME_MS = 70;

function problemOf({ name }: Error): CameraProblem {
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotFoundError" || name === "OverconstrainedError" ? "none" : "busy";
}

async function listCameras(): Promise<MediaDeviceInfo[]> {
  return (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
}

/** A camera that was chosen once but is gone gives way to the default one. */
async function openStream(wanted: string | undefined): Promise<MediaStream> {
  const isThere = (await listCameras()).some(({ deviceId }) => deviceId === wanted);
  const deviceId = isThere && wanted ? { exact: wanted } : undefined;
  return navigator.mediaDevices.getUserMedia({
    video: { deviceId, width: 960, height: 540, resizeMode: "none" } as MediaTrackConstraints,
  });
}

async function feed(
  video: HTMLVideoElement,
  see: (frame: Picture) => Promise<void>,
  stopped: AbortSignal,
): Promise<void> {
  let picture = blankPicture(1, 1);
  while (!stopped.aborted) {
    const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    if (video.readyState >= video.HAVE_CURRENT_DATA && !document.hidden) {
      // Not through a canvas, for which Chromium keeps a copy of every frame.
      const frame = new VideoFrame(video);
      const { width, height } = frame.visibleRect ?? picture;
      if (width !== picture.width || height !== picture.height) picture = blankPicture(width, height);
      await frame.copyTo(picture.data, { format: "RGBA" }).finally(() => frame.close());
      await see(picture);
    }
    await pause;
  }
}

/** Keeps the camera on for just as long as the component is on show. A new `attempt` starts it afresh. */
export function useCamera(
  video: RefObject<HTMLVideoElement | null>,
  wanted: string | undefined,
  attempt: number,
  see: (frame: Picture) => Promise<void>,
): CameraState {
  const { main } = useApp();
  const [state, setState] = useState<CameraState>({ cameras: [] });
  const latest = useRef(see);
  latest.current = see;
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const report = async (news: Omit<CameraState, "cameras">): Promise<void> => {
      const cameras = await listCameras();
      if (!signal.aborted) setState({ ...news, cameras });
    };
    const start = async (element: HTMLVideoElement): Promise<boolean> => {
      if (!(await main.request("askForCamera", undefined))) throw new DOMException("", "NotAllowedError");
      if (signal.aborted) return false;
      const stream = await openStream(wanted);
      const [track] = stream.getVideoTracks();
      signal.addEventListener("abort", () => track.stop());
      if (signal.aborted) {
        track.stop();
        return false;
      }
      track.addEventListener("ended", () => void report({ problem: "lost" }).then(() => stop.abort()));
      element.srcObject = stream;
      await element.play();
      const { deviceId, facingMode } = track.getSettings();
      const aspect = element.videoWidth / element.videoHeight;
      await report({ running: { id: deviceId, aspect, facesPlayer: facingMode !== "environment" } });
      return true;
    };
    const element = video.current;
    setState(({ cameras }) => ({ cameras }));
    if (element) {
      void start(element).then(
        (isOn) => (isOn ? feed(element, (frame) => latest.current(frame), signal) : undefined),
        (error) => report({ problem: problemOf(error) }).then(() => stop.abort()),
      );
    }
    return () => stop.abort();
  }, [wanted, attempt]);
  return state;
}
