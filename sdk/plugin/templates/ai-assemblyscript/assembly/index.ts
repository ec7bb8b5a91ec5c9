// An AI player: it builds units that take cities, and sends each to the nearest city that it has seen.
import { Board, Ending, GameInfo, StepKind, Unit, UnitFlags, view } from '@everylastcity/plugin-sdk/assembly/ai';
import { gridOf, hasFlag, produce, sanction, tell } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { Grid } from '@everylastcity/plugin-sdk/assembly/grid';
import { Level, log } from '@everylastcity/plugin-sdk/assembly/host';
import { Options } from '@everylastcity/plugin-sdk/assembly/options';

const options = new Options();
const caution = options.integer('caution', 'Caution', 'The ‰ chance to win at which units attack.', 0, 1000, 500);

let game = new GameInfo();
let grid = new Grid(0, 0, false, false);
/** All that this AI remembers. Whatever it needs from turn to turn must go through `serialize` and `restore`. */
let unitsOrdered = 0;

export function optionsSchema(): string {
  return options.schema();
}

export function defaultOptions(): string {
  return options.defaults();
}

export function create(optionsJson: string): void {
  options.load(optionsJson);
}

export function startGame(info: GameInfo): void {
  game = info;
  grid = gridOf(info);
}

/** The cheapest unit that a city can build and that can take another, or -1. */
function cheapestCaptor(city: i32): i32 {
  const choices = view.buildOptions(city);
  let best = -1;
  for (let index = 0; index < choices.length; index++) {
    if (!hasFlag(game.unitTypes[choices[index].unitType], UnitFlags.Capture)) continue;
    if (best < 0 || choices[index].price < choices[best].price) best = index;
  }
  return best < 0 ? -1 : choices[best].unitType;
}

/** The tile of the nearest city that is not ours, or -1. */
function nearestPrize(board: Board, unit: Unit): i32 {
  let nearest = -1;
  for (let index = 0; index < board.otherCities.length; index++) {
    const tile = board.otherCities[index].tile;
    if (nearest < 0 || grid.distance(unit.tile, tile) < grid.distance(unit.tile, nearest)) nearest = tile;
  }
  return nearest;
}

export function prepareOrders(): void {
  const board = view.readBoard();
  for (let index = 0; index < board.ownCities.length; index++) {
    const own = board.ownCities[index];
    if (own.price > 0) continue;
    produce(own.city.tile, cheapestCaptor(own.city.tile));
    unitsOrdered++;
  }
  for (let index = 0; index < board.units.length; index++) {
    const unit = board.units[index];
    if (!hasFlag(game.unitTypes[unit.unitType], UnitFlags.Capture)) continue;
    const prize = nearestPrize(board, unit);
    sanction(unit, caution.value, true, 2, 0);
    if (prize >= 0) tell(unit, StepKind.Attack, prize);
    else tell(unit, StepKind.Survey);
  }
}

export function gameOver(ending: Ending): void {
  log.write(Level.Info, `${ending.winner === game.seat ? 'Won' : 'Lost'}, having ordered ${unitsOrdered} units.`);
}

export function serialize(): Uint8Array {
  const saved = new Uint8Array(4);
  store<i32>(saved.dataStart, unitsOrdered);
  return saved;
}

export function restore(saved: Uint8Array): void {
  if (saved.length === 4) unitsOrdered = load<i32>(saved.dataStart);
}
