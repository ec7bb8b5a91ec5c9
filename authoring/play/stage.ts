import type { Actor, GameEvent } from '#engine/game/events.ts';
import type { Picture, Piece, Town } from './picture.ts';

/** Events that are shown at once: marches that do not depend on each other, or one fight. */
export interface Beat {
  readonly moves: Extract<GameEvent, { kind: 'move' }>[];
  readonly clash?: Extract<GameEvent, { kind: 'fight' | 'captured' }>;
  /** All of its events in order, with what follows from them. */
  readonly events: GameEvent[];
}

export function beatsOf(events: readonly GameEvent[]): Beat[] {
  const beats: Beat[] = [];
  const moving = new Set<number>();
  for (const event of events) {
    const last = beats.at(-1);
    const isClash = event.kind === 'fight' || event.kind === 'captured';
    if (isClash || (event.kind === 'move' && (!last || last.clash || moving.has(event.unit.id)))) {
      beats.push({ moves: [], clash: isClash ? event : undefined, events: [] });
      moving.clear();
    }
    beats.at(-1)?.events.push(event);
    if (event.kind !== 'move') continue;
    beats.at(-1)!.moves.push(event);
    moving.add(event.unit.id);
  }
  return beats;
}

/** The board part of the way through a Cascade. */
export class Stage {
  readonly pieces: Map<number, Piece>;
  towns: ReadonlyMap<number, Town>;

  /** A city that comes into sight during the turn shows from the start, as its ground does. */
  constructor(before: Picture, after: Picture) {
    this.pieces = new Map(before.pieces.map((piece) => [piece.id, piece]));
    this.towns = new Map([...after.towns, ...before.towns]);
  }

  /** Brings on whoever the beat needs. */
  open({ moves, clash }: Beat): void {
    for (const { unit } of moves) this.#place(unit);
    if (clash?.kind === 'fight') for (const actor of [clash.defender, clash.attacker]) this.#place(actor);
  }

  close({ events }: Beat): void {
    for (const event of events) this.#apply(event);
  }

  #place(actor: Actor, change?: Partial<Actor>): void {
    if (actor.id !== 0) this.pieces.set(actor.id, { states: this.pieces.get(actor.id)?.states, ...actor, ...change });
  }

  #apply(event: GameEvent): void {
    switch (event.kind) {
      case 'move':
        return this.#place(event.unit, { tile: event.path.at(-1)! });
      case 'land':
      case 'paradrop':
        return this.#place(event.unit, { tile: event.tile });
      case 'fight':
        this.#place(event.attacker, { hits: event.result.attackerHits });
        return this.#place(event.defender, { hits: event.result.defenderHits });
      case 'board':
      case 'lost':
        return void this.pieces.delete(event.unit.id);
      case 'captured': {
        const town = this.towns.get(event.city);
        if (town) this.towns = new Map(this.towns).set(event.city, { ...town, owner: event.unit.seat, states: [] });
        return this.#place(event.unit, { tile: event.city });
      }
      default:
    }
  }
}
