import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import { parseJson } from '#pipeline/json/parse.ts';
import { stockGenerator } from '#pipeline/plugins/worldgen/generators.ts';
import { stockAi } from '#schemas/ai-players.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { itemReferenceMembers } from '#schemas/document-head.ts';
import { conform } from '#schemas/field-values.ts';
import { group } from '#schemas/fields.ts';
import { gameWishField, type GameWish, type SeatWish } from '#schemas/game-wish.ts';
import { tierSizes } from '#schemas/generation.ts';
import { isList, isObject, valueAt, type JsonObject } from '#schemas/json.ts';
import { itemsOf, type Item } from '#schemas/manifest.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { scenarioMembers, type Seat } from '#schemas/scenario.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';

const base = (key: string) => ({ package: 'elc.base', key });

/** Keeps the first seats as they are, and gives each new one to the stock AI, in colours that are free. */
export function withSeatCount(seats: readonly SeatWish[], wanted: number): SeatWish[] {
  const kept = seats.slice(0, Math.max(2, Math.min(MAX_SEATS, wanted)));
  const free = [...seatPalettes.keys()].filter((colours) => !kept.some((seat) => seat.colours === colours));
  const added = free.slice(0, Math.max(2, Math.min(MAX_SEATS, wanted)) - kept.length);
  return [...kept, ...added.map((colours): SeatWish => ({ kind: 'ai', ai: stockAi, colours }))];
}

/** As many seats as a scenario has, with no human in one that is an AI's. */
export function seatsWithin(fixed: readonly Seat[], seats: readonly SeatWish[]): SeatWish[] {
  return withSeatCount(seats, fixed.length).map((seat, index) =>
    seat.kind === 'human' && fixed[index]?.playedBy === 'ai' ? { ...seat, kind: 'ai' } : seat,
  );
}

/** The seats that a scenario keeps for humans are theirs. A human who lost a seat gets the first that is open. */
function seatedFor(fixed: readonly Seat[], wished: readonly SeatWish[]): SeatWish[] {
  const isHuman = ({ kind }: SeatWish) => kind === 'human';
  const seats = seatsWithin(fixed, wished);
  if (fixed.some(({ playedBy }) => playedBy === 'human'))
    return seats.map((seat, index) => ({ ...seat, kind: fixed[index]?.playedBy === 'human' ? 'human' : 'ai' }));
  const open = wished.some(isHuman) && !seats.some(isHuman) ? fixed.findIndex(({ playedBy }) => playedBy !== 'ai') : -1;
  return seats.map((seat, index) => (index === open ? { ...seat, kind: 'human' } : seat));
}

/** One human against three stock AIs, with the stock content on a small generated map. */
export const stockWish = (seed: string): GameWish => ({
  seed,
  unitSet: base('standard'),
  terrainSet: base('world'),
  library: base('field_manual'),
  generator: stockGenerator,
  width: tierSizes.small.width,
  height: tierSizes.small.height,
  topology: 'flat',
  seats: withSeatCount([{ kind: 'human', colours: 0 }], 4),
  parameters: {},
});

/** Gives each human's seat to the stock AI. */
export const withoutHumans = (wish: GameWish): GameWish => ({
  ...wish,
  seats: wish.seats.map((seat) => (seat.kind === 'human' ? { ...seat, kind: 'ai', ai: stockAi } : seat)),
});

/** A wish from its JSON text, as a link carries it. What it leaves out is the stock choice. */
export function readWish(written: string, seed: string): GameWish | undefined {
  const { value, problems } = parseJson(written);
  return problems.length === 0 && isObject(value)
    ? conform(gameWishField, { ...stockWish(seed), ...value })
    : undefined;
}

/** A plugin's options from their JSON text. */
export function optionsOf(written: string | undefined): JsonObject {
  const { value } = parseJson(written ?? '{}');
  return isObject(value) ? value : {};
}

const nameField = group(gameWishField, gameWishField.rule, itemReferenceMembers);

/** A map or a scenario brings its own terrain set and number of seats, and a scenario its unit set. */
export function withBoard(
  wish: GameWish,
  member: 'map' | 'scenario',
  name: GameWish['map'],
  document: unknown,
): GameWish {
  const named = (pointer: string, otherwise: GameWish['unitSet']) => {
    const value = valueAt(document, pointer);
    return isObject(value) ? conform(nameField, value) : otherwise;
  };
  const [seats, seatCount] = [valueAt(document, '/seats'), valueAt(document, '/seatCount')];
  const count = typeof seatCount === 'number' ? seatCount : wish.seats.length;
  return {
    ...wish,
    ...{ map: undefined, scenario: undefined, [member]: name },
    terrainSet: named('/terrainSet', wish.terrainSet),
    unitSet: named('/unitSet', wish.unitSet),
    seats: isList(seats)
      ? seatedFor(conform(scenarioMembers.seats, seats), wish.seats)
      : withSeatCount(wish.seats, count),
  };
}

/** A game of as much of one package as a game can use. `focus` is preferred to the package's other items of its type. */
export function wishOfPackage({ documents }: Pick<PackageSource, 'documents'>, seed: string, focus?: Item): GameWish {
  const manifest = manifestOf({ documents });
  const items = itemsOf(manifest);
  const itemOf = (type: ContentType) => (focus?.type === type ? focus : items.find((item) => item.type === type));
  const nameOf = (item: Item | undefined) => item && { package: manifest.id, key: item.key };
  const stock = stockWish(seed);
  const ai = nameOf(itemOf('aiPlayers'));
  const wish: GameWish = {
    ...stock,
    unitSet: nameOf(itemOf('unitSets')) ?? stock.unitSet,
    terrainSet: nameOf(itemOf('terrainSets')) ?? stock.terrainSet,
    rulePreset: nameOf(itemOf('rulePresets')),
    terms: nameOf(itemOf('termsPresets')),
    library: nameOf(itemOf('commandLibraries')) ?? stock.library,
    generator: nameOf(itemOf('mapGenerators')) ?? stock.generator,
  };
  // A board would hide the terrain set or the generator that is being tried.
  const isOnBoard = focus?.type === 'maps' || focus?.type === 'scenarios';
  const wantsGenerated =
    focus?.type === 'terrainSets' || focus?.type === 'mapGenerators' || focus?.type === 'rulePresets';
  const board = isOnBoard ? focus : wantsGenerated ? undefined : (itemOf('scenarios') ?? itemOf('maps'));
  const placed = board
    ? withBoard(wish, board.type === 'maps' ? 'map' : 'scenario', nameOf(board), documents.get(board.path))
    : wish;
  const seats = placed.seats.map((seat, index) => (ai && index === 1 ? { ...seat, ai } : seat));
  return { ...placed, seats, ...(focus?.type === 'unitSets' && { unitSet: wish.unitSet }) };
}
