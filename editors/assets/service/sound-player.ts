import type { LoadedSound } from './loaded-bundle.ts';

/** Plays sounds. It touches no audio API and reads no file until the first one is asked for (MOD-470). */
export class SoundPlayer {
  readonly #buffers = new WeakMap<LoadedSound, Promise<AudioBuffer | undefined>>();
  #context: AudioContext | undefined;

  /** Settles when the sound ends. One that this platform cannot decode is silence. */
  async play(sound: LoadedSound, signal?: AbortSignal): Promise<void> {
    const context = (this.#context ??= new AudioContext());
    if (!this.#buffers.has(sound)) this.#buffers.set(sound, this.#decode(sound, context));
    const buffer = await this.#buffers.get(sound);
    if (!buffer) this.#buffers.delete(sound);
    // Before the user's first gesture the browser allows no sound, and one that waited would play out of place.
    if (!buffer || signal?.aborted || !navigator.userActivation.hasBeenActive) return;
    void context.resume();
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    return new Promise((resolve) => {
      const stop = () => (source.stop(), resolve());
      signal?.addEventListener('abort', stop, { once: true });
      source.onended = () => (signal?.removeEventListener('abort', stop), resolve());
    });
  }

  /** Takes the first variant that the platform says it can play, and then does. Browsers decode off the main thread. */
  async #decode({ variants }: LoadedSound, context: AudioContext): Promise<AudioBuffer | undefined> {
    const probe = new Audio();
    for (const variant of variants.filter(({ type }) => probe.canPlayType(type))) {
      const decoding = variant.load().then(async (file) => context.decodeAudioData(await file.arrayBuffer()));
      const buffer = await decoding.catch(() => undefined);
      if (buffer) return buffer;
    }
    return undefined;
  }
}
