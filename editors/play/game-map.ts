import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Town } from '#authoring/play/picture.ts';
import { follow } from '#components/base/follow.ts';
import '#components/map-view/map-view.ts';
import type { MapView } from '#components/map-view/map-view.ts';
import type { Camera, MapCityLook, MapMarker, MapPointer } from '#components/map-view/types.ts';
import { NONE } from '#engine/game/state.ts';
import { OFF_MAP, pointOf } from '#engine/map/grid.ts';
import type { City } from '#schemas/map.ts';
import type { Message } from '#schemas/message.ts';
import { charters, sealedOrders } from '#schemas/victory-vocabulary.ts';
import { GameElement } from './game-element.ts';
import { planLayers, playbackLayers, standingRoutes, standingUnits } from './map-layers.ts';
import './map-notes.ts';
import { words } from './words.ts';

/** The side of a tile, in CSS pixels, when a player first sees their Seat. */
const firstZoom = 48;
const spectator = -1;

/** The board of a game: what the vantage shows, and what pointing at it does. */
@customElement('elc-game-map')
export class GameMap extends GameElement {
  static override styles = css`
    :host {
      position: relative;
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    elc-map-view {
      background: #0e1013;
    }
  `;

  @query('elc-map-view') private view!: MapView;
  /** Whose camera the view has. */
  #holder: number | undefined;
  #wasCovered = true;

  constructor() {
    super();
    follow(this, () => this.sitting.playback);
  }

  override focus(): void {
    this.view.focus();
  }

  reveal(tile: number): void {
    void this.updateComplete.then(() => this.view.reveal(tile));
  }

  override updated(): void {
    const { sight, cameras, isWatched, outline, phase } = this.sitting;
    const holder = isWatched ? (this.#holder ?? spectator) : sight.own.seat;
    if (holder !== this.#holder) {
      const home = sight.own.cities[0]?.tile ?? 0;
      const { x, y } = pointOf(outline.geography, this.commander.selection?.tile ?? home);
      const camera = cameras.get(holder) ?? (isWatched ? undefined : { x: x + 0.5, y: y + 0.5, zoom: firstZoom });
      if (camera) this.view.camera = camera;
      this.#holder = holder;
    }
    const isCovered = phase === 'handOver';
    if (this.#wasCovered && !isCovered) void this.view.updateComplete.then(() => this.view.focus());
    this.#wasCovered = isCovered;
  }

  #onCamera({ detail }: CustomEvent<Camera>): void {
    if (this.#holder !== undefined) this.sitting.cameras.set(this.#holder, detail);
  }

  #onPointer({ detail: { phase, tile, button, source, shiftKey: isAdded } }: CustomEvent<MapPointer>): void {
    const { commander } = this;
    if (phase === 'leave' || tile === OFF_MAP) return source === 'touch' ? undefined : commander.hover(undefined);
    if (phase === 'move') return commander.hover({ tile, isAdded });
    if (phase !== 'up') return;
    if (this.sitting.playback && !this.sitting.isWatched) return this.sitting.playback.skip();
    // A finger cannot hover, so its first tap shows the way and the odds, and a second gives the order.
    const isTrial = source === 'touch' && commander.wouldOrder(tile, false) && commander.aim?.tile !== tile;
    if (isTrial) commander.hover({ tile, isAdded });
    else void commander.click(tile, { isOrder: button === 2, isAdded });
  }

  #lookOf(towns: ReadonlyMap<number, Town>) {
    return ({ tile }: City): MapCityLook => {
      const town = towns.get(tile);
      return town
        ? { ...town, tint: town.owner === NONE ? undefined : this.cast.colours(town.owner) }
        : { hidden: true };
    };
  }

  /** The cities that the seat has been told to take or hold. */
  get #goals(): MapMarker[] {
    const { board, own } = this.sitting.sight;
    const { charter } = board.seats[own.seat]!;
    const marks = (cities: readonly number[], name: Message) =>
      cities.map((tile) => ({ tile, tint: this.cast.colours(own.seat), label: this.t(name) }));
    const open = board.sealedOrders.filter(({ progress, needed }) => progress < needed);
    return [
      ...(charter ? marks(charter.cities, charters.terms[charter.kind].label) : []),
      ...open.flatMap(({ cities, kind }) => marks(cities, sealedOrders.terms[kind].label)),
      ...(board.warrant ? marks([board.warrant.city], words.warrant) : []),
    ];
  }

  override render() {
    const { cast, sitting } = this;
    const { sight, playback, layers, outline } = sitting;
    const { selection, aim, route } = this.commander;
    const selected = selection?.units ?? [];
    const towns = playback?.stage.towns ?? sight.towns;
    const showing = playback && playbackLayers(cast, playback);
    const planned = [cast, showing, sight, route, aim, selection];
    const square = (tile: number) => ({ ...pointOf(outline.geography, tile), width: 1, height: 1 });
    return html`<elc-map-view
        dragPans
        .map=${guard([cast, layers], () => ({ ...outline.geography, layers, cities: cast.cityTable }))}
        .terrainSet=${cast.terrainSet}
        .artScope=${cast.scope}
        .cityLook=${guard([cast, towns], () => this.#lookOf(towns))}
        .fog=${guard([playback, sight.fog], () => playback?.fog ?? (sight.fog && { values: sight.fog }))}
        .units=${guard([cast, showing, sight.pieces, selection], () => showing?.units ?? standingUnits(cast, sight.pieces, selected))}
        .routes=${guard(planned, () => (showing ? [] : [...(sitting.isWatched ? [] : standingRoutes(cast, selected)), ...planLayers(cast).routes]))}
        .markers=${guard(planned, () => [...(sitting.isWatched ? [] : this.#goals), ...(showing ?? planLayers(cast)).markers])}
        .selection=${guard([selection, playback], () => (selection && !playback ? square(selection.tile) : undefined))}
        .previews=${guard([aim], () => (aim ? [{ ...square(aim.tile), refused: aim.refusal !== undefined }] : []))}
        @elc-map-pointer=${this.#onPointer}
        @elc-map-camera=${this.#onCamera}
      ></elc-map-view>
      ${sitting.phase === 'handOver' ? nothing : html`<elc-map-notes></elc-map-notes>`}`;
  }
}
