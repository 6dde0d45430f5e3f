// Plays the game's samples end to end.

const RATE = 48_000;
/** Enough seconds are kept ready to outlast a slow frame. */
const AHEAD = 0.12;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** The sample at which what has been given runs out. */
  #end = 0;

  /** A browser allows sound only once the player has pressed something. */
  wake() {
    this.#context ??= new AudioContext({ sampleRate: RATE });
  }

  /** How many more samples it wants. */
  get room() {
    const now = this.#context?.state === "running" ? this.#context.currentTime : undefined;
    if (now === undefined) return 0;
    this.#end = Math.max(this.#end, Math.ceil(now * RATE));
    return Math.max(0, Math.round((now + AHEAD) * RATE) - this.#end);
  }

  /** @param {Int16Array} samples Left and right in turn. */
  play(samples) {
    if (!this.#context || samples.length === 0) return;
    const buffer = new AudioBuffer({
      numberOfChannels: 2,
      length: samples.length / 2,
      sampleRate: RATE,
    });
    for (const ear of [0, 1]) {
      buffer.copyToChannel(
        Float32Array.from({ length: buffer.length }, (_, at) => samples[2 * at + ear] / 32_768),
        ear,
      );
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#end / RATE);
    this.#end += buffer.length;
  }
}
