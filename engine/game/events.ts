import type { Buildable } from '#schemas/unit-vocabulary.ts';
import type { SealedOrderKind, Track } from '#schemas/victory-vocabulary.ts';
import type { FightResult } from '../combat/fight.ts';
import type { Game, GameUnit } from './state.ts';

/** A unit as it was when the event began. A militia has id 0 and an empty type. */
export interface Actor {
  readonly id: number;
  readonly seat: number;
  readonly type: string;
  readonly tile: number;
  readonly hits: number;
}

export type LossCause = 'fight' | 'expended' | 'endurance' | 'carrier' | 'city' | 'disbanded' | 'eliminated';

export type Happening =
  /** `path` starts at the tile that the unit leaves. `sightings` has the mask of the seats that saw it on each. */
  | { kind: 'move'; unit: Actor; path: number[]; sightings: number[] }
  | { kind: 'board'; unit: Actor; carrier: Actor }
  | { kind: 'land' | 'paradrop'; unit: Actor; tile: number }
  | { kind: 'fight'; attacker: Actor; defender: Actor; interception: boolean; win: number; result: FightResult }
  /** `by` is the unit that gets the credit, if the seat that is told may know it. */
  | { kind: 'lost'; unit: Actor; cause: LossCause; by?: Actor }
  | { kind: 'promoted'; unit: Actor; veterancy: number }
  | { kind: 'constructed'; unit: Actor; what: Buildable }
  | { kind: 'captured'; unit: Actor; city: number; from: number }
  | { kind: 'built'; unit: Actor }
  | { kind: 'upgraded'; seat: number; city: number; industry: number }
  | { kind: 'eliminated'; seat: number }
  | { kind: 'sealedOrder'; seat: number; order: SealedOrderKind }
  | { kind: 'warrantIssued' | 'warrantServed'; seat: number; city: number }
  | { kind: 'vigilBegun' | 'vigilBroken' | 'won'; seat: number; track: Track };

/** `seenBy` has a bit for each seat that learns of it. */
export type GameEvent = Readonly<Happening> & { readonly seenBy: number };

export const EVERYONE = 0xff;

export const actorOf = ({ id, seat, type, tile, hits }: GameUnit): Actor => ({ id, seat, type, tile, hits });

export function announce(game: Game, seenBy: number, happening: Happening): void {
  game.events.push(Object.assign(happening, { seenBy }));
}

/** The stretches of a move that a seat saw, each as a move of its own. */
function stretchesSeen(move: Extract<GameEvent, { kind: 'move' }>, seenBy: number): GameEvent[] {
  const paths: number[][] = [];
  move.path.forEach((tile, at) => {
    if (!(move.sightings[at]! & seenBy)) return;
    if (!((move.sightings[at - 1] ?? 0) & seenBy)) paths.push([]);
    paths.at(-1)!.push(tile);
  });
  return paths.map((path) => {
    return { kind: 'move', unit: { ...move.unit, tile: path[0]! }, path, sightings: path.map(() => seenBy), seenBy };
  });
}

/** The events as one seat may know them. They do not say who else saw them. */
export function eventsFor(events: readonly GameEvent[], seat: number): GameEvent[] {
  const seenBy = 1 << seat;
  return events
    .filter((event) => event.seenBy & seenBy)
    .flatMap((event) => {
      if (event.kind === 'move') return stretchesSeen(event, seenBy);
      const isOnlooker = event.kind === 'lost' && event.unit.seat !== seat && event.by?.seat !== seat;
      return isOnlooker ? { kind: 'lost', unit: event.unit, cause: event.cause, seenBy } : { ...event, seenBy };
    });
}
