import type { App } from "../../app/app";
import type { TimerReading } from "../../core/devices/report";
import { readingOf, type StackmatPacket } from "../../core/devices/stackmat";
import { deviceProblems, deviceText } from "../../shared/i18n/devices";
import { Device, PATIENCE_MS } from "./device";
import WORKLET from "./stackmat.worklet?worker&url";

/** What is done to a voice would ruin the signal. */
const UNTOUCHED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** A Stackmat timer on the microphone. */
export class Stackmat extends Device {
  #attempt = new AbortController();
  #silence?: ReturnType<typeof setTimeout>;
  #reading?: TimerReading;

  constructor(app: App) {
    super(app, deviceText.stackmat.en);
  }

  async connect(): Promise<void> {
    this.close();
    const ended = this.#attempt.signal;
    this.setStatus("connecting");
    try {
      await this.#listen(await this.#openMicrophone(), ended);
    } catch (error) {
      if (ended.aborted) return;
      this.close();
      const isRefused = (error as Error).name === "NotAllowedError";
      this.setStatus("failed", {
        message: deviceProblems[isRefused ? "noMicrophonePermission" : "noMicrophone"],
      });
    }
  }

  close(): void {
    clearTimeout(this.#silence);
    this.#attempt.abort();
    this.#attempt = new AbortController();
  }

  async #openMicrophone(): Promise<MediaStream> {
    const { main } = this.app;
    await main.request("allowMicrophone", true);
    return navigator.mediaDevices
      .getUserMedia({ audio: UNTOUCHED })
      .finally(() => main.request("allowMicrophone", false));
  }

  async #listen(stream: MediaStream, ended: AbortSignal): Promise<void> {
    const [track] = stream.getAudioTracks();
    if (ended.aborted) return track.stop();
    const context = new AudioContext();
    ended.addEventListener("abort", () => {
      track.stop();
      void context.close();
    });
    // It was unplugged. Another input may be another person's voice, so the player has to ask again.
    track.addEventListener("ended", () => {
      this.close();
      this.setStatus("failed", { message: deviceProblems.noMicrophone });
    });
    await context.audioWorklet.addModule(WORKLET);
    const decoder = new AudioWorkletNode(context, "stackmat", { numberOfOutputs: 0 });
    decoder.port.onmessage = ({ data }) => ended.aborted || this.#hear(data);
    context.createMediaStreamSource(stream).connect(decoder);
    this.#awaitPacket();
  }

  #awaitPacket(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(
      () => this.setStatus(this.kind.peek() ? "asleep" : "failed", { message: deviceProblems.noStackmat }),
      PATIENCE_MS,
    );
  }

  #hear(packet: StackmatPacket): void {
    const [before, at] = [this.#reading, this.app.platform.now()];
    const reading = readingOf(packet, before);
    this.#reading = reading;
    this.#awaitPacket();
    this.kind.value = "timer";
    this.setStatus("connected");
    if (reading.phase !== before?.phase || reading.ms !== before.ms)
      this.tell((watcher) => watcher.onReading?.(reading, at));
  }
}
