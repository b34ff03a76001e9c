import { useEffect, useRef } from "preact/hooks";
import { INSPECTION_CALLS } from "../../../core/game/attempt";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";

const BEEP_SECONDS = 0.12;
const BEEP_HERTZ = 880;

function beep(audio: AudioContext, times: number): OscillatorNode {
  const tone = new OscillatorNode(audio, { frequency: BEEP_HERTZ });
  const volume = new GainNode(audio, { gain: 0 });
  for (let count = 0; count < times; count++) {
    const start = audio.currentTime + 2 * count * BEEP_SECONDS;
    volume.gain.setTargetAtTime(0.25, start, 0.005).setTargetAtTime(0, start + BEEP_SECONDS, 0.01);
  }
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 2 * times * BEEP_SECONDS);
  return tone;
}

/** The player's eyes are on the cube, so the first call is one beep, the second two, and the time limit three. */
export function useJudgesCalls(): void {
  const { settings } = useApp();
  const { attempts } = useTimer();
  const call = attempts.call.value;
  const isWanted =
    settings.sound.value && attempts.inspects && attempts.isUnderway.value && !attempts.isRunning.value;
  const audio = useRef<AudioContext | undefined>(undefined);
  // Opening the audio device takes long enough to make a call late.
  useEffect(() => {
    const opened = isWanted ? new AudioContext() : undefined;
    audio.current = opened;
    return () => void opened?.close();
  }, [isWanted]);
  useEffect(() => {
    if (call && audio.current) beep(audio.current, call === INSPECTION_CALLS[0] ? 1 : 2);
  }, [call]);
  const timeUps = attempts.timeUps.value;
  const heard = useRef(timeUps);
  useEffect(() => {
    if (heard.current === timeUps || !settings.sound.peek()) return;
    heard.current = timeUps;
    const opened = new AudioContext();
    beep(opened, 3).addEventListener("ended", () => void opened.close());
  }, [timeUps]);
}
