// The stock generator: a natural world for any number of seats.
import { Outcome, Request } from '@everylastcity/plugin-sdk/assembly/worldgen';
import { gridOf } from '@everylastcity/plugin-sdk/assembly/worldgen-tools';
import { Settings } from './base/settings';
import { Symmetry } from './base/symmetry';
import { makeMap } from './make-map';

const settings = new Settings();

export function optionsSchema(): string {
  return settings.options.schema();
}

export function defaultOptions(): string {
  return settings.options.defaults();
}

export function generate(request: Request): Outcome {
  settings.options.load(request.optionsJson);
  return makeMap(request, settings, new Symmetry(gridOf(request), []));
}
