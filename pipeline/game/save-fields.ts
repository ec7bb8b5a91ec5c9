/** The shapes of a save's files. Nobody edits them by hand, so every part has one label, and its pointer names it. */
import { fuelClasses } from '#schemas/ai-players.ts';
import { commandMembers, conductMembers } from '#schemas/command-library.ts';
import { postures, reflexes } from '#schemas/command-vocabulary.ts';
import { itemReferenceMembers } from '#schemas/document-head.ts';
import * as fields from '#schemas/fields.ts';
import { nullable, optional, type Field, type Members } from '#schemas/fields.ts';
import { mapField, mapMembers, MAX_CITIES, MAX_SEATS, MAX_SIDE } from '#schemas/map.ts';
import { playerKinds } from '#schemas/game-wish.ts';
import { term } from '#schemas/message.ts';
import { issuers, STACK_DEPTH, stepField } from '#schemas/orders.ts';
import { charters, sealedOrders, tracks } from '#schemas/victory-vocabulary.ts';
import type { Vocabulary } from '#schemas/vocabulary.ts';

export const SAVE_FORMAT = 1;

const rule = 'AR-350';
const about = term('save.part', 'This part of the save', 'A value that the game wrote.');

const integer = (min = 0, max = Number.MAX_SAFE_INTEGER) => fields.integer(about, rule, min, max);
const list = (item: Field, maxItems = MAX_SIDE ** 2, minItems = 0) =>
  fields.list(about, rule, item, { minItems, maxItems });
const group = (members: Members) => fields.group(about, rule, members);
const choice = (names: Vocabulary) => fields.choice(about, rule, names);
const flag = fields.boolean(about, rule);
const text = fields.text(about, rule);
const count = integer();
const stream = list(integer(-(2 ** 31), 2 ** 31 - 1), 4, 4);

/** `options` and `extras` are left out: only their owners can describe them. */
export const headField = group({
  format: integer(SAVE_FORMAT, SAVE_FORMAT),
  rulesVersion: count,
  sandbox: group({ pass: text, version: count, proposals: list(text, 64) }),
  certified: flag,
  hasLooseContent: optional(flag),
  turn: count,
  stateHash: text,
  pins: list(group({ id: text, version: text, simHash: text, packageHash: text, certified: flag }), 1000),
  players: list(
    group({
      kind: choice(playerKinds),
      ai: optional(group(itemReferenceMembers)),
      fuel: optional(choice(fuelClasses)),
      memoryMiB: optional(integer(1, 2048)),
      faults: optional(count),
      stream: optional(stream),
    }),
    MAX_SEATS,
  ),
});

const { width, height, topology, palette, layers, chunk, cities, regions, starts, provenance } = mapMembers;
const { regionCount, landmarkCount } = mapMembers;

/** A map without its head. */
export const geographyField = fields.group(mapField, rule, {
  ...{
    width,
    height,
    topology,
    palette,
    layers,
    chunk,
    cities,
    regions,
    starts,
    provenance,
    regionCount,
    landmarkCount,
  },
});

/** What `checkSetup` takes on trust. It checks the sets, the parameters and the libraries itself. */
export const seatSetupField = group({
  industryCap: optional(count),
  startingWorks: optional(count),
  charter: optional(choice(charters)),
  cities: optional(list(count, MAX_CITIES)),
  capital: optional(count),
  known: optional(list(count, 2 * MAX_SIDE ** 2)),
  command: optional(group(commandMembers)),
});

export const placedUnitsField = list(
  group({
    ...{ type: text, seat: count, tile: count, carrier: optional(nullable(count)) },
    ...{ hits: optional(count), veterancy: optional(count), name: optional(text) },
  }),
);

/** Each order is checked when it is replayed. */
export const logEntryField = group({ turn: count, seat: integer(0, MAX_SEATS - 1), issuer: choice(issuers) });

export function stateField(tiles: number, seatCount: number): Field {
  const tile = integer(0, tiles - 1);
  const seat = integer(0, seatCount - 1);
  const seatOrNone = integer(-1, seatCount - 1);
  const level = integer(0, 3);
  const constructions = list(list(count, 2, 2));
  const byTrack = fields.table(about, rule, choice(tracks), count);
  const subject = { cities: list(tile), region: integer(-1), rival: seatOrNone };
  const report = { tile, owner: seatOrNone, industry: integer(1, 4), population: count, integration: count };
  const seen = {
    ...{ id: count, seat, type: text, tile, hits: count },
    ...{ veterancy: level, disorder: level, entrenched: flag, unsupplied: flag },
  };
  const unit = group({
    ...{ ...seen, name: text, carrier: count, wins: count, exposed: flag, away: count },
    ...{ steps: list(stepField, STACK_DEPTH), doctrine: nullable(text), posture: choice(postures) },
    ...{ conduct: group(conductMembers), leader: count, reflex: nullable(choice(reflexes)), disbanding: flag },
    ...{ post: tile, goal: integer(-1, tiles - 1), route: list(tile), progress: count, restUntil: count },
    heading: integer(0, 7),
  });
  const production = group({ type: text, repeat: flag, doctrine: optional(text), template: optional(text) });
  const seatState = group({
    ...{ alive: flag, resigning: flag, capital: tile, industryCap: integer(1, 4), grant: count, raised: count },
    command: group(commandMembers),
    formations: list(group({ template: text, members: list(group({ unit: count, row: count })) })),
    ...{ standing: count, progress: byTrack, vigils: byTrack },
    ...{ destroyed: list(count, seatCount, seatCount), destroyedInPeriod: count },
    charter: nullable(group({ ...subject, kind: choice(charters) })),
    sealedOrders: list(group({ ...subject, kind: choice(sealedOrders), progress: count, needed: count })),
    ...{ warrant: nullable(group({ city: tile, until: count })), warrantsServed: count },
    ...{ record: list(count, 2 * tiles), constructions, units: list(unit) },
    ...{ sightings: list(group({ ...seen, turn: count })), reports: list(group(report)) },
  });
  return group({
    turn: integer(1),
    result: nullable(group({ winner: seatOrNone, track: choice(tracks), turn: count })),
    streams: group({ combat: stream, victory: stream }),
    rotation: list(tile),
    constructions,
    cities: list(group({ ...report, stock: count, production: nullable(production), upgrading: flag })),
    seats: list(seatState, seatCount, seatCount),
  });
}
