import {
  BoxSelect,
  Brush,
  Building2,
  Circle,
  ClipboardPaste,
  Crown,
  Eraser,
  Flag,
  LandPlot,
  MousePointer2,
  PaintBucket,
  Pipette,
  Replace,
  Route,
  ScanSearch,
  Slash,
  SprayCan,
  Square,
  Swords,
  Telescope,
  Wand,
  Waves,
  type IconNode,
} from 'lucide';
import { city, edge, landmark, region, road } from '#authoring/map/tools/features.ts';
import { brush, ellipse, eraser, fill, line, rectangle, replace, scatter } from '#authoring/map/tools/painting.ts';
import { eyedropper, paste, select, selectTerrain, wand } from '#authoring/map/tools/selecting.ts';
import type { Tool } from '#authoring/map/tools/tool.ts';
import { inspectUnits, knowledge, seat, unit } from '#authoring/scenario/tools.ts';
import type { ContentType } from '#schemas/content-types.ts';
import type { Overlay } from './desk.ts';

export interface ToolEntry {
  readonly tool: Tool;
  readonly icon: IconNode;
  /** Tiled's key, where it has the tool. */
  readonly key?: string;
  /** What choosing the tool brings up. */
  readonly panel?: string;
  readonly overlay?: Overlay;
  /** Shows the result of a click under a pointer that only hovers. */
  readonly previews?: boolean;
  /** The one content type that it is for. */
  readonly only?: ContentType;
}

/** In the order of the toolbox. */
export const mapTools: Readonly<Record<string, ToolEntry>> = {
  brush: { tool: brush, icon: Brush, key: 'b' },
  eraser: { tool: eraser, icon: Eraser, key: 'e' },
  fill: { tool: fill, icon: PaintBucket, key: 'f' },
  scatter: { tool: scatter, icon: SprayCan, key: 'd' },
  replace: { tool: replace, icon: Replace, key: 'h' },
  eyedropper: { tool: eyedropper, icon: Pipette, key: 'i' },
  line: { tool: line, icon: Slash, key: 'l' },
  rectangle: { tool: rectangle, icon: Square, key: 'p' },
  ellipse: { tool: ellipse, icon: Circle, key: 'o' },
  select: { tool: select, icon: BoxSelect, key: 'r' },
  wand: { tool: wand, icon: Wand, key: 'w' },
  selectTerrain: { tool: selectTerrain, icon: ScanSearch, key: 's' },
  edge: { tool: edge, icon: Waves, key: 'v' },
  road: { tool: road, icon: Route, key: 't' },
  city: { tool: city, icon: Building2, key: 'c', panel: 'city' },
  region: { tool: region, icon: LandPlot, key: 'g', panel: 'regions', overlay: 'regions' },
  landmark: { tool: landmark, icon: Flag, key: 'k' },
  paste: { tool: paste, icon: ClipboardPaste, panel: 'clipboard', previews: true },
  seat: { tool: seat, icon: Crown, key: 'a', panel: 'seats', only: 'scenarios' },
  knowledge: { tool: knowledge, icon: Telescope, key: 'n', panel: 'seats', only: 'scenarios' },
  unit: { tool: unit, icon: Swords, key: 'u', panel: 'units', only: 'scenarios' },
  inspectUnits: { tool: inspectUnits, icon: MousePointer2, key: 'm', panel: 'units', only: 'scenarios' },
};
