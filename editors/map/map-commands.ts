import { html } from 'lit';
import {
  Building2,
  Droplets,
  FileImage,
  FileOutput,
  Flag,
  FlipHorizontal2,
  Footprints,
  LandPlot,
  Scaling,
  Type,
  Users,
} from 'lucide';
import { defaultScale, largestScale } from '#authoring/map/convert/scale.ts';
import { resize, sizeFault, type Margins } from '#authoring/map/resize.ts';
import { describeSymmetry, symmetries, type Symmetry } from '#authoring/map/symmetry.ts';
import { describeLosses, perform } from '#authoring/map/work.ts';
import { ask } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { MAX_SIDE } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { checkbox, labelled, numberBox, optionsOf, select, terrainOptions } from './controls.ts';
import type { MapEditor } from './map-editor.ts';
import type { MapItemView } from './map-item-view.ts';
import type { JobName } from './map.worker.ts';
import { sizeNotes } from './size-notes.ts';

const text = messages('mapCommands', {
  /** Heading of some commands. */
  group: 'Map',
  /** A command, its dialog and its undo step. */
  resize: 'Add or remove rows and columns',
  /** In that dialog. */
  resizeHint: 'A negative number removes them.',
  /** Label of a number box. */
  north: 'North',
  /** Label of a number box. */
  east: 'East',
  /** Label of a number box. */
  south: 'South',
  /** Label of a number box. */
  west: 'West',
  /** Label of a choice of terrain. */
  fill: 'New tiles',
  /** Main button of a dialog. */
  apply: 'Apply',
  /** A command, its dialog and its undo step. */
  symmetry: 'Make the map symmetric',
  /** Label of a choice in that dialog. */
  kind: 'Symmetry',
  /** A checkbox in that dialog. */
  keepEast: 'Keep the east, and not the west',
  /** A checkbox in that dialog. */
  keepSouth: 'Keep the south, and not the north',
  /** A command, and its undo step. */
  depths: 'Assign water depths',
  /** A command, and its undo step. */
  fords: 'Give long Rivers a Ford',
  /** A command, and its undo step. */
  cities: 'Scatter cities',
  /** A command, and its undo step. */
  names: 'Name the cities afresh',
  /** A command, and its undo step. */
  regions: 'Propose Regions',
  /** A command, and its undo step. */
  landmarks: 'Propose Landmarks',
  /** A command. */
  scenario: 'Make a scenario from this map',
  /** A command. */
  png: 'Export a picture (PNG)',
  /** A command. */
  tmx: 'Export for Tiled (TMX)',
  /** A command. */
  json: 'Export for Tiled (JSON)',
  /** Label of a number box. */
  scale: 'Pixels to a tile',
  /** Under that box. */
  pictureSize: 'The picture will be {width} × {height} pixels. Cities, Roads and Rivers show from 4 pixels to a tile.',
  /** Main button of that dialog. */
  export: 'Export',
});

export async function askToResize(host: MapItemView): Promise<void> {
  const canvas = host.canvas!;
  const { width, height } = canvas.map;
  let margins: Margins = { north: 0, east: 0, south: 0, west: 0 };
  let fill = host.desk.settings(canvas).fillTerrain;
  const size = () => ({ width: width + margins.west + margins.east, height: height + margins.north + margins.south });
  const body = (refresh: () => void) => {
    const box = (side: keyof Margins) =>
      numberBox(host, text[side], margins[side], { min: -MAX_SIDE, max: MAX_SIDE }, (value) => {
        margins = { ...margins, [side]: value };
        refresh();
      });
    const isShrinking = Object.values(margins).some((margin) => margin < 0);
    const result = isShrinking ? perform(canvas, resize(margins, fill)) : undefined;
    const losses = result && !(result instanceof Refusal) && describeLosses(result.losses, 'ahead');
    return html`<div class="stack">
      <p class="muted">${host.t(text.resizeHint)}</p>
      <div class="pair">${box('north')}${box('south')}${box('west')}${box('east')}</div>
      ${labelled(
        host,
        text.fill,
        select(terrainOptions(canvas.set), fill, (id) => (fill = id)),
      )}
      ${sizeNotes(host, size(), losses ? [losses] : [])}
    </div>`;
  };
  const blocked = () => sizeFault(size().width, size().height) !== undefined;
  if (await ask(host, { heading: text.resize, confirm: text.apply, body, blocked }))
    host.run(text.resize, resize(margins, fill));
}

async function askForSymmetry(editor: MapEditor): Promise<void> {
  const { map, settings } = editor.context!;
  let symmetry: Symmetry = settings.symmetry === 'none' ? 'horizontal' : settings.symmetry;
  const kept = { east: false, south: false };
  const body = (refresh: () => void) => {
    const choose = (name: Symmetry) => {
      symmetry = name;
      refresh();
    };
    const hasSides = symmetry === 'horizontal' || symmetry === 'quad';
    return html`<div class="stack">
      ${labelled(editor, text.kind, select(optionsOf(editor, symmetries).slice(1), symmetry, choose))}
      <div role="status">${describeSymmetry(map, symmetry).map((message) => html`<p>${editor.t(message)}</p>`)}</div>
      ${hasSides ? checkbox(editor, text.keepEast, kept.east, (east) => (kept.east = east)) : undefined}
      ${symmetry === 'horizontal' ? undefined : checkbox(editor, text.keepSouth, kept.south, (south) => (kept.south = south))}
    </div>`;
  };
  if (await ask(editor, { heading: text.symmetry, confirm: text.apply, body }))
    await editor.jobs.edit(text.symmetry, 'symmetry', { symmetry, kept });
}

async function exportPicture(editor: MapEditor): Promise<void> {
  const { map } = editor.context!;
  let scale = defaultScale(map);
  const body = (refresh: () => void) => {
    const change = (value: number) => {
      scale = value;
      refresh();
    };
    return html`<div class="stack">
      ${numberBox(editor, text.scale, scale, { min: 1, max: largestScale(map) }, change)}
      <p class="muted">
        ${scale ? editor.t(text.pictureSize, { width: map.width * scale, height: map.height * scale }) : undefined}
      </p>
    </div>`;
  };
  if (!(await ask(editor, { heading: text.png, confirm: text.export, body, blocked: () => !scale }))) return;
  const bytes = await editor.jobs.run(text.png, (worker) => worker.render(scale));
  if (bytes) download(`${editor.item.key}.png`, bytes, 'image/png');
}

async function exportForTiled(editor: MapEditor, format: 'tmx' | 'json'): Promise<void> {
  const bytes = await editor.jobs.run(text[format], (worker) => worker.exportTiled(format, editor.item.key));
  if (bytes) download(`${editor.item.key}-tiled.zip`, bytes, 'application/zip');
}

async function makeScenario(editor: MapEditor): Promise<void> {
  const item = await (await import('../scenario/new-scenario.ts')).scenarioFromMap(editor, editor.item);
  if (item) editor.openItem(item);
}

export function mapCommands(editor: MapEditor) {
  const command = (name: keyof typeof text, icon: Command['icon'], run: () => unknown, edits = true): Command => ({
    ...{ id: `map.${name}`, label: text[name], group: text.group, icon },
    ...{ disabled: edits && editor.readOnly, run },
  });
  const job = (name: JobName, icon: Command['icon']) => command(name, icon, () => editor.jobs.edit(text[name], name));
  return {
    resize: command('resize', Scaling, () => askToResize(editor)),
    symmetry: command('symmetry', FlipHorizontal2, () => askForSymmetry(editor)),
    depths: job('depths', Droplets),
    fords: job('fords', Footprints),
    cities: job('cities', Building2),
    names: job('names', Type),
    regions: job('regions', LandPlot),
    landmarks: job('landmarks', Flag),
    ...(editor.item.type === 'maps' && { scenario: command('scenario', Users, () => makeScenario(editor)) }),
    png: command('png', FileImage, () => exportPicture(editor), false),
    tmx: command('tmx', FileOutput, () => exportForTiled(editor, 'tmx'), false),
    json: command('json', FileOutput, () => exportForTiled(editor, 'json'), false),
  };
}
