// A map generator: one island for each seat. The host checks each map, and asks again when one breaks a rule.
import { Options } from '@everylastcity/plugin-sdk/assembly/options';
import { Outcome, Request } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { blankMap, gridOf } from '@everylastcity/plugin-sdk/assembly/worldgen-tools';
import { Settler } from './cities';
import { raiseLand, spreadStarts } from './land';

const options = new Options();
const roughness = options.integer('roughness', 'Roughness', 'How ragged the coasts are.', 0, 100, 50);

export function optionsSchema(): string {
  return options.schema();
}

export function defaultOptions(): string {
  return options.defaults();
}

export function generate(request: Request): Outcome {
  options.load(request.optionsJson);
  const grid = gridOf(request);
  const map = blankMap(grid);
  const starts = spreadStarts(grid, request.playerCount);
  raiseLand(request, grid, map.terrain, starts, roughness.value);
  if (!new Settler(request, grid, map).settle(starts)) return Outcome.retry('A start has no room for its cities.');
  return Outcome.done(map);
}
