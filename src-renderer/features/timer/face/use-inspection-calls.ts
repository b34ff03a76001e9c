import { useEffect } from "preact/hooks";
import { INSPECTION_CALLS } from "../../../core/game/attempt";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";

const BEEP_SECONDS = 0.12;
const BEEP_HERTZ = 880;

function beep(times: number): void {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: BEEP_HERTZ });
  const volume = new GainNode(audio, { gain: 0 });
  for (let count = 0; count < times; count++) {
    const start = audio.currentTime + 2 * count * BEEP_SECONDS;
    volume.gain.setTargetAtTime(0.25, start, 0.005).setTargetAtTime(0, start + BEEP_SECONDS, 0.01);
  }
  tone.connect(volume).connect(audio.destination);
  tone.addEventListener("ended", () => audio.close());
  tone.start();
  tone.stop(audio.currentTime + 2 * times * BEEP_SECONDS);
}

/** The player's eyes are on the cube, so the first call is one beep and the second two. */
export function useInspectionCalls(): void {
  const { settings } = useApp();
  const call = useTimer().attempts.call.value;
  useEffect(() => {
    if (call && settings.sound.peek()) beep(call === INSPECTION_CALLS[0] ? 1 : 2);
  }, [call]);
}
