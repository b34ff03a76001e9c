// Runs on the audio thread. Sound goes no further than this: only packets leave.
import { StackmatDecoder } from "../../core/devices/stackmat";

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class StackmatProcessor extends AudioWorkletProcessor {
  /** Which of the two channels has the signal depends on the cable. */
  readonly #decoders = [new StackmatDecoder(sampleRate), new StackmatDecoder(sampleRate)];
  #channel?: number;

  process([channels]: readonly (readonly Float32Array[])[]): boolean {
    for (const [channel, samples] of channels.slice(0, 2).entries()) {
      if ((this.#channel ?? channel) !== channel) continue;
      for (const packet of this.#decoders[channel].hear(samples)) {
        this.#channel = channel;
        this.port.postMessage(packet);
      }
    }
    return true;
  }
}

registerProcessor("stackmat", StackmatProcessor);
