import {
  Building2,
  ChartBar,
  ClipboardList,
  History,
  LandPlot,
  Scale,
  SlidersHorizontal,
  Swords,
  Users,
  type IconNode,
} from 'lucide';
import type { ToolContext } from '#authoring/map/tools/tool.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { messages, type Message } from '#schemas/message.ts';
import { scenarioMembers } from '#schemas/scenario.ts';
import { renderSeats } from '../scenario/seats-panel.ts';
import { renderUnits } from '../scenario/units-panel.ts';
import type { Overlay } from './desk.ts';
import type { MapEditor } from './map-editor.ts';
import { renderCity } from './panels/city.ts';
import { renderSlots } from './panels/clipboard.ts';
import { renderDefaults } from './panels/defaults.ts';
import { renderFairness } from './panels/fairness.ts';
import { renderSteps } from './panels/history.ts';
import { renderRegions } from './panels/regions.ts';
import { renderStatistics } from './panels/statistics.ts';

const text = messages('mapPanels', {
  /** A panel of the map editor. */
  statistics: 'Statistics',
  /** A panel of the map editor. */
  city: 'City inspector',
  /** A panel of the map editor. */
  regions: 'Regions and Landmarks',
  /** A panel of the map editor. */
  fairness: 'Fairness',
  /** A panel of the map editor. */
  clipboard: 'Clipboard slots',
  /** A panel of the map editor. */
  history: 'Undo history',
  /** A panel of the map editor. */
  defaults: 'Defaults and tracing',
});

export type RenderPanel = (editor: MapEditor, context: Omit<ToolContext, 'seed'>) => unknown;

export interface PanelEntry {
  readonly label: Message;
  readonly icon: IconNode;
  readonly render: RenderPanel;
  /** Shown for as long as the panel is. */
  readonly overlay?: Overlay;
  /** The pointers of the problems that it deals with. */
  readonly shows?: RegExp;
  /** The one content type that it is for. */
  readonly only?: ContentType;
}

/** In the order of their buttons. */
export const mapPanels: Readonly<Record<string, PanelEntry>> = {
  statistics: { label: text.statistics, icon: ChartBar, render: renderStatistics, shows: /^\/palette/ },
  city: { label: text.city, icon: Building2, render: renderCity, shows: /^\/cities\/\d+/ },
  regions: {
    label: text.regions,
    icon: LandPlot,
    render: renderRegions,
    overlay: 'regions',
    shows: /^\/(regions|landmarkCount)/,
  },
  fairness: {
    label: text.fairness,
    icon: Scale,
    render: renderFairness,
    overlay: 'fairness',
    shows: /^\/(starts|seatCount)/,
    only: 'maps',
  },
  seats: { label: scenarioMembers.seats.label, icon: Users, render: renderSeats, shows: /^\/seats/, only: 'scenarios' },
  units: {
    label: scenarioMembers.units.label,
    icon: Swords,
    render: renderUnits,
    shows: /^\/units/,
    only: 'scenarios',
  },
  clipboard: { label: text.clipboard, icon: ClipboardList, render: renderSlots },
  history: { label: text.history, icon: History, render: renderSteps },
  defaults: { label: text.defaults, icon: SlidersHorizontal, render: renderDefaults },
};
