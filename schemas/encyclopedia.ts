import { idField, proseField } from './document-head.ts';
import { group, list, optional, table, type ValueOf } from './fields.ts';
import { term } from './message.ts';

const unitId = idField(term('encyclopedia.unit', 'Unit', 'The id of a unit of the set.'), 'MOD-295', {
  refersTo: 'unit',
});
const units = { maxItems: 2000, unique: true } as const;

export const encyclopediaEntryField = group(
  term('encyclopedia.entry', 'Card', 'What the author says of one unit.'),
  'MOD-295',
  {
    summary: optional(
      proseField(term('encyclopedia.summary', 'Summary', 'How the unit plays, in a sentence or two.'), 'MOD-295'),
    ),
    beats: optional(
      list(term('encyclopedia.beats', 'Beats', 'The units that it is good against.'), 'MOD-295', unitId, units),
    ),
    losesTo: optional(
      list(term('encyclopedia.losesTo', 'Loses to', 'The units that are good against it.'), 'MOD-295', unitId, units),
    ),
    tips: optional(
      list(
        term('encyclopedia.tips', 'Tips', 'Advice for a player who builds it or meets it.'),
        'MOD-295',
        proseField(term('encyclopedia.tip', 'Tip', 'One piece of advice.'), 'MOD-295'),
        { maxItems: 20 },
      ),
    ),
  },
);

export const encyclopediaField = table(
  term('encyclopedia', 'Encyclopedia', 'Authored cards for the units of a set. It never changes how a game plays.'),
  'MOD-295',
  unitId,
  encyclopediaEntryField,
);

export type Encyclopedia = ValueOf<typeof encyclopediaField>;
