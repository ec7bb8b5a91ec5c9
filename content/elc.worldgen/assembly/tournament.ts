// A map that is the same for each of 2 or 4 seats, but for one Landmark in the middle.
import { Outcome, Request } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { gridOf } from '@everylastcity/plugin-sdk/assembly/worldgen-tools';
import { Settings } from './base/settings';
import { FLIP_X, FLIP_Y, Symmetry } from './base/symmetry';
import { makeMap } from './make-map';

const settings = new Settings();
const pairing = settings.options.choice(
  'symmetry',
  'Symmetry for two',
  'How one half of a two-seat map gives the other. A four-seat map is mirrored both ways.',
  ['rotate', 'mirror'],
  ['Half a turn', 'Mirrored east to west'],
);

export function optionsSchema(): string {
  return settings.options.schema();
}

export function defaultOptions(): string {
  return settings.options.defaults();
}

export function generate(request: Request): Outcome {
  settings.options.load(request.optionsJson);
  const seats = request.playerCount;
  if (seats !== 2 && seats !== 4) return Outcome.refused(`A tournament map is for 2 or 4 seats, not ${seats}.`);
  const both = FLIP_X | FLIP_Y;
  const flips = seats === 4 ? [FLIP_X, FLIP_Y, both] : [pairing.value === 'mirror' ? FLIP_X : both];
  return makeMap(request, settings, new Symmetry(gridOf(request), flips));
}
