import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Castle, Fence, Footprints, Plane, Route, Waves } from 'lucide';
import { MAX_BRUSH } from '#authoring/map/footprints.ts';
import { mapParts, partNames } from '#authoring/map/parts.ts';
import { describeSymmetry, symmetries } from '#authoring/map/symmetry.ts';
import type { ToolContext, ToolSettings } from '#authoring/map/tools/tool.ts';
import '#components/art/sprite.ts';
import { icon } from '#components/base/icon.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { cityField, regionField } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { isScenario } from '#schemas/scenario.ts';
import { cityClasses, crossings, installations } from '#schemas/world-vocabulary.ts';
import { renderSeatChooser, renderUnitPalette } from '../scenario/palettes.ts';
import { clipCommands } from './clipboard-commands.ts';
import { checkbox, labelled, optionsOf, select, slider } from './controls.ts';
import type { MapEditor } from './map-editor.ts';
import { toolCommands } from './view-commands.ts';

const text = messages('mapToolbox', {
  /** Name of the group of tool buttons. */
  tools: 'Tools',
  /** Heading over the terrains, installations and edge features to paint with. */
  palette: 'Palette',
  /** Tooltip of something in the palette: its name, and what it is. */
  swatch: '{name}. {help}',
  /** Label of a slider. */
  size: 'Brush size',
  /** Label of a checkbox. Without it the brush is square. */
  round: 'Round brush',
  /** Label of a checkbox. Without it only a shape's outline is drawn. */
  filled: 'Filled',
  /** Label of a slider for the scatter brush. */
  density: 'Per cent of tiles',
  /** Label of a checkbox that makes a tool take things away. */
  removes: 'Remove (or hold Alt)',
  /** Label of the choice of symmetry while painting. */
  symmetry: 'Live symmetry',
  /** Heading over the checkboxes of what the eraser takes. */
  erases: 'Erases',
  /** Heading over the checkboxes of what a paste lays down. */
  pastes: 'Pastes',
  /** Label of a checkbox. Without it, a flipped or turned paste gives its units and cities to the opposite seat. */
  keepsOwners: 'Keep the owners when flipped or turned',
  /** The choice of founding a Region with the next drag. */
  newRegion: 'A new Region',
});

type Context = Omit<ToolContext, 'seed'>;
type Option = (editor: MapEditor, context: Context) => unknown;

const MOST_REGIONS_LISTED = 200;
const featureIcons = { road: Route, fort: Castle, airfield: Plane, river: Waves, ford: Footprints, bridge: Fence };

export const brushOptions: Option = (editor, { settings: { brush } }) =>
  html`${slider(editor, text.size, brush.size, { min: 1, max: MAX_BRUSH }, (size) => editor.desk.choose({ brush: { ...brush, size } }))}
  ${checkbox(editor, text.round, brush.round, (round) => editor.desk.choose({ brush: { ...brush, round } }))}`;

const partChoice =
  (setting: 'erases' | 'pastes'): Option =>
  (editor, { map, settings }) => {
    const chosen = settings[setting];
    const box = (name: (typeof partNames)[number]) =>
      checkbox(editor, mapParts[name].label, chosen.includes(name), (isOn) =>
        editor.desk.choose({ [setting]: isOn ? [...chosen, name] : chosen.filter((each) => each !== name) }),
      );
    return html`<fieldset>
      <legend>${editor.t(text[setting])}</legend>
      <div class="pair">${partNames.filter((name) => isScenario(map) || !mapParts[name].isForScenarios).map(box)}</div>
    </fieldset>`;
  };

/** The control of each setting that a tool can list among its options. The palettes set the rest. */
const options: Partial<Record<keyof ToolSettings, Option>> = {
  brush: brushOptions,
  filled: (editor, { settings }) =>
    checkbox(editor, text.filled, settings.filled, (filled) => editor.desk.choose({ filled })),
  density: (editor, { settings }) =>
    slider(editor, text.density, settings.density, { min: 1, max: 99 }, (density) => editor.desk.choose({ density })),
  removes(editor, { settings }) {
    if (editor.entry.tool.options.includes('ink') && 'terrain' in settings.ink) return nothing;
    return checkbox(editor, text.removes, settings.removes, (removes) => editor.desk.choose({ removes }));
  },
  symmetry: (editor, { map, settings }) =>
    html`${labelled(
      editor,
      text.symmetry,
      select(optionsOf(editor, symmetries), settings.symmetry, (symmetry) => editor.desk.choose({ symmetry })),
    )}
    ${describeSymmetry(map, settings.symmetry).map((message) => html`<p class="muted">${editor.t(message)}</p>`)}`,
  erases: partChoice('erases'),
  pastes: partChoice('pastes'),
  keepsOwners: (editor, { map, settings }) =>
    isScenario(map)
      ? checkbox(editor, text.keepsOwners, settings.keepsOwners, (keepsOwners) => editor.desk.choose({ keepsOwners }))
      : nothing,
  cityClass: (editor, { settings }) =>
    labelled(
      editor,
      cityField.members.class.label,
      select(optionsOf(editor, cityClasses), settings.cityClass, (cityClass) => editor.desk.choose({ cityClass })),
    ),
  region(editor, { map, settings }) {
    const chosen = map.regions.filter(({ name }) => name === settings.region);
    const names = new Set([...chosen, ...map.regions.slice(0, MOST_REGIONS_LISTED)].map(({ name }) => name).sort());
    const choices = [['', editor.t(text.newRegion)] as const, ...[...names].map((name) => [name, name] as const)];
    return labelled(
      editor,
      regionField.label,
      select(choices, chosen[0]?.name ?? '', (region) => editor.desk.choose({ region })),
    );
  },
  clip: (editor) =>
    html`<div class="row">${clipCommands(editor).map((command) => commandButton(editor, command))}</div>`,
};

function renderPalette(editor: MapEditor, { set, settings: { ink, crossing } }: Context) {
  const { t } = editor;
  const isOnEdges = editor.entry.tool.options.includes('crossing');
  const swatch = (picture: unknown, name: string, help: string, isChosen: boolean, choose: () => void) =>
    html`<button class="quiet swatch" title=${t(text.swatch, { name, help })} aria-pressed=${isChosen} @click=${choose}>
      ${picture}<span class="clip">${name}</span>
    </button>`;
  const terrains = set.terrains.map((terrain) =>
    swatch(
      html`<elc-sprite .scope=${editor.artScope} .terrain=${terrain}></elc-sprite>`,
      terrain.name,
      terrain.identity,
      !isOnEdges && 'terrain' in ink && ink.terrain === terrain.id,
      () => editor.useInk({ terrain: terrain.id }),
    ),
  );
  const built = installations.names.map((installation) => {
    const { label, help } = installations.terms[installation];
    const isChosen = !isOnEdges && 'installation' in ink && ink.installation === installation;
    return swatch(icon(featureIcons[installation]), t(label), t(help), isChosen, () => editor.useInk({ installation }));
  });
  const edges = crossings.names.map((name) => {
    const choose = () => {
      editor.desk.choose({ crossing: name });
      editor.useTool('edge');
    };
    return swatch(
      icon(featureIcons[name]),
      t(crossings.terms[name].label),
      t(crossings.terms[name].help),
      isOnEdges && crossing === name,
      choose,
    );
  });
  return html`<section class="stack" aria-label=${t(text.palette)}>
    <div class="swatches">${terrains}</div>
    <div class="swatches features">${built}${edges}</div>
  </section>`;
}

const renderScenarioPalette: Option = (editor, context) =>
  html`<section class="stack" aria-label=${editor.t(text.palette)}>
    ${renderSeatChooser(editor, context)}
    ${editor.entry.tool.options.includes('unitType') ? renderUnitPalette(editor, context) : nothing}
  </section>`;

export function renderToolbox(editor: MapEditor, context: Context): TemplateResult {
  const { tool } = editor.entry;
  return html`<div class="tools" role="group" aria-label=${editor.t(text.tools)}>
      ${toolCommands(editor).map((command) => commandButton(editor, command))}
    </div>
    ${tool.options.includes('seat') ? renderScenarioPalette(editor, context) : renderPalette(editor, context)}
    <section class="stack options" aria-label=${editor.t(tool.label)}>
      <div>
        <h2>${editor.t(tool.label)}</h2>
        <p class="muted">${editor.t(tool.help)}</p>
      </div>
      ${tool.options.map((name) => keyed(name, options[name]?.(editor, context)))}
    </section>`;
}
