import { StepKind } from '@everylastcity/plugin-sdk/assembly/ai';
import { giveSteps, stepOf, tell } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { Area, Piece, Situation } from './situation';

const SHUN_TURNS = 15;
/** The game's own Survey looks about this far for unseen ground. */
const SURVEY_REACH = 16;

/** A unit whose order ended short of its goal could not get there, and leaves it alone for a while. */
export function reviewErrand(now: Situation, piece: Piece): void {
  const errand = piece.errand;
  if (errand.goal >= 0 && piece.unit.steps.length === 0) {
    if (now.grid.distance(piece.unit.tile, errand.goal) > max(2, piece.type.bombardRange)) {
      errand.shunned = errand.goal;
      errand.shunnedUntil = now.board.turn + SHUN_TURNS;
    }
    errand.goal = -1;
  }
  if (now.board.turn >= errand.shunnedUntil) errand.shunned = -1;
}

export function send(piece: Piece, kind: StepKind, tile: i32 = -1, other: i32 = 0): void {
  piece.isBusy = true;
  piece.errand.goal = tile;
  tell(piece.unit, kind, tile, other);
}

/** Goes to a tile, and holds there. */
export function station(piece: Piece, tile: i32): void {
  if (piece.unit.tile === tile) send(piece, StepKind.Hold);
  else send(piece, StepKind.March, tile);
}

/** Explores the piece's own area, and says whether there is any of it left that it may reach. */
export function explore(now: Situation, piece: Piece): bool {
  const area = piece.area;
  const steps = piece.unit.steps;
  if (area.frontier === 0) return false;
  if (steps.length === 0 || steps[steps.length - 1].kind !== StepKind.Survey) {
    if (piece.errand.shunned === area.id) return false;
    const tile = nearestFrontier(now, area, piece.unit.tile);
    const isFar = now.grid.distance(piece.unit.tile, tile) > SURVEY_REACH;
    giveSteps(piece.unit, isFar ? [stepOf(StepKind.March, tile), stepOf(StepKind.Survey)] : [stepOf(StepKind.Survey)]);
  }
  // A Survey that ends with ground still unseen could not reach it, so the area itself is what is then shunned.
  piece.errand.goal = area.id;
  piece.isBusy = true;
  area.explorers++;
  return true;
}

function nearestFrontier(now: Situation, area: Area, from: i32): i32 {
  const frontier = now.atlas.frontier;
  let nearest = -1;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < frontier.length; index++) {
    const tile = unchecked(frontier[index]);
    if (now.atlas.areaOf(tile) !== area.id) continue;
    const distance = now.grid.distance(from, tile);
    if (distance > least || (distance === least && tile > nearest)) continue;
    nearest = tile;
    least = distance;
  }
  return nearest;
}

/** The tile of our nearest city, or -1. With `land`, it must be there; with `water`, it must be a port on that. */
export function nearestCity(now: Situation, from: i32, land: Area | null, water: Area | null = null): i32 {
  const cities = land ? land.cities : now.board.ownCities;
  let nearest = -1;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < cities.length; index++) {
    const tile = cities[index].city.tile;
    const distance = now.grid.distance(from, tile);
    if (distance >= least || (water !== null && now.atlas.watersOf(tile) !== water.id)) continue;
    nearest = tile;
    least = distance;
  }
  return nearest;
}

/** The tile of the rival's city or unit that is nearest to a tile, or -1. */
export function nearestEnemy(now: Situation, from: i32): i32 {
  let nearest = -1;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < now.prizes.length; index++) {
    const prize = now.prizes[index];
    if (!prize.isHostile && !(prize.isOurs && prize.resistance > 0)) continue;
    const distance = now.grid.distance(from, prize.tile);
    if (distance >= least) continue;
    nearest = prize.tile;
    least = distance;
  }
  return nearest;
}
