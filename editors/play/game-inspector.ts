import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Piece, Town } from '#authoring/play/picture.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { UnitRecord } from '#engine/game/state.ts';
import { valueOf } from '#engine/map/layer.ts';
import { installationBits } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { installations } from '#schemas/world-vocabulary.ts';
import './city-panel.ts';
import type { Selection } from './commander.ts';
import { openEncyclopedia } from './game-commands.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { selectionCommands, stepCommands } from './order-commands.ts';
import './unit-panel.ts';

const text = messages('play.inspector', {
  /** Name of the panel, for screen readers. */
  label: 'Selection',
  /** Shown while nothing is selected. */
  nothing: 'Select a unit or a city to see it here.',
  /** Shown while nothing is selected. */
  how: 'With a unit selected, click a tile to march there or to attack. Shift adds a step to its orders. Nothing moves until the turn ends.',
  /** Name of the buttons for the city and the units on the selected tile. */
  here: 'On this tile',
  /** A tile that the player has never seen. */
  unexplored: 'Unexplored',
  /** Under the name of another seat's unit. */
  foreign: '{seat} · {hits} of {most} hits',
  /** Under the name of another seat's unit that is out of sight. */
  lastSeen: '{seat} · last seen in turn {turn}',
  /** A terrain's bonus for its defender, in thousandths. */
  defence: 'Defence {value, number, ::sign-always group-off}‰',
});

/** The selected tile: its ground, its city and its units. It offers the orders for those units. */
@customElement('elc-game-inspector')
export class GameInspector extends GameElement {
  static override styles = [
    gameStyles,
    css`
      aside {
        overflow: auto;
        block-size: 100%;
        padding: 10px 12px;
        gap: 12px;
      }
      aside > * {
        flex: none;
      }
      .here {
        gap: 2px;
      }
      .here > button:not(.square) {
        padding: 2px;
      }
      .cargo {
        --size: 22px;
      }
      .ground {
        margin-block-start: auto;
        padding-block-start: 10px;
        border-block-start: 1px solid var(--elc-line);
      }
      .ground small {
        display: block;
      }
    `,
  ];

  constructor() {
    super();
    offerCommands(this, () =>
      this.sitting.phase === 'handOver'
        ? []
        : [...stepCommands(this.cast), ...Object.values(selectionCommands(this.cast))],
    );
  }

  #renderChoices({ tile, units: selected }: Selection, town: Town | undefined, units: readonly UnitRecord[]) {
    const { cast, commander } = this;
    const choose = (id: number, { shiftKey, ctrlKey, metaKey }: MouseEvent) => {
      const toggled = selected.includes(id) ? selected.filter((each) => each !== id) : [...selected, id];
      commander.select({ tile, units: shiftKey || ctrlKey || metaKey ? toggled : [id] });
    };
    const button = (name: string, isOn: boolean, picture: unknown, onClick: (event: MouseEvent) => void, look = '') =>
      html`<button class="quiet ${look}" aria-label=${name} title=${name} aria-pressed=${isOn} @click=${onClick}>
        ${picture}
      </button>`;
    return html`<div class="here row wrap" role="group" aria-label=${this.t(text.here)}>
      ${town && button(cast.cityName(tile), selected.length === 0, this.citySprite(town), () => commander.select({ tile, units: [] }))}
      ${units.map((unit) =>
        button(
          cast.unitName(unit),
          selected.includes(unit.id),
          this.unitSprite(unit),
          (event) => choose(unit.id, event),
          unit.carrier ? 'cargo' : '',
        ),
      )}
      ${units.length > 1 ? commandButton(this, selectionCommands(cast).stack) : nothing}
    </div>`;
  }

  #renderForeign(piece: Piece) {
    const { type, seat, hits, lastSeen } = piece;
    const args = { seat: this.cast.seatName(seat), hits, most: this.cast.definition(type).hits, turn: lastSeen ?? 0 };
    return html`<button class="entry quiet" @click=${() => openEncyclopedia(this, type)}>
      ${this.unitSprite(piece)}
      <span
        ><strong>${this.cast.typeName(type)}</strong
        ><small>${this.t(lastSeen ? text.lastSeen : text.foreign, args)}</small></span
      >
    </button>`;
  }

  #renderGround(tile: number) {
    const { t, cast } = this;
    const { layers, outline, sight } = this.sitting;
    const id = outline.geography.palette[valueOf(layers.terrain, tile)];
    const terrain = sight.fog?.[tile] === 0 ? undefined : cast.terrainSet.terrains.find((each) => each.id === id);
    const built = installations.names.filter((name) => valueOf(layers.installations, tile) & installationBits[name]);
    const notes = terrain
      ? [t(text.defence, { value: terrain.defence }), ...built.map((name) => t(installations.terms[name].label))]
      : [];
    return html`<div class="ground row">
      ${terrain && html`<elc-sprite .scope=${cast.scope} .terrain=${terrain}></elc-sprite>`}
      <p class="grow"><bdi>${terrain?.name ?? t(text.unexplored)}</bdi><small>${notes.join(' · ')}</small></p>
      <small>${cast.coordinates(tile)}</small>
    </div>`;
  }

  #renderSelection(selection: Selection) {
    const { tile } = selection;
    const { own, towns, pieces } = this.sitting.sight;
    const town = towns.get(tile);
    const units = own.units.filter((unit) => unit.tile === tile);
    const foreign = pieces.filter((piece) => piece.tile === tile && piece.seat !== own.seat);
    const isUnit = this.commander.units.length > 0;
    const hasChoice = units.length + Number(town !== undefined) > 1 || (units.length > 0 && !isUnit);
    return html`${hasChoice ? this.#renderChoices(selection, town, units) : nothing}
    ${isUnit ? html`<elc-unit-panel></elc-unit-panel>` : town && html`<elc-city-panel .tile=${tile}></elc-city-panel>`}
    ${foreign.map((piece) => this.#renderForeign(piece))} ${this.#renderGround(tile)}`;
  }

  override render() {
    const { selection } = this.commander;
    const advice = html`<div class="empty">
      <p>${this.t(text.nothing)}</p>
      <p>${this.t(text.how)}</p>
    </div>`;
    return html`<aside class="stack" tabindex="0" aria-label=${this.t(text.label)}>
      ${selection ? this.#renderSelection(selection) : advice}
    </aside>`;
  }
}
