import type { MapDraft } from '#engine/map/game-map.ts';
import { groundOf, type Ground } from '#engine/map/ground.ts';
import type { Layer } from '#engine/map/layer.ts';
import type { LayerName } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { ScenarioLayer } from '#schemas/scenario.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';

const text = messages('map.work', {
  /** Says what an edit had to take off the map. {things} is a list such as "2 cities and 1 Road". */
  removed: 'Removed {things}.',
  /** Says the same before the edit is made. */
  ahead: 'This will remove {things}.',
});

/** A map with the terrain set that gives it meaning. */
export interface Canvas {
  readonly map: MapDraft;
  readonly set: TerrainSet;
  /** A scenario's, where it is at hand. Without it, placed units are not judged. */
  readonly unitSet?: UnitSet;
}

/** How many things of each kind an edit took off the map unasked. Each key is a message with a `count`. */
export type Losses = ReadonlyMap<Message, number>;

export interface Outcome extends Canvas {
  readonly losses: Losses;
}

/** The steps of one edit write to this. Its map is replaced, and never changed. */
export class Work {
  map: MapDraft;
  readonly set: TerrainSet;
  readonly unitSet?: UnitSet;
  readonly losses: Map<Message, number>;

  constructor({ map, set, unitSet, losses }: Canvas & { losses?: Losses }) {
    this.map = map;
    this.set = set;
    this.unitSet = unitSet;
    this.losses = new Map(losses);
  }

  get ground(): Ground {
    return groundFor(this);
  }

  /** The map keeps its identity when nothing differs. */
  update(members: Partial<MapDraft & ScenarioLayer>): void {
    const names = Object.keys(members) as (keyof MapDraft)[];
    if (names.every((name) => members[name] === this.map[name])) return;
    const entries = Object.entries({ ...this.map, ...members }).filter(([, value]) => value !== undefined);
    this.map = Object.fromEntries(entries) as unknown as MapDraft;
  }

  setLayer(name: LayerName, layer: Layer): void {
    if (layer !== this.map.layers[name]) this.update({ layers: { ...this.map.layers, [name]: layer } });
  }

  lose(kind: Message, count = 1): void {
    if (count > 0) this.losses.set(kind, (this.losses.get(kind) ?? 0) + count);
  }
}

/** One change to a map. It may refuse, and then whatever it did is thrown away. */
export type Step = (work: Work) => Refusal | void;

/** Runs steps as a pure function. Losses add to those of an outcome that is passed in. */
export function perform(canvas: Canvas, ...steps: readonly Step[]): Outcome | Refusal {
  const work = new Work(canvas);
  for (const step of steps) {
    const refusal = step(work);
    if (refusal instanceof Refusal) return refusal;
  }
  return { map: work.map, set: work.set, unitSet: work.unitSet, losses: work.losses };
}

export function describeLosses(losses: Losses, when: 'removed' | 'ahead' = 'removed'): Message | undefined {
  if (losses.size === 0) return undefined;
  return say(text[when], { things: [...losses].map(([kind, count]) => say(kind, { count })) });
}

const grounds = new WeakMap<readonly string[], { set: TerrainSet; ground: Ground }>();

export function groundFor({ map: { palette }, set }: Canvas): Ground {
  if (grounds.get(palette)?.set !== set) grounds.set(palette, { set, ground: groundOf(set, palette) });
  return grounds.get(palette)!.ground;
}
