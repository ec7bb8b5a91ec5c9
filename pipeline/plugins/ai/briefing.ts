/** What leaves the game for an AI's worker. It is plain data, and holds only what the seat may know (MOD-575). */
import { Mark } from '#engine/game/board/world.ts';
import { victoryBoard, type VictoryBoard } from '#engine/game/seat/victory-board.ts';
import { seatView, tilesInSight, type SeatView } from '#engine/game/seat/view.ts';
import type { Game } from '#engine/game/state.ts';
import { installationBits, type City } from '#schemas/map.ts';
import { buildables, domains } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';
import type * as wit from '#schemas/wit/generated/ai.ts';
import { installations, movementClasses } from '#schemas/world-vocabulary.ts';

export interface GameBriefing {
  readonly info: wit.GameInfo;
  /** The definitions behind `info.unitTypes`, which the order checks and the predictor read. */
  readonly units: readonly Unit[];
}

/** What never changes about a city. */
export interface CitySite extends Pick<City, 'tile' | 'class' | 'traits' | 'landmark' | 'region'> {
  readonly isRegionCapital: boolean;
}

export interface TurnBriefing {
  readonly view: SeatView;
  readonly victory: VictoryBoard;
  readonly chart: wit.Chart;
  /** The cities on the tiles of `chart`. */
  readonly sites: readonly CitySite[];
  readonly inSight: Int32Array;
}

export const flagsOf = <Name extends string>(names: readonly Name[], has: (name: Name) => unknown) =>
  Object.fromEntries(names.map((name) => [name, Boolean(has(name))])) as Record<Name, boolean>;

const noCapabilities = { interceptZone: 0, supplyRadius: 0, integrationRate: 0, bombardRange: 0, dropRange: 0 };

/** Names and descriptions are not among the members that cross, so a translation cannot change a game. */
function unitTypeOf(unit: Unit): wit.UnitType {
  const { capabilities = {} } = unit;
  return {
    ...unit,
    ...noCapabilities,
    ...capabilities,
    unitClass: unit.class,
    carryDomains: flagsOf(domains.names, (name) => unit.carryDomains.includes(name)),
    minIndustry: unit.buildRequirements.minIndustry,
    unitFlags: unit.flags ?? {},
    buildables: flagsOf(buildables.names, (name) => capabilities.buildables?.includes(name)),
    commandRating: capabilities.commandRating ?? 0,
  };
}

export function gameBriefing(game: Game, seat: number): GameBriefing {
  const { grid, ground, kinds } = game.world;
  const { parameters } = game.setup;
  const { industryCap, command } = game.seats[seat]!;
  const units = Array.from(kinds.values(), ({ unit }) => unit);
  const terrains = ground.terrains.map((terrain, value) => ({
    ...(terrain ?? { defence: 0, view: 0, block: 0, sight: 0, concealment: 0, depth: 0 }),
    costs: Uint8Array.from(movementClasses.names, (name) => ground.cost[name][value]!),
    allows: flagsOf(installations.names, (name) => ground.allows[value]! & installationBits[name]),
  }));
  const info = {
    ...{ seat, seatCount: game.seats.length, ...grid, terrains, unitTypes: units.map(unitTypeOf), industryCap },
    neutralDefence: parameters['generation.neutralDefence'],
    supplyRange: parameters['economy.supplyRange'],
    horizon: game.terms.H,
    doctrines: command.doctrines.map(({ id }) => id),
    templates: command.templates?.map(({ id }) => id) ?? [],
  };
  return { info, units };
}

function recordedTiles({ record, recorded }: Game['seats'][number]): Int32Array {
  const tiles = new Int32Array(recorded);
  for (let tile = 0, count = 0; count < recorded; tile++) if (record[tile]) tiles[count++] = tile;
  return tiles;
}

/** An instance's first turn needs the whole chart. After that, the cost follows what has changed. */
export function turnBriefing(game: Game, index: number, isFirst: boolean): TurnBriefing {
  const seat = game.seats[index]!;
  const { marks, regions } = game.world;
  const tiles = isFirst ? recordedTiles(seat) : Int32Array.from(seat.charted).sort();
  const column = (layer: Uint8Array) => new Uint8Array(tiles.map((tile) => layer[tile]!));
  const { terrain, installations, edgeEast, edgeSouth } = seat.map.layers;
  const sites = Array.from(
    tiles.filter((tile) => marks[tile]! & Mark.city),
    (tile): CitySite => {
      const { name, industry, population, ...site } = game.cities.get(tile)!.site;
      return { ...site, isRegionCapital: regions[site.region ?? -1]?.capital === tile };
    },
  );
  return {
    view: seatView(game, index),
    victory: victoryBoard(game, index),
    chart: {
      tiles,
      terrain: column(terrain),
      installations: column(installations),
      edgeEast: column(edgeEast),
      edgeSouth: column(edgeSouth),
      harbour: column(marks).map((mark) => Number((mark & Mark.harbour) !== 0)),
    },
    sites,
    inSight: tilesInSight(game, index),
  };
}
