import { beatsOf, Stage, type Beat } from '#authoring/play/stage.ts';
import type { Sight } from '#authoring/play/table.ts';
import type { Fog } from '#components/map-view/types.ts';

/** In milliseconds, at normal speed. A busy turn is hurried, so that it takes no longer than `turn`. */
const times = { step: 130, march: 650, clash: 620, turn: 9000 };

const timeOf = ({ clash, moves }: Beat) =>
  clash
    ? times.clash
    : Math.min(times.march, times.step * moves.reduce((most, { path }) => Math.max(most, path.length), 2));

/** Shows the last Cascade, beat by beat. */
export class Playback {
  readonly stage: Stage;
  /** Whatever was in sight at either end of the turn. */
  readonly fog: Fog | undefined;
  readonly beats: readonly Beat[];
  beat: Beat | undefined;
  /** How far the beat has come, from 0 to 1. */
  share = 0;
  readonly #skipping = new AbortController();
  readonly #listeners = new Set<() => void>();

  constructor(before: Sight, after: Sight) {
    this.stage = new Stage(before, after);
    this.beats = beatsOf(after.news[0]?.events ?? []);
    this.fog = after.fog && { values: after.fog.map((value, tile) => Math.max(value, before.fog?.[tile] ?? 0)) };
  }

  /** Aborted when the rest is skipped. */
  get signal(): AbortSignal {
    return this.#skipping.signal;
  }

  /** Calls `listener` for each frame. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  skip(): void {
    this.#skipping.abort();
  }

  /** It keeps to the clock, so on a slow machine it drops frames and takes no longer. */
  async play(speed: number, onBeat: (beat: Beat) => void): Promise<void> {
    const total = this.beats.reduce((sum, beat) => sum + timeOf(beat), 0);
    const scale = Math.min(1, times.turn / total) / speed;
    let start = performance.now();
    for (const beat of this.beats) {
      const length = timeOf(beat) * scale;
      this.beat = beat;
      this.stage.open(beat);
      for (let isFirst = true; (this.share = (performance.now() - start) / length) < 1; isFirst = false) {
        if (this.signal.aborted) return;
        if (isFirst) onBeat(beat);
        for (const listener of this.#listeners) listener();
        await nextFrame();
      }
      this.stage.close(beat);
      start += length;
    }
  }
}

/** A hidden page has no frames, and its game must go on all the same. */
const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });
