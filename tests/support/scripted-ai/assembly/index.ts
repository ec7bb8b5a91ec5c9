// An AI for tests. It logs what it is told, and misbehaves as its options say.
import { Combatant, Ending, GameInfo, Order, orders, StepKind, view } from '@everylastcity/plugin-sdk/assembly/ai';
import { produce, tell } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { Level, log, random } from '@everylastcity/plugin-sdk/assembly/host';
import { Options } from '@everylastcity/plugin-sdk/assembly/options';

const options = new Options();
const faults = ['none', 'trap', 'loop', 'memory', 'blob', 'early', 'flood'];
const fault = options.choice('fault', 'Fault', 'What goes wrong.', faults, faults);
const from = options.integer('from', 'From', 'The first turn in which it does.', 1, 999, 1);
const until = options.integer('until', 'Until', 'The last turn in which it does.', 1, 999, 999);

let turnsPlayed: u8 = 0;
let isBloated = false;

export function optionsSchema(): string {
  return options.schema();
}

export function defaultOptions(): string {
  return options.defaults();
}

export function create(optionsJson: string): void {
  options.load(optionsJson);
}

export function startGame(_info: GameInfo): void {
  if (fault.value === 'early') view.readBoard();
}

export function prepareOrders(): void {
  const board = view.readBoard();
  const city = board.ownCities[0].city.tile;
  const fighter: Combatant = { unitType: 0, hits: 2, veterancy: 0, disorder: 0, unsupplied: false, entrenched: false };
  const verdicts = [
    produce(city, view.buildOptions(city)[0].unitType),
    produce(city, 9999),
    produce(city + 1, 0),
    orders.submit(Order.disband(12345)),
  ];
  if (board.units.length > 0) verdicts.push(tell(board.units[0], StepKind.March, 1_000_000));
  const facts: i32[] = [
    i32(++turnsPlayed),
    view.readChart().tiles.length,
    view.readSight().length,
    view.predict(fighter, fighter, 0).win,
  ];
  log.write(Level.Info, `{"verdicts":[${verdicts.join()}],"facts":[${facts.join()}],"draw":${random.draw(1)[0]}}`);

  if (board.turn < from.value || board.turn > until.value) return;
  if (fault.value === 'trap') unreachable();
  while (fault.value === 'loop') turnsPlayed++;
  while (fault.value === 'memory') heap.alloc(64 << 20);
  if (fault.value === 'flood') for (let count = 0; count < 1000; count++) orders.submit(Order.upgrade(city));
  isBloated = fault.value === 'blob';
}

export function gameOver(_ending: Ending): void {
  unreachable();
}

export function serialize(): Uint8Array {
  return new Uint8Array(isBloated ? 9 << 20 : 1).fill(turnsPlayed, 0, 1);
}

export function restore(saved: Uint8Array): void {
  turnsPlayed = saved[0];
}
