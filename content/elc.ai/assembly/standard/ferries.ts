import { Reflex, StepKind, UnitFlags } from '@everylastcity/plugin-sdk/assembly/ai';
import { hasFlag, sanction } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { explore, nearestCity, send, station } from './errands';
import { chooseBeach, findLanding, overseasPrize } from './landings';
import { Role } from './roles';
import { Area, Piece, Prize, Reserve, Situation } from './situation';

/** A ferry with some cargo waits for passengers no further off than this. */
const STRAGGLER_DISTANCE = 7;
/** A ferry whose load is too weak for its prize sails anyway once in this many turns. */
const PATIENCE = 12;

function punchAboard(ferry: Piece): i32 {
  let punch = 0;
  for (let index = 0; index < ferry.cargo.length; index++) punch += ferry.cargo[index].punch;
  return punch;
}

/** Counts a ferry that is already making for a beach against the prize there, if there still is one. */
function keepsCourse(now: Situation, ferry: Piece): bool {
  const steps = ferry.unit.steps;
  if (steps.length === 0 || steps[0].kind !== StepKind.Unload) return false;
  const beach = steps[0].tiles[0];
  const land = now.landAt(beach);
  let nearest: Prize | null = null;
  for (let index = 0; index < now.prizes.length; index++) {
    const prize = now.prizes[index];
    if (prize.area !== land || prize.isOurs) continue;
    if (!nearest || now.grid.distance(beach, prize.tile) < now.grid.distance(beach, nearest.tile)) nearest = prize;
  }
  if (!nearest) return false;
  nearest.assigned += punchAboard(ferry);
  ferry.isBusy = true;
  stormFromSea(now, ferry, nearest);
  return true;
}

function stormFromSea(now: Situation, ferry: Piece, prize: Prize): void {
  if (!prize.city || prize.isManned || now.grid.distance(ferry.unit.tile, prize.tile) > 1) return;
  for (let index = 0; index < ferry.cargo.length; index++) {
    if (hasFlag(ferry.cargo[index].type, UnitFlags.Amphibious)) send(ferry.cargo[index], StepKind.Attack, prize.tile);
  }
}

function deliver(now: Situation, ferry: Piece, isFull: bool): bool {
  const prize = overseasPrize(now, ferry.unit.tile, ferry.area);
  if (!prize) return false;
  const punch = punchAboard(ferry);
  const isTooWeak = prize.isHostile && punch + prize.assigned < prize.wanted;
  if (isTooWeak && !isFull && (now.board.turn + (ferry.unit.id >> 3)) % PATIENCE !== 0) {
    const port = nearestCity(now, ferry.unit.tile, null, ferry.area);
    if (port >= 0 && now.grid.distance(ferry.unit.tile, port) <= STRAGGLER_DISTANCE) {
      send(ferry, StepKind.Hold);
      return true;
    }
  }
  let landing = chooseBeach(now, ferry);
  if (!landing.prize) landing = findLanding(now, ferry, prize.tile, ferry.cargo[0].type, prize.city ? prize.tile : -1);
  if (landing.shore < 0) return false;
  (landing.prize ? landing.prize! : prize).assigned += punch;
  send(ferry, StepKind.Unload, landing.shore);
  return true;
}

/** The nearest stranded unit that fits, on `land` or else on any shore of the ferry's water. */
function nextPassenger(
  now: Situation,
  ferry: Piece,
  room: i32,
  from: i32,
  reach: i32,
  land: Area | null,
): Piece | null {
  const shores = now.atlas.shores;
  let best: Piece | null = null;
  let least = reach + 1;
  for (let index = 0; index < shores.length; index++) {
    if (shores[index].water !== ferry.area.id || (land !== null && shores[index].land !== land.id)) continue;
    const waiting = now.area(shores[index].land).stranded;
    for (let at = 0; at < waiting.length; at++) {
      const piece = waiting[at];
      if (piece.isBusy || piece.type.slots > min(room, ferry.type.carryMaxSlots) || piece.unit.reflex !== Reflex.None)
        continue;
      const distance = now.grid.distance(from, piece.unit.tile);
      if (distance > least || (distance === least && (!best || best.unit.id < piece.unit.id))) continue;
      best = piece;
      least = distance;
    }
  }
  return best;
}

/** Brings the ferry and as many passengers as it has room for to one quay, and says whether there are any. */
function fetch(now: Situation, ferry: Piece, room: i32): bool {
  const reach = ferry.cargo.length > 0 ? STRAGGLER_DISTANCE : 4096;
  let passenger = nextPassenger(now, ferry, room, ferry.unit.tile, reach, null);
  if (!passenger) return false;
  const land = passenger.area;
  const quay = findLanding(now, ferry, passenger.unit.tile, passenger.type, -1);
  if (quay.shore < 0) return false;
  const isBerthed = now.grid.distance(ferry.unit.tile, quay.shore) <= 1;
  station(ferry, isBerthed ? ferry.unit.tile : quay.berth);
  while (passenger) {
    if (isBerthed) send(passenger, StepKind.Load, -1, ferry.unit.id);
    else station(passenger, quay.shore);
    room -= passenger.type.slots;
    passenger = nextPassenger(now, ferry, room, quay.shore, 2 * STRAGGLER_DISTANCE, land);
  }
  return true;
}

function commandFerry(now: Situation, ferry: Piece): void {
  let room = ferry.type.capacity;
  for (let index = 0; index < ferry.cargo.length; index++) room -= ferry.cargo[index].type.slots;
  if (room > 0 && fetch(now, ferry, room)) return;
  if (ferry.cargo.length > 0 && deliver(now, ferry, 3 * room <= ferry.type.capacity)) return;
  if ((ferry.area.explorers === 0 || ferry.cargo.length > 0) && explore(now, ferry)) return;
  const port = nearestCity(now, ferry.unit.tile, null, ferry.area);
  if (port < 0) send(ferry, StepKind.Hold);
  else station(ferry, port);
}

/** Carries stranded units to the prizes overseas. Those left behind gather at a port. */
export function commandFerries(now: Situation): void {
  const ferries = now.pieces.filter((piece: Piece) => piece.role === Role.Ferry && piece.unit.carrier === 0);
  ferries.sort((a: Piece, b: Piece) =>
    a.cargo.length !== b.cargo.length ? b.cargo.length - a.cargo.length : a.unit.id - b.unit.id,
  );
  for (let index = 0; index < ferries.length && now.hasFuel(Reserve.Ferries); index++) {
    sanction(ferries[index].unit, 1000, false, 0, 0);
    if (ferries[index].cargo.length > 0) keepsCourse(now, ferries[index]);
  }
  for (let index = 0; index < ferries.length && now.hasFuel(Reserve.Ferries); index++) {
    if (!ferries[index].isBusy) commandFerry(now, ferries[index]);
  }

  for (let index = 0; index < now.pieces.length; index++) {
    const piece = now.pieces[index];
    if (piece.isBusy || !piece.area.stranded.includes(piece)) continue;
    if (!now.hasFuel(Reserve.Ferries)) break;
    const home = nearestCity(now, piece.unit.tile, piece.area);
    const isNear = home < 0 || home === piece.errand.shunned || now.grid.distance(piece.unit.tile, home) <= 1;
    station(piece, isNear ? piece.unit.tile : home);
  }
}
