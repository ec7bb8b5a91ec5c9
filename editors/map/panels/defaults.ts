import { html } from 'lit';
import { ImagePlus, Trash2 } from 'lucide';
import { iconButton } from '#components/base/buttons.ts';
import { pickFiles } from '#components/base/files.ts';
import { icon } from '#components/base/icon.ts';
import type { Tracing } from '#components/map-view/types.ts';
import type { Size } from '#engine/map/grid.ts';
import { messages, say } from '#schemas/message.ts';
import { checkbox, labelled, select, slider, terrainOptions } from '../controls.ts';
import type { Traced } from '../desk.ts';
import type { MapEditor } from '../map-editor.ts';
import type { RenderPanel } from '../panel-list.ts';
import { brushOptions } from '../toolbox.ts';

const text = messages('mapDefaults', {
  /** Label of a choice of terrain. */
  fillTerrain: 'Fill terrain, for new rows and columns',
  /** Label of a choice of terrain. */
  eraseTerrain: 'Erase terrain, which the eraser leaves',
  /** Heading. */
  tracing: 'Picture to trace over',
  /** Under that heading. */
  tracingHint: 'It lies over the map while this project is open, and is never saved with it.',
  /** Button. */
  choose: 'Choose a picture',
  /** Button. */
  remove: 'Remove the picture',
  /** Label of a slider. */
  opacity: 'Opacity',
  /** Label of a checkbox. Without it the picture keeps its proportions. */
  stretched: 'Stretch to the whole map',
  /** A notice. */
  unreadable: '“{name}” is not a picture that this browser can read.',
});

/** Larger pictures are reduced, since a graphics card may hold no more. */
const LONGEST_SIDE = 4096;

const tracings = new WeakMap<Traced, { size: Size; tracing: Tracing }>();

/** Where the picture lies on a map. It is the same object until either changes. */
export function tracingOf(traced: Traced | undefined, { width, height }: Size): Tracing | undefined {
  if (!traced) return undefined;
  const known = tracings.get(traced);
  if (known?.size.width === width && known.size.height === height) return known.tracing;
  const { picture, opacity, stretched } = traced;
  const scale = Math.min(width / picture.width, height / picture.height);
  const size = stretched ? { width, height } : { width: picture.width * scale, height: picture.height * scale };
  const tracing = {
    x: (width - size.width) / 2,
    y: (height - size.height) / 2,
    ...size,
    picture,
    opacity: opacity / 100,
  };
  tracings.set(traced, { size: { width, height }, tracing });
  return tracing;
}

async function chooseTracing(editor: MapEditor): Promise<void> {
  const [file] = await pickFiles({ accept: 'image/*' });
  if (!file) return;
  // An image element reads SVG too, which `createImageBitmap` does not from a file.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const picture = await createImageBitmap(image, {
      resizeWidth: Math.ceil(image.width * scale),
      resizeHeight: Math.ceil(image.height * scale),
    });
    editor.desk.update({ traced: { picture, name: file.name, opacity: 50, stretched: false } });
  } catch {
    editor.notify({ kind: 'warning', message: say(text.unreadable, { name: file.name }) });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function renderTracing(editor: MapEditor) {
  const { t, desk } = editor;
  const { traced } = desk;
  if (!traced) return html`<button @click=${() => chooseTracing(editor)}>${icon(ImagePlus)}${t(text.choose)}</button>`;
  const change = (members: Partial<Traced>) => desk.update({ traced: { ...traced, ...members } });
  return html`<div class="row">
      <bdi class="grow clip">${traced.name}</bdi>
      ${iconButton(Trash2, t(text.remove), () => desk.update({ traced: undefined }))}
    </div>
    ${slider(editor, text.opacity, traced.opacity, { min: 0, max: 100 }, (opacity) => change({ opacity }))}
    ${checkbox(editor, text.stretched, traced.stretched, (stretched) => change({ stretched }))}`;
}

export const renderDefaults: RenderPanel = (editor, context) => {
  const terrain = (name: 'fillTerrain' | 'eraseTerrain') =>
    labelled(
      editor,
      text[name],
      select(terrainOptions(context.set), context.settings[name], (id) => editor.desk.choose({ [name]: id })),
    );
  return html`${terrain('fillTerrain')}${terrain('eraseTerrain')}${brushOptions(editor, context)}
    <div>
      <h3>${editor.t(text.tracing)}</h3>
      <p class="muted">${editor.t(text.tracingHint)}</p>
    </div>
    ${renderTracing(editor)}`;
};
