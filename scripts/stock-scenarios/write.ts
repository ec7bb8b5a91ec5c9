/** Draws the stock scenarios again. The build never runs this: it packs the documents that were committed. */
import { filesOfMap } from '#authoring/map/draft-codec.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { scenarioField } from '#schemas/scenario.ts';
import { firstSteps } from './first-steps.ts';
import { fourHarbours } from './four-harbours.ts';
import { siegeOfHarrowgate } from './siege.ts';
import { twinRivers } from './twin-rivers.ts';

for (const draw of [firstSteps, twinRivers, fourHarbours, siegeOfHarrowgate]) {
  const { map } = draw().canvas;
  const path = `content/elc.scenarios/scenarios/${map.mapId}/scenario.json`;
  await writeWhole(path, formatJson(filesOfMap(map, path).get(path), scenarioField));
}
