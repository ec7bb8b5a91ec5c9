import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Crown, Plus, Trash2, X } from 'lucide';
import { TileSet } from '#authoring/map/tile-set.ts';
import { knownTiles } from '#authoring/scenario/knowledge.ts';
import { seatsOf, unitsOf } from '#authoring/scenario/layer.ts';
import {
  addSeat,
  changeSeat,
  giveCity,
  makeSeatCity,
  paintKnowledge,
  removeSeat,
} from '#authoring/scenario/seat-edits.ts';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import { changeLabel, type FormChange } from '#components/form/form.ts';
import { cityAt } from '#engine/map/city-table.ts';
import { withChanges } from '#schemas/json.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { seatField, type Seat } from '#schemas/scenario.ts';
import { boxUntilLeft, valueOf } from '../map/controls.ts';
import type { MapEditor } from '../map/map-editor.ts';
import type { RenderPanel } from '../map/panel-list.ts';
import { renderSeatChooser } from './palettes.ts';

const text = messages('scenarioSeats', {
  /** Button, and its undo step. */
  add: 'Add a seat',
  /** Button, and its undo step. {name} is a seat's name. */
  remove: 'Remove {name}',
  /** Sums up a seat. */
  counts:
    '{cities, plural, one {# city} other {# cities}}, {units, plural, one {# unit} other {# units}}, {tiles, plural, one {# known tile} other {# known tiles}}',
  /** Button, when a seat has no city. */
  useTool: 'Give it a city with the Seat tool',
  /** Button beside a city, and its undo step. A Seat, with a capital S, is a seat's capital city. */
  makeSeat: 'Make {name} the Seat',
  /** Button beside a city, and its undo step. */
  release: 'Make {name} neutral',
  /** Button, and its undo step. It works on the selection, if there is one. */
  know: 'Know {selected, select, true {the selection} other {the whole map}}',
  /** Button, and its undo step. It works on the selection, if there is one. */
  forget: 'Forget {selected, select, true {the selection} other {every tile}}',
  /** After a list that was cut short. */
  more: 'and {count, number} more',
});

const editable = ['name', 'playedBy', 'background', 'foreground', 'industryCap', 'startingWorks', 'charter'];
const MOST_LISTED = 50;

function renderForm(editor: MapEditor, seat: Seat, index: number) {
  const change = ({ label, changes }: FormChange) =>
    editor.run(label, changeSeat(index, withChanges(seat, changes) as Seat));
  const controlFor = (slot: Slot) => {
    const { field, pointer } = slot;
    const set = (value: unknown) => change({ label: changeLabel(field), changes: [{ pointer, value }] });
    if (!pointer.endsWith('ground')) return boxUntilLeft(editor, slot, set);
    return html`<input
      id=${pointer}
      type="color"
      ?disabled=${editor.readOnly}
      .value=${String(slot.value)}
      @change=${(event: Event) => set(valueOf(event))}
    />`;
  };
  const at = `/seats/${index}`;
  const problems = editor
    .problemsIn(editor.item.path)
    .flatMap((each) =>
      each.pointer.startsWith(`${at}/`) ? { ...each, pointer: each.pointer.slice(at.length), fix: undefined } : [],
    );
  return html`<elc-form
    .field=${seatField}
    .value=${seat}
    .only=${editable}
    .problems=${problems}
    .readOnly=${editor.readOnly}
    .controlFor=${controlFor}
    @elc-change=${({ detail }: CustomEvent<FormChange>) => change(detail)}
  ></elc-form>`;
}

function renderCities(editor: MapEditor, { cities, capital }: Seat) {
  const { t, readOnly } = editor;
  if (cities.length === 0)
    return html`<button ?disabled=${readOnly} @click=${() => editor.useTool('seat')}>${t(text.useTool)}</button>`;
  const row = (tile: number) => {
    const { name } = cityAt(editor.canvas!.map, tile)!;
    const [crown, release] = [say(text.makeSeat, { name }), say(text.release, { name })];
    return html`<li class="row">
      <button class="quiet link grow" @click=${() => editor.goTo(tile)}>${name}</button>
      <button
        class="quiet square"
        aria-label=${t(crown)}
        title=${t(crown)}
        aria-pressed=${tile === capital}
        ?disabled=${readOnly}
        @click=${() => editor.run(crown, makeSeatCity(tile))}
      >
        ${icon(Crown)}
      </button>
      ${iconButton(X, t(release), () => editor.run(release, giveCity(tile, undefined)), readOnly)}
    </li>`;
  };
  return html`<ul class="plain" aria-label=${t(seatField.members.cities.label)}>
    ${cities.slice(0, MOST_LISTED).map(row)}
    ${cities.length > MOST_LISTED ? html`<li class="muted">${t(text.more, { count: cities.length - MOST_LISTED })}</li>` : nothing}
  </ul>`;
}

export const renderSeats: RenderPanel = (editor, context) => {
  const { t, readOnly } = editor;
  const { map, selection, settings } = context;
  const seats = seatsOf(map);
  const index = settings.seat;
  const seat = seats[index]!;
  const add = () => editor.run(text.add, addSeat(t)) && editor.desk.choose({ seat: seats.length });
  const removal = say(text.remove, { name: seat.name });
  const knowledgeButton = (name: 'know' | 'forget') => {
    const label = say(text[name], { selected: String(selection !== undefined) });
    const paint = () => editor.run(label, paintKnowledge(selection ?? TileSet.all(map), index, name === 'forget'));
    return html`<button ?disabled=${readOnly || (name === 'forget' && !seat.known)} @click=${paint}>
      ${t(label)}
    </button>`;
  };
  const units = unitsOf(map).filter((unit) => unit.seat === index).length;
  return html`${renderSeatChooser(editor, context)} ${keyed(index, renderForm(editor, seat, index))}
    <p class="muted">${t(text.counts, { cities: seat.cities.length, units, tiles: knownTiles(map, seat).size })}</p>
    ${renderCities(editor, seat)}
    <div class="row wrap">${knowledgeButton('know')}${knowledgeButton('forget')}</div>
    <div class="row wrap">
      <button ?disabled=${readOnly || seats.length >= MAX_SEATS} @click=${add}>${icon(Plus)}${t(text.add)}</button>
      <button
        class="danger"
        ?disabled=${readOnly || seats.length <= 2}
        @click=${() => editor.run(removal, removeSeat(index))}
      >
        ${icon(Trash2)}<span class="clip">${t(removal)}</span>
      </button>
    </div>`;
};
