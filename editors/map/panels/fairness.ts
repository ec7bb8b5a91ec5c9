import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Dices } from 'lucide';
import type { FairnessView } from '#authoring/map/overlays.ts';
import { iconButton } from '#components/base/buttons.ts';
import '#components/base/rule-link.ts';
import { unlessTyping } from '#components/base/unless-typing.ts';
import type { FairnessFault, StartReport, StartRules } from '#engine/map/fairness.ts';
import { parseSeed } from '#engine/random/stream.ts';
import type { IntegerField } from '#schemas/fields.ts';
import { generationField } from '#schemas/generation.ts';
import { seatCountField, seedField } from '#schemas/map.ts';
import { messages, say, term, type Message, type Term } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { labelled, numberBox, valueOf } from '../controls.ts';
import type { MapEditor } from '../map-editor.ts';
import type { RenderPanel } from '../panel-list.ts';
import { verdict } from './verdict.ts';

const text = messages('mapFairness', {
  /** Button beside the seed. */
  reroll: 'Try another seed',
  /** Shown while starts are being picked. */
  working: 'Picking starts…',
  /** The verdict, when no rule is broken. */
  fair: '{fixed, select, true {The map’s own starts meet} other {These starts meet}} every fairness rule.',
  /** The verdict, when some are. */
  unfair:
    '{fixed, select, true {The map’s own starts are not fair.} other {No fair starts were found. These come closest.}}',
  /** Heading of a column. */
  seat: 'Seat',
  /** Button that goes to a seat's start. */
  go: 'Go to seat {seat}',
  /** Button, and its undo step. The starts on show are then always used. */
  fix: 'Keep these starts in the map',
  /** Button, and its undo step. */
  release: 'Let setup pick the starts',
  /** Button, and its undo step. */
  adopt: 'Make it a map for {seats} seats',
});

const columns: readonly [keyof StartReport, Term][] = [
  ['neutrals', term('startReport.neutrals', 'Near', 'Neutral cities near the start.')],
  ['walkable', term('startReport.walkable', 'Walk', 'Neutral cities that it can walk to.')],
  ['land', term('startReport.land', 'Land', 'Land tiles near the start.')],
  ['rivalDistance', term('startReport.rival', 'Rival', 'Tiles to the nearest rival start.')],
  ['landmarks', term('startReport.landmarks', 'L', 'Landmarks to which it is the nearest start.')],
];

function renderResult(editor: MapEditor, { reports, faults, isFixed }: FairnessView) {
  const { t } = editor;
  const row = (report: StartReport, seat: number) =>
    html`<tr>
      <th scope="row">
        <button
          class="quiet link"
          aria-label=${t(text.go, { seat: seat + 1 })}
          @click=${() => editor.goTo(report.tile)}
        >
          <span class="chip" style=${styleMap({ background: seatPalettes[seat]!.background })}></span>${seat + 1}
        </button>
      </th>
      ${columns.map(([name]) => html`<td class="number">${report[name]}</td>`)}
    </tr>`;
  const fault = ({ rule, message }: FairnessFault) =>
    html`<li>${t(message)} <elc-rule-link rule=${rule}></elc-rule-link></li>`;
  const table = html`<table>
    <tr>
      <th scope="col">${t(text.seat)}</th>
      ${columns.map(([, { label, help }]) => html`<th scope="col" class="number"><abbr title=${t(help)}>${t(label)}</abbr></th>`)}
    </tr>
    ${reports.map(row)}
  </table>`;
  return html`<div role="status">
      ${verdict(faults.length === 0, t(faults.length === 0 ? text.fair : text.unfair, { fixed: String(isFixed) }))}
    </div>
    ${reports.length > 0 ? table : nothing}
    <ul class="plain">
      ${faults.map(fault)}
    </ul>`;
}

export const renderFairness: RenderPanel = (editor, { map }) => {
  const { t, desk } = editor;
  const { startRules: rules, fairness } = editor.overlays;
  const box = (name: keyof StartRules, field: IntegerField) =>
    numberBox(
      editor,
      field.label,
      rules[name],
      field,
      (value) => value && desk.update({ startRules: { ...desk.startRules, [name]: value } }),
    );
  const setSeed = (typed: string) => desk.update({ startSeed: String(parseSeed(typed.trim()) ?? desk.startSeed) });
  const seed = html`<input
    inputmode="numeric"
    .value=${unlessTyping(desk.startSeed)}
    @change=${(event: Event) => setSeed(valueOf(event))}
  />`;
  const action = (label: Message, members: Partial<typeof map>) =>
    html`<button ?disabled=${editor.readOnly} @click=${() => editor.run(label, (work) => work.update(members))}>
      ${t(label)}
    </button>`;
  const { seats } = rules;
  const canFix = fairness && !fairness.isFixed && fairness.starts.length === seats;
  return html`<div class="pair">
      ${box('seats', seatCountField)}${box('startCities', generationField.members.startCities)}
      ${box('minStartSeparation', generationField.members.minStartSeparation)}
      <div class="row seed">
        ${labelled(editor, seedField.label, seed)}${iconButton(Dices, t(text.reroll), () => setSeed(String(Math.floor(Math.random() * 1e5))))}
      </div>
    </div>
    ${fairness ? renderResult(editor, fairness) : html`<p class="muted" role="status">${t(text.working)}</p>`}
    ${seats === map.seatCount ? nothing : action(say(text.adopt, { seats }), { seatCount: seats })}
    ${canFix ? action(text.fix, { starts: fairness.starts, seatCount: seats }) : nothing}
    ${map.starts ? action(text.release, { starts: undefined }) : nothing}`;
};
