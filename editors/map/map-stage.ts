import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { tileUnder } from '#authoring/map/footprints.ts';
import { imagesOf } from '#authoring/map/symmetry.ts';
import { TileSet } from '#authoring/map/tile-set.ts';
import { eyedropper } from '#authoring/map/tools/selecting.ts';
import type { Effect, Tool, ToolContext } from '#authoring/map/tools/tool.ts';
import type { ArtScope } from '#components/art/art-service.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { describeTile } from '#components/map-view/map-view-text.ts';
import '#components/map-view/map-view.ts';
import type { MapView } from '#components/map-view/map-view.ts';
import type { Camera, MapPointer, MapViewProperties, Preview } from '#components/map-view/types.ts';
import { OFF_MAP } from '#engine/map/grid.ts';
import { messages } from '#schemas/message.ts';
import type { Refusal } from '#schemas/problem.ts';
import { scenarioLooks, withKnowledge } from '../scenario/looks.ts';
import type { ToolEntry } from './tool-list.ts';

const text = messages('mapStage', {
  /** Why a tool did nothing, beside the pointer. {rule} is a rule id such as GR-850. */
  refusal: '{reason} ({rule})',
  /** In the status bar: the size of the selection. */
  selected: 'Selected: {width} × {height}',
});

declare global {
  interface HTMLElementEventMap {
    /** A drag has ended, and this is all that it did. */
    'elc-map-effect': CustomEvent<{ tool: Tool; effect: Effect }>;
  }
}

type Layers = Partial<
  Pick<
    MapViewProperties,
    'overlays' | 'markers' | 'tracing' | 'showGrid' | 'showCoordinates' | 'showLabels' | 'showMinimap'
  > & {
    /** The seat of a scenario whose known tiles are shown. */
    knower: number;
  }
>;

const NONE: readonly never[] = [];

/**
 * A map under a tool. It shows a drag as it goes and reports it when it ends, so that nothing else renders, saves or
 * checks meanwhile, and a drag that is cancelled leaves no trace.
 *
 * @slot - At the end of the status bar.
 * @fires elc-map-effect
 */
@customElement('elc-map-stage')
export class MapStage extends ElcElement {
  static override styles = css`
    :host {
      --status-size: calc(var(--elc-control) + 2px);
      position: relative;
    }
    /* Taken out of the flow, what changes in each frame is laid out without the rest of the page. */
    elc-map-view,
    .status,
    .tile {
      position: absolute;
      inset-inline: 0;
      contain: strict;
    }
    elc-map-view {
      inset-block-start: 0;
      inline-size: 100%;
      block-size: calc(100% - var(--status-size));
    }
    .tile-room {
      position: relative;
      align-self: stretch;
    }
    .tile {
      inline-size: 100%;
      block-size: 100%;
      line-height: var(--status-size);
    }
    .status {
      inset-block-end: 0;
      inline-size: 100%;
      block-size: var(--status-size);
      padding-block: 0;
      border-block: 1px solid var(--elc-line);
      border-block-end: 0;
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
    .refusal p {
      position: fixed;
      z-index: 5;
      max-inline-size: 18rem;
      padding: 5px 9px;
      border: 1px solid var(--elc-warning);
      border-radius: var(--elc-radius);
      background: var(--elc-warning-wash);
      box-shadow: var(--elc-shadow);
      translate: -50% calc(-100% - 20px);
      pointer-events: none;
    }
    .refusal {
      position: absolute;
    }
  `;

  @property({ attribute: false }) context!: Omit<ToolContext, 'seed'>;
  @property({ attribute: false }) entry!: ToolEntry;
  @property({ attribute: false }) layers: Layers = {};
  @property({ attribute: false }) artScope: ArtScope = [];
  /** Where the view starts. */
  @property({ attribute: false }) camera?: Camera;

  @state() private effect?: Effect;
  @state() private pointer?: MapPointer;
  @state() private refusal?: { reason: Refusal; x: number; y: number };
  @query('elc-map-view') view!: MapView;

  #drag: { tool: Tool; move: (pointer: MapPointer) => Effect } | undefined;
  #hover: ((pointer: MapPointer) => Effect) | undefined;
  #selection: { tiles?: TileSet; area?: MapViewProperties['selection'] } = {};

  override firstUpdated(): void {
    if (this.camera) this.view.camera = this.camera;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('context');
    const isNewMap = before !== undefined && before.map !== this.context.map;
    if (!isNewMap && !changed.has('entry') && (this.#drag ?? !before)) return;
    // An undo or another tool ends a drag. A preview follows new settings, but does not cover what was just done.
    const showsPreview = this.#hover !== undefined || changed.has('entry');
    this.#drag = this.#hover = this.effect = undefined;
    if (!isNewMap && showsPreview && this.pointer) this.#preview(this.pointer);
  }

  #start(tool: Tool, pointer: MapPointer) {
    return tool.drag({ ...this.context, seed: Math.floor(Math.random() * 2 ** 32) }, pointer);
  }

  #preview(pointer: MapPointer): void {
    if (this.entry.previews) this.effect = (this.#hover ??= this.#start(this.entry.tool, pointer))(pointer);
  }

  #onPointer({ detail: pointer }: CustomEvent<MapPointer>): void {
    const { phase, button, tile } = pointer;
    const hasMoved = tile !== this.pointer?.tile || tile === OFF_MAP;
    if (hasMoved || phase === 'down') this.refusal = undefined;
    if (hasMoved || phase === 'leave') this.pointer = phase === 'leave' ? undefined : pointer;
    if (phase === 'down') {
      const tool = button === 2 ? eyedropper : this.entry.tool;
      this.#drag = { tool, move: this.#start(tool, pointer) };
    }
    if (phase === 'cancel' || (phase === 'leave' && !this.#drag))
      return (this.#drag = this.#hover = this.effect = undefined);
    if (!this.#drag) return hasMoved ? this.#preview(pointer) : undefined;

    const effect = (this.effect = this.#drag.move(pointer));
    if (effect.refusal) this.refusal = { reason: effect.refusal, ...this.view.clientPointOf(pointer) };
    if (phase !== 'up') return;
    const { tool } = this.#drag;
    this.#drag = this.#hover = this.effect = undefined;
    this.emit('elc-map-effect', { tool, effect });
  }

  #outlines(): readonly Preview[] {
    const { pointer, context, entry } = this;
    if (!pointer) return NONE;
    const { tool } = entry;
    const rects = tool.footprint?.({ ...context, seed: 0 }, pointer) ?? [
      { ...tileUnder(pointer), width: 1, height: 1 },
    ];
    const tiles = TileSet.covering(context.map, rects);
    if (tiles.isEmpty) return NONE;
    const twins = tool.options.includes('symmetry') ? imagesOf(tiles, context.settings.symmetry) : [];
    return [tiles, ...twins].map((each) => ({ ...each.toArea(), refused: this.refusal !== undefined }));
  }

  #selectedArea() {
    const tiles = this.effect?.selection ?? this.context.selection;
    if (tiles !== this.#selection.tiles)
      this.#selection = { tiles, area: tiles?.isEmpty === false ? tiles.toArea() : undefined };
    return this.#selection.area;
  }

  override render() {
    const { t, context, layers, pointer, refusal } = this;
    const map = this.effect?.outcome?.map ?? context.map;
    const selection = this.#selectedArea();
    const looks = scenarioLooks({ map, unitSet: context.unitSet });
    // A stroke's frames are the ones that must be cheap, and nobody reads the status bar during one.
    const isStroking = this.#drag?.tool.options.includes('brush');
    const isOnMap = !isStroking && pointer && pointer.tile !== OFF_MAP && pointer.tile < map.width * map.height;
    return html`<elc-map-view
        .map=${map}
        .terrainSet=${context.set}
        .artScope=${this.artScope}
        .tracing=${layers.tracing}
        .overlays=${withKnowledge(layers.overlays ?? NONE, map, layers.knower)}
        .units=${looks.units}
        .cityLook=${looks.cityLook}
        .markers=${layers.markers ?? NONE}
        .selection=${selection}
        .previews=${this.#outlines()}
        .showGrid=${layers.showGrid}
        .showCoordinates=${layers.showCoordinates}
        .showLabels=${layers.showLabels}
        .showMinimap=${layers.showMinimap}
        @elc-map-pointer=${this.#onPointer}
      ></elc-map-view>
      <div class="toolbar status">
        <div class="grow tile-room">
          <p class="tile clip">
            ${isOnMap ? t(describeTile(map, pointer.tile, { terrainSet: context.set, ...looks })) : nothing}
          </p>
        </div>
        ${selection ? html`<span class="muted">${t(text.selected, { width: selection.width, height: selection.height })}</span>` : nothing}
        <slot></slot>
      </div>
      <div class="refusal" role="status">
        ${
          refusal
            ? html`<p style=${styleMap({ left: `${refusal.x}px`, top: `${refusal.y}px` })}>
                ${t(text.refusal, { reason: refusal.reason.message, rule: refusal.reason.rule })}
              </p>`
            : nothing
        }
      </div>`;
  }
}
