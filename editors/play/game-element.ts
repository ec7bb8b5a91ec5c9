import { consume, createContext } from '@lit/context';
import { css, html, type CSSResultGroup } from 'lit';
import { state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Piece, Town } from '#authoring/play/picture.ts';
import '#components/art/sprite.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import type { Cast } from './cast.ts';
import type { Commander } from './commander.ts';
import type { Sitting } from './sitting.ts';

export const castContext = createContext<Cast>('elc-cast');

export const gameStyles = css`
  .swatch {
    display: inline-block;
    flex: none;
    inline-size: 14px;
    block-size: 14px;
    border: 3px solid var(--seat);
    border-radius: 50%;
    background: radial-gradient(var(--trim) 35%, var(--seat) 45%);
    box-shadow: 0 0 0 1px var(--elc-control-line);
    vertical-align: -2px;
  }
  .entry {
    justify-content: start;
    gap: 8px;
    inline-size: 100%;
    padding: 3px 6px;
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
  .entry strong,
  .entry small {
    display: block;
  }
  .entry strong {
    font-weight: 600;
  }
  small {
    color: var(--elc-muted);
    font-size: 0.75rem;
  }
  .meter {
    position: relative;
    display: block;
    block-size: 6px;
    border-radius: 3px;
    background: linear-gradient(var(--fill, var(--elc-accent)) 0 0) 0 / var(--share) 100% no-repeat var(--elc-line);
  }
  .meter:dir(rtl) {
    background-position: 100%;
  }
  .facts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px 10px;
  }
  .facts dt {
    color: var(--elc-muted);
    font-size: 0.75rem;
  }
  .facts dd {
    font-weight: 600;
  }
  h3 {
    color: var(--elc-muted);
    font-size: 0.75rem;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
`;

/** A part of the game screen. It is drawn again whenever the game changes. */
export class GameElement extends ElcElement {
  static override styles: CSSResultGroup = gameStyles;

  @consume({ context: castContext, subscribe: true })
  @state()
  cast!: Cast;

  constructor() {
    super();
    follow(this, () => this.sitting);
  }

  get sitting(): Sitting {
    return this.cast.sitting;
  }

  get commander(): Commander {
    return this.sitting.commander;
  }

  protected swatch(seat: number) {
    const { background, foreground } = this.cast.colours(seat);
    return html`<span class="swatch" style=${styleMap({ '--seat': background, '--trim': foreground })}></span>`;
  }

  protected seatTag(seat: number) {
    return html`${this.swatch(seat)} <bdi>${this.cast.seatName(seat)}</bdi>`;
  }

  protected unitSprite({ type, seat, states }: Pick<Piece, 'type' | 'seat' | 'states'>) {
    const { cast } = this;
    const look = { id: type, class: cast.definition(type).class, states };
    return html`<elc-sprite .scope=${cast.scope} .unit=${look} .tint=${cast.colours(seat)}></elc-sprite>`;
  }

  protected citySprite(town: Pick<Town, 'owner' | 'industry' | 'integration'>) {
    const { cast } = this;
    return html`<elc-sprite .scope=${cast.scope} .city=${town} .tint=${cast.colours(town.owner)}></elc-sprite>`;
  }

  /** Decoration beside a figure. `share` runs from 0 to 1. */
  protected meter(share: number, fill?: string) {
    return html`<span class="meter" style=${styleMap({ '--share': `${100 * share}%`, '--fill': fill })}></span>`;
  }

  protected fact(label: string, value: unknown) {
    return html`<div>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>`;
  }
}

/** A list beside a page, in a dialog. */
export const listAndPageStyles = css`
  .split {
    display: grid;
    grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr);
    gap: 16px;
    block-size: min(34rem, 100dvh - 14rem);
  }
  .list,
  .page {
    overflow: auto;
    padding: 3px;
  }
  .list {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .list > *,
  .page > * {
    flex: none;
  }
`;
