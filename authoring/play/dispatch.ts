import type { Actor, GameEvent, LossCause } from '#engine/game/events.ts';
import { FAULTS_ALLOWED } from '#schemas/ai-players.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { buildables } from '#schemas/unit-vocabulary.ts';
import { sealedOrders, tracks } from '#schemas/victory-vocabulary.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import type { TurnNews } from './table.ts';

const text = messages('play.dispatch', {
  /** A unit with its owner, as in "Rifles (Red)". */
  actor: '{unit} ({seat})',
  /** A line of the dispatch. {attacker} and {defender} are units with their owners. */
  win: '{attacker} destroyed {defender}.',
  /** A line of the dispatch. */
  loss: '{attacker} fell attacking {defender}.',
  /** A line of the dispatch. */
  breakOff: '{attacker} attacked {defender}, and broke off.',
  /** A line of the dispatch. */
  expended: '{unit} was spent in its attack.',
  /** A line of the dispatch. */
  endurance: '{unit} was lost, too long away from a base.',
  /** A line of the dispatch. */
  carrier: '{unit} was lost with its carrier.',
  /** A line of the dispatch. */
  city: '{unit} was lost with its city.',
  /** A line of the dispatch. */
  disbanded: '{unit} was disbanded.',
  /** A line of the dispatch, when the attacker was not seen. */
  destroyed: '{unit} was destroyed.',
  /** A line of the dispatch. */
  promoted: '{unit} reached veterancy {level}.',
  /** A line of the dispatch. {what} is such as "Fort". */
  constructed: '{unit} finished building: {what}.',
  /** A line of the dispatch. {seat} and {from} are players. */
  captured: '{seat} took {city} from {from}.',
  /** A line of the dispatch, about a neutral city. */
  claimed: '{seat} took {city}.',
  /** A line of the dispatch. */
  built: '{city} finished {unit}.',
  /** A line of the dispatch. {level} is such as "Foundry". */
  upgraded: '{city} raised its Industry to {level}.',
  /** A line of the dispatch. */
  eliminated: '{seat} is out of the game.',
  /** A line of the dispatch. {order} is such as "Take a city". */
  sealedOrder: '{seat} carried out a Sealed Order: {order}.',
  /** A line of the dispatch. */
  warrantIssued: '{seat} has a Warrant for {city}.',
  /** A line of the dispatch. */
  warrantServed: '{seat} served the Warrant for {city}.',
  /** A line of the dispatch. {track} is a way to win. */
  vigilBegun: '{seat} began a Vigil for {track}, and wins by keeping it.',
  /** A line of the dispatch. */
  vigilBroken: 'The Vigil of {seat} for {track} was broken.',
  /** A line of the dispatch, and the end of a game. */
  won: '{seat} won by {track}.',
  /** A line of the dispatch, and a notice. {fault} is a sentence. */
  fault: 'The AI of {seat} failed, so its standing orders played. {fault}',
  /** A line of the dispatch, and a notice. */
  substituted: 'The AI of {seat} has failed {count} times, so the stock AI takes its seat. {fault}',
  /** A line that an AI wrote to its log. */
  log: 'AI of {seat}: {line}',
});

/** The words for a game's seats, unit types and cities. */
export interface Names {
  seatName(seat: number): string;
  typeName(type: string): string;
  cityName(tile: number): string;
}

export interface DispatchLine {
  readonly message: Message;
  readonly topic: 'fight' | 'city' | 'works' | 'victory' | 'ai';
  /** For the seat that reads it. */
  readonly tone?: 'good' | 'bad';
  readonly tile?: number;
}

const losses: Record<LossCause, Message | undefined> = { ...text, fight: text.destroyed, eliminated: undefined };

export const victoryLine = (names: Names, seat: number, track: keyof typeof tracks.terms): Message =>
  say(text.won, { seat: names.seatName(seat), track: tracks.terms[track].label });

function lineOf(event: GameEvent, reader: number, names: Names): DispatchLine | undefined {
  const who = ({ type, seat }: Actor) => say(text.actor, { unit: names.typeName(type), seat: names.seatName(seat) });
  const toneOf = (gainer?: number, loser?: number) =>
    gainer === reader ? 'good' : loser === reader ? 'bad' : undefined;
  const unit = 'unit' in event ? who(event.unit) : '';
  const seat = names.seatName('seat' in event ? event.seat : 'unit' in event ? event.unit.seat : reader);
  const city = 'city' in event ? names.cityName(event.city) : '';
  switch (event.kind) {
    case 'fight': {
      const { attacker, defender, result } = event;
      const [winner, loser] = { win: [attacker, defender], loss: [defender, attacker], breakOff: [] }[result.outcome];
      const message = say(text[result.outcome], { attacker: who(attacker), defender: who(defender) });
      return { message, topic: 'fight', tone: toneOf(winner?.seat, loser?.seat), tile: defender.tile };
    }
    case 'lost': {
      const message = losses[event.cause];
      const tone = toneOf(undefined, event.unit.seat);
      return message && { message: say(message, { unit }), topic: 'fight', tone, tile: event.unit.tile };
    }
    case 'promoted':
      return { message: say(text.promoted, { unit, level: event.veterancy }), topic: 'fight', tile: event.unit.tile };
    case 'constructed': {
      const what = buildables.terms[event.what].label;
      return { message: say(text.constructed, { unit, what }), topic: 'works', tile: event.unit.tile };
    }
    case 'captured': {
      const message = say(event.from < 0 ? text.claimed : text.captured, {
        seat,
        city,
        from: names.seatName(event.from),
      });
      return { message, topic: 'city', tone: toneOf(event.unit.seat, event.from), tile: event.city };
    }
    case 'built': {
      const { tile, type } = event.unit;
      return {
        message: say(text.built, { unit: names.typeName(type), city: names.cityName(tile) }),
        topic: 'works',
        tile,
      };
    }
    case 'upgraded': {
      const level = industryLevels.terms[industryLevels.names[event.industry - 1]!].label;
      return { message: say(text.upgraded, { city, level }), topic: 'works', tile: event.city };
    }
    case 'eliminated':
      return { message: say(text.eliminated, { seat }), topic: 'victory', tone: toneOf(undefined, event.seat) };
    case 'sealedOrder': {
      const order = sealedOrders.terms[event.order].label;
      return { message: say(text.sealedOrder, { seat, order }), topic: 'victory', tone: toneOf(event.seat) };
    }
    case 'warrantIssued':
    case 'warrantServed':
      return { message: say(text[event.kind], { seat, city }), topic: 'victory', tile: event.city };
    case 'vigilBegun':
    case 'vigilBroken':
    case 'won': {
      const isGood = (event.seat === reader) === (event.kind !== 'vigilBroken');
      const message = say(text[event.kind], { seat, track: tracks.terms[event.track].label });
      return { message, topic: 'victory', tone: isGood ? 'good' : 'bad' };
    }
    default:
      return undefined;
  }
}

/** What went wrong with the AIs in a turn (AI-240). */
export const faultLines = ({ ais }: TurnNews, names: Names): Message[] =>
  ais.flatMap(({ seat, fault, substituted }) => {
    const args = { seat: names.seatName(seat), count: FAULTS_ALLOWED };
    return fault ? [say(substituted ? text.substituted : text.fault, { ...args, fault: fault.message })] : [];
  });

const topics: readonly DispatchLine['topic'][] = ['victory', 'city', 'fight', 'works', 'ai'];

/** A turn in words, the weightiest first. A loss that a fight's own line tells of is not told twice. */
export function dispatchOf(news: TurnNews, reader: number, names: Names): DispatchLine[] {
  const fought = new Set(
    news.events.flatMap((each) => (each.kind === 'fight' ? [each.attacker.id, each.defender.id] : [])),
  );
  const isTold = (event: GameEvent) => event.kind === 'lost' && event.cause === 'fight' && fought.has(event.unit.id);
  const lines = news.events.flatMap((event) => (isTold(event) ? [] : (lineOf(event, reader, names) ?? [])));
  const logs = news.ais.flatMap(({ seat, log }) =>
    log.map((line) => say(text.log, { seat: names.seatName(seat), line: line.text })),
  );
  return [
    ...faultLines(news, names).map((message) => ({ message, topic: 'ai', tone: 'bad' }) as const),
    ...lines.sort((a, b) => topics.indexOf(a.topic) - topics.indexOf(b.topic)),
    ...logs.map((message) => ({ message, topic: 'ai' }) as const),
  ];
}
