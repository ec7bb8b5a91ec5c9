import { Task } from '@lit/task';
import { AREA_NUMBERS, areaNumber, BARRED, type FairnessView } from '#authoring/map/overlays.ts';
import { TileSet } from '#authoring/map/tile-set.ts';
import type { MapMarker, TileOverlay } from '#components/map-view/types.ts';
import { startRulesOf } from '#engine/map/check-map.ts';
import type { StartRules } from '#engine/map/fairness.ts';
import { boundsOf, type Grid } from '#engine/map/grid.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { movementClasses } from '#schemas/world-vocabulary.ts';
import type { Overlay } from './desk.ts';
import type { MapItemView } from './map-item-view.ts';
import { MapService } from './map-service.ts';

const text = messages('mapOverlays', {
  /** The choice of no overlay. */
  none: 'No overlay',
  /** An overlay. */
  regions: 'Regions',
  /** An overlay. */
  masses: 'Land masses',
  /** An overlay. */
  fairness: 'Fairness',
  /** An overlay. {class} is a movement class such as Tracked. */
  reach: 'Reach: {class}',
  /** Explains the Regions overlay. */
  regionsKey: 'Stripes are in no Region.',
  /** Explains the land masses overlay. */
  massesKey: '{count, plural, one {# land mass} other {# land masses}}',
  /** Explains an overlay of where a movement class can go. */
  reachKey: '{count, plural, one {# area} other {# separate areas}}. Stripes cannot be entered.',
  /** Explains the fairness overlay. */
  fairnessKey: 'Each seat’s start, and where it can walk.',
  /** Label on the map, at a start. {rules} is a list of rule ids, and may be empty. */
  start: 'Seat {seat}{count, plural, =0 {} other {: {rules}}}',
});

const overlayLabels: readonly (readonly [Overlay, Message])[] = [
  ...(['none', 'regions', 'masses', 'fairness'] as const).map((name) => [name, text[name]] as const),
  ...movementClasses.names.map(
    (name) => [name, say(text.reach, { class: movementClasses.terms[name].label })] as const,
  ),
];

const hues = 'ffe119 911eb4 f58231 42d4f4 f032e6 e6194b 4363d8 bfef45 800000 fabed4 000075 ffffff'.split(' ');

/** The colour of the area, or the Region, that has an index. */
export const areaColour = (index: number): string => `#${hues[index % hues.length]}`;

const areaColours: (string | undefined)[] = [];
for (let index = 0; index < AREA_NUMBERS; index++) areaColours[areaNumber(index)] = `${areaColour(index)}66`;
const barredColours = Object.assign([], { [BARRED]: '#20242cb0' });

function walkOverlays(grid: Grid, { walks }: FairnessView): TileOverlay[] {
  return walks.map((walk, seat) => {
    const { mask, ...rect } = TileSet.of(grid, walk).toArea();
    const values = mask ?? new Uint8Array(rect.width * rect.height).fill(1);
    return { ...rect, values, colours: [undefined, `${seatPalettes[seat]!.background}59`], outlined: true };
  });
}

const isSameGrid = (a: Grid, b: Grid | undefined) => a.width === b?.width && a.height === b.height;

/** Works out the chosen overlay in a worker. Painting never waits for it: the last result stays until the next comes. */
export class MapOverlays {
  readonly #service = new MapService();
  readonly #areas;
  readonly #fairness;

  constructor(private readonly host: MapItemView) {
    host.addController({ hostDisconnected: () => this.#service.stop() });
    this.#areas = new Task(host, {
      args: () => {
        const { overlay } = host.desk;
        return overlay === 'none' || overlay === 'fairness' ? ([] as const) : ([overlay, host.canvas] as const);
      },
      task: async ([kind, canvas], { signal }) => {
        if (!kind || !canvas) return undefined;
        const { values, count } = await this.#service.call((worker) => worker.areas(kind), canvas, signal);
        const whole = { ...boundsOf(canvas.map), values };
        const overlays = [
          { ...whole, colours: areaColours, outlined: true },
          { ...whole, colours: barredColours, hatched: true },
        ];
        return { kind, grid: canvas.map, count, overlays };
      },
    });
    this.#fairness = new Task(host, {
      args: () => {
        const { overlay, panel, startRules, startSeed } = host.desk;
        return overlay === 'fairness' || panel === 'fairness'
          ? ([host.canvas, startSeed, startRules] as const)
          : ([] as const);
      },
      task: async ([canvas, seed], { signal }) => {
        if (!canvas) return undefined;
        const view = await this.#service.call((worker) => worker.fairness(this.startRules, seed!), canvas, signal);
        return { view, grid: canvas.map, overlays: walkOverlays(canvas.map, view), markers: this.#markersOf(view) };
      },
    });
  }

  /** A scenario's starts are not picked, so it has no fairness to show. */
  get offered() {
    return overlayLabels.filter(([name]) => name !== 'fairness' || this.host.item.type === 'maps');
  }

  get startRules(): StartRules {
    return { ...startRulesOf(this.host.canvas!.map), ...this.host.desk.startRules };
  }

  get fairness(): FairnessView | undefined {
    const { value } = this.#fairness;
    return value && isSameGrid(value.grid, this.host.canvas?.map) ? value.view : undefined;
  }

  /** What to draw, and a line that explains it. */
  get shown(): { overlays?: readonly TileOverlay[]; markers?: readonly MapMarker[]; key?: Message } {
    const { overlay } = this.host.desk;
    if (overlay === 'fairness') return this.fairness ? { ...this.#fairness.value, key: text.fairnessKey } : {};
    const { value } = this.#areas;
    if (value?.kind !== overlay || !isSameGrid(value.grid, this.host.canvas?.map)) return {};
    const key = overlay === 'regions' ? text.regionsKey : overlay === 'masses' ? text.massesKey : text.reachKey;
    return { overlays: value.overlays, key: say(key, { count: value.count }) };
  }

  #markersOf({ starts, faults }: FairnessView): MapMarker[] {
    return starts.flatMap(([first, ...rest], seat): MapMarker[] => {
      const rules = [...new Set(faults.filter((fault) => fault.seat === seat).map(({ rule }) => rule))];
      const label = this.host.t(text.start, { seat: seat + 1, count: rules.length, rules });
      const tint = seatPalettes[seat];
      return [
        { tile: first!, name: rules.length > 0 ? 'problem' : 'start', tint, label },
        ...rest.map((tile) => ({ tile, tint })),
      ];
    });
  }
}
