// The game's sounds, made in code.

/** A running audio context keeps the processor busy, so it is put to sleep after this much silence. */
const SLEEP_AFTER_MS = 3000;
/** In seconds. Clicks closer than this would only buzz. */
const LEAST_CLICK_GAP = 0.03;
/** In hertz: C, E, G and the C above. */
const CHIME_NOTES = [523.25, 659.25, 783.99, 1046.5];
const CHIME_NOTE_GAP = 0.085;

/** Sends a source to the speakers: up to `volume` at once, then dying away over `seconds`. */
function strike(
  source: AudioScheduledSourceNode,
  via: AudioNode,
  at: number,
  volume: number,
  seconds: number,
): void {
  const { context } = source;
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.002);
  fader.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  via.connect(fader).connect(context.destination);
  source.start(at);
  source.stop(at + seconds);
}

function tone(
  context: BaseAudioContext,
  frequency: number,
  at: number,
  volume: number,
  seconds: number,
): void {
  const source = new OscillatorNode(context, { frequency });
  strike(source, source, at, volume, seconds);
}

/** Plastic on plastic: a tick of noise over a low knock. The pitch varies, so that a run of turns is no drill. */
export function scheduleClick(context: BaseAudioContext, at: number): void {
  const seconds = 0.05;
  const pitch = 0.92 + 0.16 * Math.random();
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: 2300 * pitch, Q: 1.4 });
  strike(noise, noise.connect(band), at, 0.22, seconds);
  tone(context, 310 * pitch, at, 0.06, seconds);
}

export function scheduleChime(context: BaseAudioContext, at: number): void {
  for (const [index, frequency] of CHIME_NOTES.entries()) {
    const start = at + index * CHIME_NOTE_GAP;
    tone(context, frequency, start, 0.09, 1.3);
    tone(context, 3 * frequency, start, 0.012, 0.35);
  }
}

async function openAudio(): Promise<AudioContext> {
  // This starts Chromium's audio process without holding up the page, as a context made at once would.
  await new Audio().setSinkId("default").catch(() => undefined);
  return new AudioContext();
}

/** It leaves the audio device alone until there is something to hear. */
export class Sounds {
  #context?: Promise<AudioContext>;
  #sleepTimer?: ReturnType<typeof setTimeout>;
  #lastClick = Number.NEGATIVE_INFINITY;

  async click(): Promise<void> {
    const context = await this.#awake();
    if (context.currentTime - this.#lastClick < LEAST_CLICK_GAP) return;
    this.#lastClick = context.currentTime;
    scheduleClick(context, context.currentTime);
  }

  async chime(): Promise<void> {
    const context = await this.#awake();
    scheduleChime(context, context.currentTime);
  }

  async #awake(): Promise<AudioContext> {
    this.#context ??= openAudio();
    const context = await this.#context;
    // Without an audio device these fail, and the game is simply silent.
    context.resume().catch(() => undefined);
    clearTimeout(this.#sleepTimer);
    this.#sleepTimer = setTimeout(() => context.suspend().catch(() => undefined), SLEEP_AFTER_MS);
    return context;
  }
}
