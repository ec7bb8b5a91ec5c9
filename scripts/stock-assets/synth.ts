import { diceFor } from './draw.ts';

export const sampleRate = 22_050;

/** One part of a sound. Times are in seconds, and pitches in hertz. */
export interface Voice {
  readonly wave: 'noise' | 'sine' | 'triangle' | 'saw';
  /** At the start and at the end. For noise, it is the highest pitch that passes. */
  readonly pitch: readonly [number, number];
  readonly length: number;
  readonly at?: number;
  readonly gain?: number;
  /** The share of its length over which it grows louder. Absent strikes at once. */
  readonly swell?: number;
  /** Beats a second, as of an engine. */
  readonly throb?: number;
}

const waves = {
  sine: (phase: number) => Math.sin(2 * Math.PI * phase),
  triangle: (phase: number) => 4 * Math.abs(phase - 0.5) - 1,
  saw: (phase: number) => 2 * phase - 1,
};

function addVoice(mix: Float64Array, voice: Voice, noise: () => number): void {
  const { wave, pitch, length, at = 0, gain = 1, swell = 0.003 / length, throb = 0 } = voice;
  const [first, count] = [Math.floor(at * sampleRate), Math.floor(length * sampleRate)];
  let [phase, once, twice] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const progress = index / count;
    const hertz = pitch[0] * (pitch[1] / pitch[0]) ** progress;
    const cutoff = 1 - Math.exp((-2 * Math.PI * hertz * (wave === 'noise' ? 1 : 6)) / sampleRate);
    phase = (phase + hertz / sampleRate) % 1;
    // Filtering takes loudness from noise, the more so the lower the cutoff.
    const raw = wave === 'noise' ? noise() / Math.sqrt(cutoff) : waves[wave](phase);
    once += cutoff * (raw - once);
    twice += cutoff * (once - twice);
    const fall = ((1 - progress) / (1 - swell)) ** (voice.swell ? 1.5 : 3);
    const beat = 0.6 + 0.4 * Math.cos((2 * Math.PI * throb * index) / sampleRate);
    mix[first + index]! += twice * gain * beat * (progress < swell ? progress / swell : fall);
  }
}

/** Mixes voices into 16-bit samples whose peak is `loudness`, from 0 to 1. The same name gives the same samples. */
export function synthesize(name: string, voices: readonly Voice[], loudness: number): Int16Array {
  const mix = new Float64Array(
    Math.ceil(Math.max(...voices.map(({ at = 0, length }) => at + length)) * sampleRate) + 1,
  );
  const dice = diceFor(name);
  for (const voice of voices) addVoice(mix, voice, () => dice(-1, 1));
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return Int16Array.from(mix, (sample) => Math.round((sample / peak) * loudness * 32_767));
}
