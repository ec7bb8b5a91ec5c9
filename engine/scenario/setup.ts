import { conform } from '#schemas/field-values.ts';
import { scenarioMembers, type ScenarioLayer } from '#schemas/scenario.ts';
import type { Command } from '#schemas/command-library.ts';
import type { GameSetup } from '../game/setup.ts';
import type { FlatMap } from '../map/game-map.ts';
import { expandRuns } from '../map/layer-runs.ts';

export type FlatScenario = FlatMap & ScenarioLayer;

/** The `scenario` layer of `layerParameters`. A draft's parameters may be of any shape. */
export const parametersOf = ({ parameters }: ScenarioLayer) => conform(scenarioMembers.parameters, parameters);

/** What a scenario brings to a game's setup, besides its map and its parameters. Each seat starts with `command`. */
export function forcesOf(scenario: FlatScenario, command?: Command): Pick<GameSetup, 'seats' | 'units'> {
  const seats = scenario.seats.map(({ industryCap, startingWorks, charter, cities, capital, known }) => ({
    ...{ industryCap, startingWorks, cities },
    ...(command && { command }),
    ...(charter && { charter }),
    ...(capital !== null && { capital }),
    ...(known && { known: expandRuns(known, scenario.width * scenario.height) }),
  }));
  return { seats, units: scenario.units };
}
