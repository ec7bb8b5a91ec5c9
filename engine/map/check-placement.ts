import { messages, say } from '#schemas/message.ts';
import { isCoastal, traitFault } from './city-rules.ts';
import { across, edgeLayers, forEachMarked, unfordedRivers } from './edges.ts';
import type { Findings, Weight } from './findings.ts';
import type { FlatMap } from './game-map.ts';
import type { Ground } from './ground.ts';
import { cityFault, edgeFault, installationFault } from './placement.ts';

const text = messages('map.checkPlacement', {
  /** The map uses a terrain id that its terrain set does not define. */
  unknownTerrain: 'The terrain set has no terrain “{id}”.',
  /** A land terrain has no foot cost. {terrain} is its name. */
  unwalkable: '{terrain} is land that cannot be entered on foot.',
  /** A long river cannot be crossed by vehicles. */
  noFord: 'This River runs along {count} edges and has no Ford.',
});

/** Whether everything on the map stands where it may. */
export function checkPlacement(map: FlatMap, ground: Ground, findings: Findings): void {
  const { terrain } = map.layers;
  map.palette.forEach((id, value) => {
    const known = ground.terrains[value];
    if (known && (known.depth > 0 || ground.cost.foot[value]! > 0)) return;
    const fault = known
      ? { rule: 'GR-310', message: say(text.unwalkable, { terrain: known.name }) }
      : { rule: 'MOD-810', message: say(text.unknownTerrain, { id }) };
    const tile = terrain.indexOf(value);
    if (tile >= 0) findings.add('error', `/palette/${value}`, fault, tile);
  });

  const depthAt = (tile: number) => ground.depth[terrain[tile]!]!;
  const settled = new Set<number>();
  map.cities.forEach((city, index) => {
    settled.add(city.tile);
    const misplaced = cityFault(ground, terrain[city.tile]!);
    if (misplaced) findings.add('error', `/cities/${index}/tile`, misplaced, city.tile);
    const fault = traitFault(city, () => isCoastal(map, city.tile, depthAt));
    if (fault) findings.add('error', `/cities/${index}/traits`, fault, city.tile);
  });

  forEachMarked(map.layers.installations, (tile, mask) => {
    const fault = installationFault(ground, terrain[tile]!, mask, settled.has(tile));
    if (fault) findings.add('error', '/layers/installations', fault, tile);
  });
  for (const layer of edgeLayers) {
    forEachMarked(map.layers[layer], (tile) => {
      const fault = edgeFault(ground, terrain[tile]!, terrain[across(map, layer, tile)]);
      if (fault) findings.add('error', `/layers/${layer}`, fault, tile);
    });
  }
}

export function checkFords(map: FlatMap, findings: Findings, weight: Weight): void {
  for (const chain of unfordedRivers(map)) {
    const { layer, tile } = chain[chain.length >> 1]!;
    const message = say(text.noFord, { count: chain.length });
    findings.add(weight, `/layers/${layer}`, { rule: 'GR-1550', message }, tile);
  }
}
