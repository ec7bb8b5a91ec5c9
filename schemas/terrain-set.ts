import { documentHead, idField, nameField } from './document-head.ts';
import { boolean, group, integer, list, optional, table, text, type ValueOf } from './fields.ts';
import { assetKeyPattern, oneLinePattern } from './identifiers.ts';
import { messages, term } from './message.ts';
import { extensionBlock } from './unit.ts';
import { installations, movementClasses, type Installation, type MovementClass } from './world-vocabulary.ts';

/** The six attributes that the rules can read (GR-350). */
export const terrainAttributes = {
  defence: integer(
    term('terrain.defence', 'Defence', 'The ‰ bonus of a surface unit that defends here.'),
    'GR-350',
    0,
    1000,
  ),
  view: integer(term('terrain.view', 'View', 'The elevation of whoever stands here.'), 'GR-350', 0, 3),
  block: integer(
    term('terrain.block', 'Block', 'Hides what lies behind it from an observer whose elevation is lower.'),
    'GR-350',
    0,
    3,
  ),
  sight: integer(term('terrain.sight', 'Sight', 'Adds to the vision of whoever stands here.'), 'GR-350', 0, 3),
  concealment: integer(
    term('terrain.concealment', 'Concealment', 'Shortens the distance from which a unit here is seen.'),
    'GR-350',
    0,
    3,
  ),
  depth: integer(
    term('terrain.depth', 'Depth', '0 is land. More is water, for ships of that draft or less.'),
    'GR-350',
    0,
    3,
  ),
};

/** The highest `foot` cost of land that can hold a city (GR-850) or an Airfield (GR-420). */
export const maxSettledFootCost = 8;

const allows = (name: Installation) => optional(boolean(installations.terms[name], 'MOD-304', { default: true }));

export const terrainField = group(term('terrain', 'Terrain', 'One type of tile.'), 'MOD-302', {
  id: idField(term('terrain.id', 'Id', 'How maps, costs and mixes name it.'), 'MOD-302'),
  name: nameField(term('terrain.name', 'Name', 'What players see.'), 'MOD-302'),
  identity: text(term('terrain.identity', 'Identity', 'One line on what this ground means to a player.'), 'MOD-302', {
    localizable: true,
    pattern: oneLinePattern,
  }),
  family: text(term('terrain.family', 'Family', 'Groups like terrains in palettes. No rule reads it.'), 'MOD-302', {
    minLength: 1,
    default: 'open',
    pattern: oneLinePattern,
  }),
  ...terrainAttributes,
  assetKeys: list(
    term('terrain.assetKeys', 'Art', 'The asset keys that its tiles are drawn from.'),
    'MOD-308',
    text(term('terrain.assetKey', 'Asset key', 'The key of one picture.'), 'MOD-308', {
      pattern: assetKeyPattern,
      refersTo: 'asset',
    }),
    { minItems: 1, maxItems: 64, unique: true },
  ),
  installations: optional(
    group(term('terrain.installations', 'Installations', 'What may be built here. Absent means allowed.'), 'MOD-304', {
      road: allows('road'),
      fort: allows('fort'),
      airfield: allows('airfield'),
    }),
  ),
});

const terrainId = idField(term('terrainSet.terrain', 'Terrain', 'The id of a terrain of the set.'), 'MOD-303', {
  refersTo: 'terrain',
});

const { cannotEnter } = messages('entryCost', {
  /** Stands in place of a movement cost, in a narrow cell. */
  cannotEnter: 'Cannot enter',
});

const entryCost = (name: MovementClass) =>
  optional(integer(movementClasses.terms[name], 'GR-290', 1, 64, { default: 4, whenAbsent: cannotEnter }));

/** An absent cost does not take its default: it means that the class cannot enter (MOD-303). */
export const entryCostsField = group(
  term('terrainSet.entryCosts', 'Entry costs', 'Movement points to enter. A class with no cost cannot enter.'),
  'GR-290',
  {
    foot: entryCost('foot'),
    tracked: entryCost('tracked'),
    wheeled: entryCost('wheeled'),
    naval: entryCost('naval'),
    air: entryCost('air'),
  },
);

export const terrainMixField = group(term('mix', 'Mix', 'A recipe for the land of a generated map.'), 'MOD-307', {
  id: idField(term('mix.id', 'Id', 'How translations name it.'), 'MOD-307'),
  name: nameField(term('mix.name', 'Name', 'What players see at game setup.'), 'MOD-307'),
  shares: table(
    term('mix.shares', 'Shares', 'The per cent of the land that each land terrain gets. They sum to 100.'),
    'MOD-307',
    terrainId,
    integer(term('mix.share', 'Share', 'Per cent of the land.'), 'MOD-307', 0, 100),
  ),
});

export const terrainSetField = group(
  term('terrainSet', 'Terrain set', 'The ground that a game is played on.'),
  'MOD-301',
  {
    ...documentHead('terrainSetId', 'MOD-301'),
    terrains: list(
      term('terrainSet.terrains', 'Terrains', 'Every type of tile, in display order.'),
      'GR-370',
      terrainField,
      {
        minItems: 2,
        maxItems: 256,
        idMember: 'id',
      },
    ),
    movementCosts: table(
      term('terrainSet.movementCosts', 'Movement costs', 'One row of entry costs for each terrain.'),
      'MOD-303',
      terrainId,
      entryCostsField,
    ),
    mixes: list(
      term('terrainSet.mixes', 'Mixes', 'What map generators can be asked for.'),
      'MOD-307',
      terrainMixField,
      {
        minItems: 1,
        maxItems: 64,
        idMember: 'id',
      },
    ),
  },
  { ruledOut: [extensionBlock] },
);

export type Terrain = ValueOf<typeof terrainField>;
export type TerrainSet = ValueOf<typeof terrainSetField>;
