import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { Trash2 } from 'lucide';
import type { Canvas } from '#authoring/map/work.ts';
import { seatsOf, stacksOf, unitsOf } from '#authoring/scenario/layer.ts';
import {
  carriersFor,
  changeUnit,
  definitionOf,
  nameOfUnit,
  placeUnit,
  removeUnit,
} from '#authoring/scenario/unit-edits.ts';
import '#components/art/sprite.ts';
import { icon } from '#components/base/icon.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import { changeLabel } from '#components/form/form.ts';
import { pointOf } from '#engine/map/grid.ts';
import { canCarry } from '#engine/units/traits.ts';
import { withChanges } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { placedUnitField, type ScenarioUnit } from '#schemas/scenario.ts';
import { boxUntilLeft, select } from '../map/controls.ts';
import type { MapEditor } from '../map/map-editor.ts';
import type { RenderPanel } from '../map/panel-list.ts';
import { coloursOf } from './looks.ts';

const text = messages('scenarioUnits', {
  /** Shown when no tile with units is chosen. */
  none: 'Place a unit with the Unit tool. With “Inspect units”, click a tile to edit its units here.',
  /** Button under that. */
  useTool: 'Use the Unit tool',
  /** Heading over the units of one tile. */
  at: '{count, plural, one {# unit} other {# units}} at {x}, {y}',
  /** Button that goes back to the list of every unit. */
  all: 'All units',
  /** The choice of no carrier. */
  ashore: 'None',
  /** One of several carriers on a tile. {number} is its place in the list above. */
  numbered: '{number}. {name}',
  /** Names the choice of a unit to put aboard a carrier, and that undo step. */
  load: 'Add cargo',
  /** Button, and its undo step. */
  remove: 'Remove {name}',
  /** Under a placed unit. {type} is an id. */
  missing: 'The unit set has no “{type}”, so a game will leave this unit out. Choose another unit, or remove it.',
  /** After a list that was cut short. */
  more: 'and {count, number} more',
});

const editable = ['type', 'seat', 'carrier', 'name', 'hits', 'veterancy'];
const MOST_LISTED = 100;

type Choices = readonly (readonly [value: string | number | undefined, words: string])[];

function renderRow(editor: MapEditor, canvas: Canvas, index: number, isChosen = false) {
  const unit = unitsOf(canvas.map)[index]!;
  const seat = seatsOf(canvas.map)[unit.seat]!;
  return html`<li class=${unit.carrier === undefined ? 'row' : 'row cargo'}>
    <button class="quiet swatch grow" aria-pressed=${isChosen} @click=${() => editor.inspectUnit(index)}>
      <elc-sprite
        .scope=${editor.artScope}
        .unit=${definitionOf(canvas, unit.type)}
        .tint=${coloursOf(seat)}
      ></elc-sprite>
      <span class="clip grow">${nameOfUnit(canvas, unit)}</span><span class="clip muted">${seat.name}</span>
    </button>
  </li>`;
}

/** Each carrier, and then its cargo. */
function inListOrder(units: readonly ScenarioUnit[], indexes: readonly number[]): number[] {
  const group = (index: number) => units[index]!.carrier ?? index;
  const isCargo = (index: number) => Number(group(index) !== index);
  return indexes.toSorted((a, b) => group(a) - group(b) || isCargo(a) - isCargo(b));
}

function choicesFor(editor: MapEditor, canvas: Canvas, index: number, pointer: string): Choices | undefined {
  const units = unitsOf(canvas.map);
  const unit = units[index]!;
  if (pointer === '/seat') return seatsOf(canvas.map).map(({ name }, seat) => [seat, name]);
  if (pointer === '/type') {
    const kinds = canvas.unitSet?.units.map(({ id, name }) => [id, name] as const) ?? [];
    return definitionOf(canvas, unit.type) ? kinds : [[unit.type, unit.type], ...kinds];
  }
  if (pointer !== '/carrier') return undefined;
  const listed = inListOrder(units, stacksOf(units).get(unit.tile)!);
  const offered = new Set([unit.carrier, ...carriersFor(canvas, index, unit)]);
  const named = (each: number, place: number) =>
    [each, editor.t(text.numbered, { number: place + 1, name: nameOfUnit(canvas, units[each]!) })] as const;
  return [[undefined, editor.t(text.ashore)], ...listed.map(named).filter(([each]) => offered.has(each))];
}

function renderForm(editor: MapEditor, canvas: Canvas, index: number) {
  const unit = unitsOf(canvas.map)[index]!;
  const controlFor = (slot: Slot) => {
    const { field, pointer } = slot;
    const set = (value: unknown) => {
      editor.run(changeLabel(field), changeUnit(index, withChanges(unit, [{ pointer, value }]) as ScenarioUnit));
      editor.requestUpdate();
    };
    const choices = choicesFor(editor, canvas, index, pointer);
    const whenEmpty = { '/hits': definitionOf(canvas, unit.type)?.hits, '/veterancy': 0 }[pointer];
    if (!choices) return boxUntilLeft(editor, slot, set, whenEmpty);
    return html`<select
      id=${pointer}
      ?disabled=${editor.readOnly}
      @change=${({ target }: Event) => set(choices[(target as HTMLSelectElement).selectedIndex]![0])}
    >
      ${choices.map(([value, words]) => html`<option .selected=${live(value === slot.value)}>${words}</option>`)}
    </select>`;
  };
  return html`<elc-form
    .field=${placedUnitField}
    .value=${unit}
    .only=${editable}
    .readOnly=${editor.readOnly}
    .controlFor=${controlFor}
  ></elc-form>`;
}

function renderLoading(editor: MapEditor, canvas: Canvas, carrier: number) {
  const { type, seat, tile } = unitsOf(canvas.map)[carrier]!;
  const kind = definitionOf(canvas, type);
  const loads = kind && canvas.unitSet?.units.filter((each) => canCarry(kind, each));
  if (!loads?.length || editor.readOnly) return nothing;
  const load = (id: string) => {
    editor.run(text.load, placeUnit({ type: id, seat, tile, carrier }));
    editor.requestUpdate();
  };
  const label = editor.t(text.load);
  return select([['', label], ...loads.map(({ id, name }) => [id, name] as const)], '', load, label);
}

function renderAll(editor: MapEditor, canvas: Canvas) {
  const { t } = editor;
  const units = unitsOf(canvas.map);
  const listed = inListOrder(units, [...units.keys()]).slice(0, MOST_LISTED);
  return html`<p class="muted">${t(text.none)}</p>
    ${editor.readOnly || editor.desk.tool === 'unit' ? nothing : html`<button @click=${() => editor.useTool('unit')}>${t(text.useTool)}</button>`}
    <ul class="plain">
      ${listed.map((index) => renderRow(editor, canvas, index))}
      ${units.length > MOST_LISTED ? html`<li class="muted">${t(text.more, { count: units.length - MOST_LISTED })}</li>` : nothing}
    </ul>`;
}

export const renderUnits: RenderPanel = (editor, canvas) => {
  const { t, desk } = editor;
  const units = unitsOf(canvas.map);
  const stack = stacksOf(units).get(desk.stack ?? -1);
  if (!stack) return renderAll(editor, canvas);
  const chosen = stack.find((index) => index === desk.unit) ?? stack.at(-1)!;
  const unit = units[chosen]!;
  const removal = say(text.remove, { name: nameOfUnit(canvas, unit) });
  return html`<div class="row">
      <span class="grow muted">${t(text.at, { count: stack.length, ...pointOf(canvas.map, unit.tile) })}</span>
      <button class="quiet" @click=${() => desk.update({ stack: undefined })}>${t(text.all)}</button>
    </div>
    <ol class="plain">
      ${inListOrder(units, stack).map((index) => renderRow(editor, canvas, index, index === chosen))}
    </ol>
    ${definitionOf(canvas, unit.type) ? nothing : html`<p class="warning">${t(text.missing, { type: unit.type })}</p>`}
    ${keyed(chosen, renderForm(editor, canvas, chosen))} ${renderLoading(editor, canvas, unit.carrier ?? chosen)}
    <div class="row">
      <button class="danger" ?disabled=${editor.readOnly} @click=${() => editor.run(removal, removeUnit(chosen))}>
        ${icon(Trash2)}<span class="clip">${t(removal)}</span>
      </button>
    </div>`;
};
