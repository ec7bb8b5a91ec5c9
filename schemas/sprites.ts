import { assetKeyField } from './asset-pack.ts';
import { idField } from './document-head.ts';
import { choice, group, list, table, type ValueOf } from './fields.ts';
import { term } from './message.ts';
import { vocabulary, type NameOf } from './vocabulary.ts';

export const spriteStates = vocabulary('spriteState', 'MOD-430', {
  normal: ['Normal', 'Always holds. It is what shows when no other entry matches.'],
  damaged: ['Damaged', 'It has less than its full hits.'],
  entrenched: ['Entrenched', 'It is a land unit that held still for a whole turn.'],
  embarked: ['Embarked', 'Another unit carries it.'],
  loaded: ['Loaded', 'It carries another unit.'],
  veteran: ['Veteran', 'It has a level of veterancy.'],
  disordered: ['Disordered', 'It has a level of Disorder.'],
  unsupplied: ['Unsupplied', 'It is out of supply.'],
  submerged: ['Submerged', 'It is under water. Only a seat that can see it is told so.'],
});
export type SpriteState = NameOf<typeof spriteStates>;

const entryField = group(term('sprites.entry', 'Sprite entry', 'The picture for some states.'), 'MOD-440', {
  states: list(
    term('sprites.states', 'States', 'All of these must hold.'),
    'MOD-430',
    choice(term('sprites.state', 'State', 'Something that is true of the unit.'), 'MOD-430', spriteStates),
    { minItems: 1, unique: true },
  ),
  asset: assetKeyField(term('sprites.asset', 'Picture', 'The asset key of the picture to show.'), 'MOD-430'),
});
export type SpriteEntry = ValueOf<typeof entryField>;

export const spritesField = table(
  term('sprites', 'Sprites', 'Which picture each unit shows in each state. It never changes how a game plays.'),
  'MOD-430',
  idField(term('sprites.unit', 'Unit', 'The id of a unit of the set.'), 'MOD-430', { refersTo: 'unit' }),
  list(term('sprites.entries', 'Sprite entries', 'The first entry that matches wins.'), 'MOD-440', entryField, {
    maxItems: 256,
  }),
);
export type Sprites = ValueOf<typeof spritesField>;
