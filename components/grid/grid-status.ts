import { html, nothing } from 'lit';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Field } from '#schemas/fields.ts';
import type { ElcElement } from '../base/elc-element.ts';
import '../base/rule-link.ts';
import { severityIcon } from '../problems/severity.ts';
import type { GridModel } from './grid-model.ts';

const text = messages('grid.status', {
  /** Under a spreadsheet, about the cursor's column. {help} is a whole sentence. */
  range: '{field}, {min} to {max}. {help}',
  /** As above, for a column whose empty cell has a meaning, such as “Cannot enter”. */
  rangeOrAbsent: '{field}, {min} to {max}. Press Delete for “{absent}”. {help}',
  /** As above, for a column that lists names. */
  names: '{field}, any of: {names}. {help}',
  /** As above, for any other column. */
  plain: '{field}. {help}',
  /** Under a spreadsheet, about the selected numbers. */
  sum: 'Sum {sum, number} · Average {average, number, ::.#} · {count, plural, one {# number} other {# numbers}}',
  /** Under a spreadsheet. */
  rows: '{count, plural, one {# row} other {# rows}}',
  /** Under a filtered spreadsheet. */
  someRows: '{shown, number} of {count, plural, one {# row} other {# rows}}',
});

/** The last gesture's outcome, which shows until the cursor moves. */
export interface Outcome {
  readonly message: Message;
  /** Present on a refusal. */
  readonly rule?: string;
}

const summedAtMost = 20_000;

function helpOf(field: Field): Message {
  const about = { field: field.label, help: field.help };
  if (field.kind === 'integer' && field.max < Number.MAX_SAFE_INTEGER) {
    const args = { ...about, min: field.min, max: field.max };
    return field.whenAbsent ? say(text.rangeOrAbsent, { ...args, absent: field.whenAbsent }) : say(text.range, args);
  }
  const named = field.kind === 'list' ? field.item : field;
  if (field.kind === 'choice' || !('vocabulary' in named)) return say(text.plain, about);
  return say(text.names, {
    ...about,
    names: named.vocabulary.names.map((name) => named.vocabulary.terms[name]!.label),
  });
}

function tally(model: GridModel): Message {
  const cells = model.selectedCount <= summedAtMost ? model.selected.flat().map((at) => model.cellAt(at)) : [];
  const numbers = cells.filter((cell) => typeof cell === 'number');
  const sum = numbers.reduce((total, number) => total + number, 0);
  if (numbers.length > 1) return say(text.sum, { sum, average: sum / numbers.length, count: numbers.length });
  const [shown, count] = [model.order.length, model.rows.length];
  return say(shown === count ? text.rows : text.someRows, { shown, count });
}

/** The line under the grid: an outcome, or else the cursor's problem, or else its column's help and rule. */
export function gridStatus({ t }: ElcElement, model: GridModel, outcome: Outcome | undefined) {
  const field = model.columns[model.view.cursor.column]?.field;
  const problem = model.problemAt(model.view.cursor);
  const news = outcome ?? problem;
  const severity = outcome ? outcome.rule && 'error' : problem?.severity;
  const rule = news ? news.rule : field?.rule;
  return html`<footer class="row">
    <span role="status" class="row ${severity ?? ''}"
      >${severity ? severityIcon(severity) : nothing}${news && t(news.message)}</span
    >
    ${news || !field ? nothing : html`<span class="muted clip">${t(helpOf(field))}</span>`}
    ${rule ? html`<elc-rule-link rule=${rule}></elc-rule-link>` : nothing}
    <span class="tally muted">${t(tally(model))}</span>
  </footer>`;
}
