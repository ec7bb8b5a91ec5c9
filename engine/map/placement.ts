import { installationBits } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { installations } from '#schemas/world-vocabulary.ts';
import { maxSettledFootCost } from '#schemas/terrain-set.ts';
import type { Ground } from './ground.ts';

const text = messages('map.placement', {
  /** Why a city cannot stand on a tile. {terrain} is a terrain's name. */
  city: 'A city cannot stand on {terrain}: it needs land whose foot cost is {cost} or less.',
  /** Why a Road, Fort or Airfield cannot stand on a tile. */
  inCity: '{installation} cannot stand in a city.',
  /** Why a Road, Fort or Airfield cannot stand on a tile. {terrain} is a terrain's name. */
  onTerrain: '{installation} cannot stand on {terrain}.',
  /** Why a River, Ford or Bridge cannot lie on an edge. */
  edge: 'A River, Ford or Bridge lies between two land tiles.',
});

/** Terrains are given as values of the terrain layer. One that the set lacks is reported once, not for each thing on it. */
export function cityFault(ground: Ground, terrain: number): Refusal | undefined {
  const name = ground.terrains[terrain]?.name;
  if (name === undefined || ground.holdsCity[terrain]) return undefined;
  return new Refusal('GR-850', say(text.city, { terrain: name, cost: maxSettledFootCost }));
}

export function installationFault(ground: Ground, terrain: number, mask: number, inCity: boolean): Refusal | undefined {
  const barred = inCity ? mask : mask & ~ground.allows[terrain]!;
  const name = ground.terrains[terrain]?.name;
  if (barred === 0 || name === undefined) return undefined;
  const installation = installations.terms[installations.names.find((each) => barred & installationBits[each])!].label;
  return new Refusal('GR-420', say(inCity ? text.inCity : text.onTerrain, { installation, terrain: name }));
}

/** `far` is undefined along a side of the map that does not wrap. */
export function edgeFault(ground: Ground, near: number, far: number | undefined): Refusal | undefined {
  const isInland = far !== undefined && ground.depth[near] === 0 && ground.depth[far] === 0;
  return isInland ? undefined : new Refusal('GR-450', text.edge);
}
