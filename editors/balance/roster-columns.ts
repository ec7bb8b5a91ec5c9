import type { Roster } from '#components/charts/roster.ts';
import type { GridColumn } from '#components/grid/grid-column.ts';
import { marginIn } from '#engine/balance/counter-web.ts';
import { noAttack } from '#engine/balance/margin.ts';
import { buildTurns, powerCeilingOf, powerOf } from '#engine/units/industry.ts';
import { titleOf } from '#engine/units/traits.ts';
import { integer } from '#schemas/fields.ts';
import { messages, say, term, verbatim, type Term } from '#schemas/message.ts';
import { unitField, type Unit } from '#schemas/unit.ts';

const text = messages('rosterColumns', {
  /** Heading over the columns of a table of margins, each of which is a unit. */
  defenders: 'Margin when attacking',
  /** Help for one of those columns. */
  margin: 'The margin of each row’s unit when it attacks {name}, in ‰.',
  /** In place of a margin, in a narrow cell. */
  noAttack: 'No attack',
});

const figure = (about: Term, rule: string) => integer(about, rule, 0, Number.MAX_SAFE_INTEGER);

/** Figures that the engine works out from a unit's record. */
export const derivedFigures = [
  {
    name: 'power',
    of: powerOf,
    field: figure(term('figure.power', 'Power', 'Hits times the sum of its best attack and its defence.'), 'US-790'),
  },
  {
    name: 'ceiling',
    of: powerCeilingOf,
    field: figure(
      term('figure.ceiling', 'Power ceiling', 'The most power that a unit of its tier should have.'),
      'US-790',
    ),
  },
  {
    name: 'turns',
    of: buildTurns,
    field: figure(term('figure.turns', 'Build turns', 'In a city of its own tier, at full Integration.'), 'US-780'),
  },
];

const wins = figure(term('figure.wins', 'Beats', 'How many units it beats.'), 'MOD-370');
const losses = figure(term('figure.losses', 'Loses to', 'How many units beat it.'), 'MOD-370');

/** The rows of these tables are places in the roster. */
type Column = GridColumn<number>;

const ofUnit = ({ units }: Roster, name: string, field: Column['field'], of: (unit: Unit) => unknown): Column => ({
  name,
  field,
  value: (place) => of(units[place]!),
});

/** The cost-against-power chart, as a table. */
export function costColumns(roster: Roster): Column[] {
  const { name, cost, buildRequirements } = unitField.members;
  return [
    ofUnit(roster, 'name', name, titleOf),
    ofUnit(roster, 'minIndustry', buildRequirements.members.minIndustry, (unit) => unit.buildRequirements.minIndustry),
    ofUnit(roster, 'cost', cost, (unit) => unit.cost),
    ...derivedFigures.map((each) => ofUnit(roster, each.name, each.field, each.of)),
  ];
}

export const firstMarginColumn = 3;

/** The counter web, as a table. */
export function marginColumns(roster: Roster): Column[] {
  const { web, units, shown } = roster;
  const against = (defender: number): Column => {
    const name = titleOf(units[defender]!);
    const about = { label: verbatim(name), help: say(text.margin, { name }) };
    return {
      name: web.ids[defender]!,
      field: { ...figure(about, 'MOD-370'), whenAbsent: text.noAttack },
      group: text.defenders,
      width: 86,
      value: (attacker) =>
        marginIn(web, attacker, defender) === noAttack ? undefined : marginIn(web, attacker, defender),
    };
  };
  return [
    ofUnit(roster, 'name', unitField.members.name, titleOf),
    { name: 'beats', field: wins, value: (place) => web.wins[place] },
    { name: 'losesTo', field: losses, value: (place) => web.losses[place] },
    ...shown.map(against),
  ];
}
