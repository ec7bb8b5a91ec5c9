import { Maximize, ZoomIn, ZoomOut } from 'lucide';
import { MAX_BRUSH } from '#authoring/map/footprints.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { messages, say } from '#schemas/message.ts';
import { clipboard } from './clipboard.ts';
import type { Desk } from './desk.ts';
import type { MapEditor } from './map-editor.ts';
import { mapTools } from './tool-list.ts';

const text = messages('mapViewCommands', {
  /** Heading of some commands. */
  tools: 'Map tools',
  /** Heading of some commands. */
  view: 'Map view',
  /** A command. */
  larger: 'Larger brush',
  /** A command. */
  smaller: 'Smaller brush',
  /** A command. */
  next: 'Next terrain',
  /** A command. */
  previous: 'Previous terrain',
  /** A command. */
  focus: 'Paint with the keyboard: arrow keys move, and Enter is the button',
  /** A command. */
  zoomIn: 'Zoom in',
  /** A command. */
  zoomOut: 'Zoom out',
  /** A command. */
  fit: 'Show the whole map',
  /** A switch. */
  showGrid: 'Grid',
  /** A switch. */
  showCoordinates: 'Coordinates',
  /** A switch. */
  showLabels: 'City names',
  /** A switch. */
  showMinimap: 'Minimap',
  /** A switch. */
  panels: 'Side panel',
  /** A command. {name} is an overlay such as Regions. */
  overlay: 'Overlay: {name}',
});

export function toolCommands(editor: MapEditor): Command[] {
  return editor.offered(mapTools).map(([name, { tool, icon, key }]) => ({
    id: `map.tool.${name}`,
    label: tool.label,
    group: text.tools,
    icon,
    keys: key ? [key] : [],
    pressed: editor.entry.tool === tool,
    disabled:
      (editor.readOnly && tool.done !== undefined && !tool.inspects) ||
      (tool.options.includes('clip') && !clipboard.clip),
    run: () => editor.useTool(name),
  }));
}

export function brushCommands(editor: MapEditor): Command[] {
  const {
    set,
    settings: { brush, ink },
  } = editor.context!;
  const resize = (by: number) => () =>
    editor.desk.choose({ brush: { ...brush, size: Math.min(MAX_BRUSH, Math.max(1, brush.size + by)) } });
  const position = set.terrains.findIndex(({ id }) => 'terrain' in ink && id === ink.terrain);
  const cycle = (by: number) => () =>
    editor.useInk({ terrain: set.terrains.at((position + by) % set.terrains.length)!.id });
  const command = (id: 'larger' | 'smaller' | 'next' | 'previous' | 'focus', key: string, run: () => void) => ({
    id: `map.${id}`,
    label: text[id],
    group: text.tools,
    keys: [key],
    run,
  });
  return [
    command('larger', ']', resize(1)),
    command('smaller', '[', resize(-1)),
    command('next', '.', cycle(1)),
    command('previous', ',', cycle(-1)),
    command('focus', 'm', () => editor.view?.focus()),
  ];
}

export function zoomCommands(editor: MapEditor): Command[] {
  const group = text.view;
  return [
    {
      id: 'map.zoomOut',
      label: text.zoomOut,
      group,
      icon: ZoomOut,
      keys: ['-'],
      run: () => editor.view?.zoomBy(1 / Math.SQRT2),
    },
    {
      id: 'map.zoomIn',
      label: text.zoomIn,
      group,
      icon: ZoomIn,
      keys: ['=', '+', 'Shift++'],
      run: () => editor.view?.zoomBy(Math.SQRT2),
    },
    { id: 'map.fit', label: text.fit, group, icon: Maximize, keys: ['0', '$mod+/'], run: () => editor.view?.fit() },
  ];
}

export function switchCommands({ desk }: MapEditor): Command[] {
  return (Object.keys(desk.shown) as (keyof Desk['shown'])[]).map((name) => ({
    id: `map.${name}`,
    label: text[name],
    group: text.view,
    keys: name === 'showGrid' ? ['$mod+g'] : [],
    pressed: desk.shown[name],
    run: () => desk.update({ shown: { ...desk.shown, [name]: !desk.shown[name] } }),
  }));
}

export function overlayCommands({ desk, overlays }: MapEditor): Command[] {
  return overlays.offered.map(([overlay, name]) => ({
    id: `map.overlay.${overlay}`,
    label: say(text.overlay, { name }),
    group: text.view,
    pressed: desk.overlay === overlay,
    run: () => desk.update({ overlay }),
  }));
}
