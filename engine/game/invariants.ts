import { MAX_SEATS } from '#schemas/map.ts';
import { STACK_DEPTH } from '#schemas/orders.ts';
import { isError } from '#schemas/problem.ts';
import { maxConditionLevel } from '../combat/fight.ts';
import { checkCommand } from '../presets/check-command.ts';
import { canCarry } from '../units/traits.ts';
import { admits, sharesLayer, stackAt, stackLimits } from './board/stacks.ts';
import { isComplete } from './seat/check-order.ts';
import { NONE, type Game, type GameCity, type GameSeat, type GameUnit } from './state.ts';
import { enabledTracks } from './victory/seal.ts';

const within = (value: number, min: number, max: number) => Number.isInteger(value) && value >= min && value <= max;

/** Names the members of `checks` that do not hold. */
const failing = (subject: string, checks: Record<string, boolean>) =>
  Object.keys(checks)
    .filter((name) => !checks[name])
    .map((name) => `${subject}/${name}`);

function isPlaced(game: Game, unit: GameUnit): boolean {
  const { kind, tile } = unit;
  if (unit.carrier !== 0) {
    const carrier = game.units.get(unit.carrier);
    return (
      carrier?.tile === tile && carrier.seat === unit.seat && carrier.carrier === 0 && carrier.cargo.includes(unit)
    );
  }
  const stack = stackAt(game, tile);
  const city = game.cities.get(tile);
  if (!stack.includes(unit)) return false;
  if (city)
    return city.owner === unit.seat && stack.length <= stackLimits.city && (kind.domain !== 'sea' || city.coastal);
  const layer = stack.filter((other) => sharesLayer(kind, other.kind));
  const isHeldAlone = layer.length <= stackLimits.tile && layer.every(({ seat }) => seat === unit.seat);
  return isHeldAlone && !kind.flags.garrisonOnly && admits(game, kind, tile);
}

function unitBreaches(game: Game, unit: GameUnit): string[] {
  const definition = unit.kind.unit;
  const isTile = (tile: number) => within(tile, 0, game.occupants.length - 1);
  const load = unit.cargo.reduce((slots, { kind }) => slots + kind.unit.slots, 0);
  return failing(`units/${unit.id}`, {
    seat: game.seats[unit.seat]?.alive === true && game.seats[unit.seat]!.units.includes(unit),
    id:
      unit.id % MAX_SEATS === unit.seat && within(unit.id, MAX_SEATS, (game.seats[unit.seat]!.raised + 1) * MAX_SEATS),
    tile: isTile(unit.tile) && isPlaced(game, unit),
    hits: within(unit.hits, 1, definition.hits),
    veterancy: within(unit.veterancy, 0, maxConditionLevel),
    disorder: within(unit.disorder, 0, maxConditionLevel),
    away: within(unit.away, 0, definition.endurance),
    cargo: load <= definition.capacity && unit.cargo.every(({ kind }) => canCarry(definition, kind.unit)),
    steps:
      unit.steps.length <= STACK_DEPTH &&
      unit.steps.every((step) => isComplete(step) && (step.tiles ?? []).every(isTile)),
    route: unit.route.every(isTile) && isTile(unit.post) && (unit.goal === NONE || isTile(unit.goal)),
    leader: unit.leader === 0 || game.units.get(unit.leader)?.seat === unit.seat,
  });
}

function cityBreaches(game: Game, city: GameCity): string[] {
  const owner = game.seats[city.owner];
  return failing(`cities/${city.tile}`, {
    owner: city.owner === NONE || (owner?.alive === true && owner.cities.includes(city)),
    industry: within(city.industry, 1, 4) && !(city.upgrading && city.industry === 4),
    population: within(city.population, 1, 100),
    integration: within(city.integration, 0, 100),
    stock: within(city.stock, 0, Number.MAX_SAFE_INTEGER),
    production: city.production === null || game.world.kinds.has(city.production.type),
  });
}

function seatBreaches(game: Game, seat: GameSeat): string[] {
  const { charter, sealedOrders } = seat;
  return failing(`seats/${seat.index}`, {
    cities: seat.alive === seat.cities.length > 0 && game.cities.has(seat.capital),
    units: seat.units.every((unit) => game.units.get(unit.id) === unit),
    grant: within(seat.grant, 0, Number.MAX_SAFE_INTEGER),
    command: !checkCommand(seat.command).some(isError),
    formations: seat.formations.every(({ members }) => members.every(({ unit }) => game.units.has(unit))),
    sightings: [...seat.sightings.values()].every(({ type }) => game.world.kinds.has(type)),
    reports: [...seat.reports.keys()].every((tile) => game.cities.has(tile) && seat.record[tile] === 1),
    progress: enabledTracks(game).every((track) => within(seat.progress[track] ?? NONE, 0, Number.MAX_SAFE_INTEGER)),
    charter: charter?.kind !== 'warden' || charter.region in game.world.regions,
    sealedOrders: sealedOrders.every(({ kind, rival }) => kind !== 'bleed' || rival !== NONE),
  });
}

/** The places at which a game, during Orders, breaks a rule of state. A game that this engine played has none. */
export function breachesOf(game: Game): string[] {
  return [
    ...failing('game', {
      turn: within(game.turn, 1, game.terms.H + Number(game.result !== null)),
      rotation: game.rotation.every((tile) => game.cities.has(tile)),
    }),
    ...[...game.units.values()].flatMap((unit) => unitBreaches(game, unit)),
    ...[...game.cities.values()].flatMap((city) => cityBreaches(game, city)),
    ...game.seats.flatMap((seat) => seatBreaches(game, seat)),
  ];
}
