import { OFF_MAP, tileAt, xOf, yOf } from '../../map/grid.ts';
import type { Game, GameCity, GameSeat, GameUnit } from '../state.ts';
import type { Kind } from './kinds.ts';
import { sightLines, tilesWithin } from './sight-lines.ts';
import { isAlive, stackAt } from './stacks.ts';
import { Mark, terrainAt, withFeatures } from './world.ts';

/** What a seat can make out on a tile. `contact` says that its own tile, or a neighbour, holds an observer. */
export const Sense = { ground: 1, surface: 2, air: 4, sonar: 8, radarSurface: 16, radarAir: 32, contact: 64 } as const;

const EVERY_SENSE = 127;
export const CITY_VISION = 2;

/** What a seat makes out on every tile without looking. */
export const freeSenses = (game: Pick<Game, 'setup'>): number =>
  game.setup.parameters['fog.mode'] === 0 ? Sense.ground | Sense.surface | Sense.air : 0;

/** Whether those senses would show a unit of some kind. */
export function shows(senses: number, kind: Kind, exposed: boolean): boolean {
  const isAir = kind.domain === 'air';
  if (!(senses & (isAir ? Sense.air : Sense.surface))) return false;
  if (senses & Sense.contact) return true;
  if (kind.flags.submerged && !(senses & Sense.sonar)) return false;
  return !kind.flags.camouflaged || exposed || (senses & (isAir ? Sense.radarAir : Sense.radarSurface)) !== 0;
}

export const sees = (seat: GameSeat, unit: GameUnit): boolean =>
  unit.seat === seat.index || (unit.carrier === 0 && shows(seat.watch[unit.tile]!, unit.kind, unit.exposed));

function sight(game: Game, observer: GameSeat, unit: GameUnit): void {
  const { id, seat, type, tile, hits, veterancy, disorder, entrenched, unsupplied } = unit;
  const { turn } = game;
  observer.sightings.set(id, { id, seat, type, tile, hits, veterancy, disorder, entrenched, unsupplied, turn });
}

/** Updates the sighting of every seat that sees a unit, and gives the mask of those seats and its own. */
export function notice(game: Game, unit: GameUnit): number {
  let mask = 1 << unit.seat;
  for (const seat of game.seats) {
    if (seat.index === unit.seat || !sees(seat, unit)) continue;
    mask |= 1 << seat.index;
    sight(game, seat, unit);
  }
  return mask;
}

export function report(seat: GameSeat, { tile, owner, industry, population, integration }: GameCity): void {
  seat.reports.set(tile, { tile, owner, industry, population, integration });
}

/** Enters a tile, as it now is, in a seat's Terrain Record. */
export function chart(game: Game, seat: GameSeat, tile: number): void {
  const mark = game.world.marks[tile]!;
  let isNews = seat.record[tile] === 0;
  if (isNews) {
    seat.record[tile] = 1;
    seat.recorded++;
  }
  if (mark & Mark.city) report(seat, game.cities.get(tile)!);
  if (mark & Mark.constructed) {
    const features = game.constructions.get(tile)!;
    if (seat.constructions.get(tile) !== features) {
      seat.constructions.set(tile, features);
      seat.map = withFeatures(seat.map, game.setup.map, tile, features);
      isNews = true;
    }
  }
  if (isNews) seat.charted.push(tile);
}

/** Tells the seats that are watching a tile that its city or its features have changed, and gives their mask. */
export function rechart(game: Game, tile: number): number {
  let mask = 0;
  for (const seat of game.seats) {
    if (!(seat.watch[tile]! & Sense.ground)) continue;
    mask |= 1 << seat.index;
    chart(game, seat, tile);
  }
  return mask;
}

function sense(game: Game, seat: GameSeat, tile: number, senses: number): void {
  const before = seat.watch[tile]!;
  seat.watch[tile] = before | senses;
  seat.watched.push(tile);
  if (senses & ~before & Sense.ground) {
    seat.inSight.push(tile);
    chart(game, seat, tile);
  }
  if (!(game.occupants[tile]! & ~(1 << seat.index))) return;
  for (const unit of stackAt(game, tile)) if (unit.seat !== seat.index && sees(seat, unit)) sight(game, seat, unit);
}

/** Shows a seat all that is on a tile, until the Reckoning: it has run into it, or been fired on from it. */
export const reveal = (game: Game, seat: GameSeat, tile: number): void => sense(game, seat, tile, EVERY_SENSE);

const isOpen = new Uint8Array(sightLines.ring.length);

/** With no kind, the observer is a city. */
function lookFrom(game: Game, seat: GameSeat, from: number, kind?: Kind): void {
  const { grid, terrain, block, concealment } = game.world;
  const { dx, dy, ring, through } = sightLines;
  const { watch } = seat;
  const isAloft = kind?.domain === 'air';
  const site = terrainAt(game.world, from);
  const range = kind ? kind.unit.vision + (isAloft ? 0 : site.sight) : CITY_VISION;
  const airRange = kind ? kind.unit.visionAir : CITY_VISION;
  const elevation = isAloft ? Infinity : site.view;
  const hasRadar = kind?.flags.radar === true;
  const inSky = Sense.air | (hasRadar ? Sense.radarAir : 0);
  const onGround = Sense.ground | (hasRadar ? Sense.radarSurface : 0) | (kind?.flags.sonar ? Sense.sonar : 0);

  const farthest = Math.max(range, airRange);
  const x = xOf(grid, from);
  const y = yOf(grid, from);
  const isInside = x >= farthest && y >= farthest && x + farthest < grid.width && y + farthest < grid.height;
  for (let at = 0, end = tilesWithin(farthest); at < end; at++) {
    const tile = isInside ? from + dy[at]! * grid.width + dx[at]! : tileAt(grid, x + dx[at]!, y + dy[at]!);
    if (tile === OFF_MAP) continue;
    const away = ring[at]!;
    let senses = away <= airRange ? inSky : 0;
    if (away <= 1) senses |= Sense.contact;
    if (away <= range && (away === 0 || isOpen[through[at]!])) {
      const value = terrain[tile]!;
      isOpen[at] = Number(away === 0 || block[value]! <= elevation);
      senses |= hasRadar || away <= 1 || away <= range - concealment[value]! ? onGround | Sense.surface : onGround;
    } else isOpen[at] = 0;
    if (senses & ~watch[tile]!) sense(game, seat, tile, senses);
  }
}

/** Adds what a unit sees from its tile to what its seat has in sight. */
export const look = (game: Game, unit: GameUnit): void => lookFrom(game, game.seats[unit.seat]!, unit.tile, unit.kind);

export const lookFromCity = (game: Game, city: GameCity): void => lookFrom(game, game.seats[city.owner]!, city.tile);

/** Starts each seat's sight afresh from where its units and cities are, and lets old sightings decay. */
export function refreshVision(game: Game): void {
  const free = freeSenses(game);
  const oldest = game.turn - game.setup.parameters['fog.decayTurns'];
  for (const seat of game.seats) {
    for (const tile of seat.watched) seat.watch[tile] = free;
    seat.watched = [];
    seat.inSight = [];
    for (const city of seat.cities) lookFromCity(game, city);
    for (const unit of seat.units) if (unit.carrier === 0 && isAlive(unit)) look(game, unit);
    for (const { id, turn } of seat.sightings.values()) if (turn < oldest) seat.sightings.delete(id);
    if (free) for (const city of game.cities.values()) report(seat, city);
  }
  if (free) for (const seat of game.seats) for (const unit of seat.units) notice(game, unit);
}
