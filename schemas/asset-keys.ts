import { defaultCityBands } from './asset-pack.ts';
import type { Terrain } from './terrain-set.ts';
import { unitClasses, type UnitClass } from './unit-vocabulary.ts';
import { vocabulary, type NameOf } from './vocabulary.ts';
import { industryLevels } from './world-vocabulary.ts';

/** Rises when keys are added. No key is ever required, so an older pack keeps loading (MOD-460). */
export const assetKeysVersion = 1;

export const assetGroups = vocabulary('assetGroup', 'MOD-460', {
  terrain: ['Terrain', 'The ground of a tile. One picture is enough: its edges are cut from it.'],
  terrainDetail: ['Terrain details', 'Edges, and what stands on the ground, such as trees and peaks.'],
  shore: ['Shore', 'The beach and surf beneath every coast.'],
  river: ['Rivers', 'Centred on the corner where four tiles meet, with an arm along each edge that has a River.'],
  crossing: ['Fords and Bridges', 'Centred on the edge between two tiles.'],
  road: ['Roads', 'A hub, a spoke towards each neighbour, and a joint across each corner.'],
  installation: ['Forts and Airfields', 'Drawn over the ground of a tile.'],
  city: ['Cities', 'One picture for each Industry level and Integration band.'],
  marker: ['Markers', 'Signs that are drawn over tiles, cities and units.'],
  unit: ['Units', 'The picture of a unit that has no sprite entry.'],
  glyph: ['Class glyphs', 'Stands in for any unit of the class that has no picture.'],
  unitSound: ['Unit sounds', 'Played when a unit attacks, is defeated or moves.'],
  classSound: ['Class sounds', 'Played for any unit of the class that has no sound of its own.'],
  interfaceSound: ['Interface sounds', 'Played on events of the game.'],
});
export type AssetGroup = NameOf<typeof assetGroups>;

export const sides = ['n', 'e', 's', 'w'] as const;
export const diagonals = ['ne', 'se', 'sw', 'nw'] as const;

/**
 * The outline of a patch of terrain. Each piece is centred on the corner where four tiles meet: `edge_n` is the
 * patch's northern edge, `corner_ne` its north-eastern tip, and `inner_ne` a notch that opens to the north-east.
 */
export const edgePieces = [
  ...sides.map((side) => `edge_${side}` as const),
  ...diagonals.map((diagonal) => `corner_${diagonal}` as const),
  ...diagonals.map((diagonal) => `inner_${diagonal}` as const),
];
export type EdgePiece = (typeof edgePieces)[number];

export const shoreStem = 'map.shore';

/** `arms` is a mask in the order of `sides`: 1 north, 2 east, 4 south, 8 west. */
export const riverKey = (arms: number): string => `river.${sides.filter((_, bit) => arms & (1 << bit)).join('')}`;

/** A key and the keys of its variants. The map picks among those that exist, by the tile's position. */
export const withVariants = (key: string): string[] => [key, ...[2, 3, 4, 5, 6, 7, 8].map((n) => `${key}_${n}`)];

/** What a terrain's edge and detail keys start with: its first key, less `.base`. */
export const terrainStem = ({ id, assetKeys }: Pick<Terrain, 'id' | 'assetKeys'>): string =>
  (assetKeys[0] ?? id).replace(/\.base$/, '');

export const markerNames = [
  'landmark',
  'capital',
  'seat',
  'start',
  'target',
  'battle',
  'problem',
  'garrisoned',
  'besieged',
  'unrest',
  'entrenched',
  'veteran',
  'disordered',
  'unsupplied',
  'loaded',
] as const;
export type MarkerName = (typeof markerNames)[number];
export const markerKey = (name: MarkerName): string => `marker.${name}`;

/** `industry` counts from 1, and `band` is the id of an Integration band: `city.foundry.raw` (MOD-450). */
export const cityKey = (industry: number, band: string): string => `city.${industryLevels.names[industry - 1]}.${band}`;

export const unitKey = (unitId: string): string => `unit.${unitId}`;
export const glyphKey = (unitClass: UnitClass): string => `glyph.${unitClass}`;

export const unitSoundEvents = ['attack', 'defeat', 'move'] as const;
export type UnitSoundEvent = (typeof unitSoundEvents)[number];
export const unitSoundKey = (unitId: string, event: UnitSoundEvent): string => `${unitKey(unitId)}.${event}`;
export const classSoundKey = (unitClass: UnitClass, event: UnitSoundEvent): string => `class.${unitClass}.${event}`;

export const interfaceSounds = ['select', 'order', 'refuse', 'turn', 'built', 'capture', 'victory', 'defeat'] as const;
export type InterfaceSound = (typeof interfaceSounds)[number];
export const interfaceSoundKey = (name: InterfaceSound): string => `ui.${name}`;

export interface RegisteredKey {
  readonly key: string;
  readonly group: AssetGroup;
  readonly kind: 'image' | 'sound';
  /** Whether it takes a seat's colours, and so may have a tint mask. */
  readonly tinted: boolean;
  /** Variants and terrain details: a pack that lacks them still covers its group. */
  readonly extra: boolean;
}

/** What the open-ended groups are listed for. */
export interface KeySubjects {
  readonly terrains?: readonly Pick<Terrain, 'id' | 'assetKeys'>[];
  readonly unitIds?: readonly string[];
  readonly cityBands?: readonly { readonly id: string }[];
}

const countTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const variantsOf = (keys: readonly string[]) => keys.flatMap((key) => withVariants(key).slice(1));

/** Every key that the game draws or plays, in display order. */
export function registeredKeys({
  terrains = [],
  unitIds = [],
  cityBands = defaultCityBands,
}: KeySubjects = {}): RegisteredKey[] {
  const entries = new Map<string, RegisteredKey>();
  const add = (group: AssetGroup, keys: readonly string[], extras: readonly string[] = []) => {
    const kind = group.endsWith('Sound') ? 'sound' : 'image';
    const tinted = ['city', 'marker', 'unit', 'glyph'].includes(group);
    [...keys, ...extras].forEach((key, index) => {
      if (!entries.has(key)) entries.set(key, { key, group, kind, tinted, extra: index >= keys.length });
    });
  };
  const addWithVariants = (group: AssetGroup, keys: readonly string[]) => add(group, keys, variantsOf(keys));

  for (const terrain of terrains) {
    addWithVariants('terrain', terrain.assetKeys.slice(0, 1));
    add('terrain', terrain.assetKeys);
  }
  const details = [...edgePieces, 'top', 'between'];
  for (const stem of terrains.map(terrainStem)) {
    add('terrainDetail', [], details.map((piece) => `${stem}.${piece}`).flatMap(withVariants));
  }
  addWithVariants(
    'shore',
    edgePieces.map((piece) => `${shoreStem}.${piece}`),
  );
  addWithVariants('river', [...countTo(15).map(riverKey), ...diagonals.map((way) => `river.mouth_${way}`)]);
  addWithVariants('crossing', ['ford.ew', 'ford.ns', 'bridge.ew', 'bridge.ns']);
  addWithVariants(
    'road',
    ['hub', ...sides, ...diagonals, 'joint_ne', 'joint_nw'].map((part) => `road.${part}`),
  );
  addWithVariants('installation', ['installation.fort', 'installation.airfield']);
  for (const industry of countTo(industryLevels.names.length)) {
    add(
      'city',
      cityBands.map((band) => cityKey(industry, band.id)),
    );
  }
  add('marker', markerNames.map(markerKey));
  add('unit', unitIds.map(unitKey));
  add('glyph', unitClasses.names.map(glyphKey));
  add(
    'unitSound',
    unitIds.flatMap((id) => unitSoundEvents.map((event) => unitSoundKey(id, event))),
  );
  add(
    'classSound',
    unitClasses.names.flatMap((name) => unitSoundEvents.map((event) => classSoundKey(name, event))),
  );
  add('interfaceSound', interfaceSounds.map(interfaceSoundKey));
  return [...entries.values()];
}
