import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { CityLook, UnitLook } from '#engine/art/art-rules.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import type { Terrain } from '#schemas/terrain-set.ts';
import { terrainStem } from '#schemas/asset-keys.ts';
import { ArtController } from './art-controller.ts';
import type { Art, ArtScope } from './art-service.ts';

/**
 * The picture of a terrain, a city, a unit or an asset key. Given several, it stacks them in that order, so a unit can
 * be shown on its ground.
 *
 * @cssprop --size - Its side; 32px by default.
 */
@customElement('elc-sprite')
export class Sprite extends LitElement {
  static override styles = css`
    :host {
      display: inline-grid;
      flex: none;
      grid-template: 100% / 100%;
      inline-size: var(--size, 32px);
      block-size: var(--size, 32px);
      overflow: hidden;
      vertical-align: middle;
    }
    img,
    div {
      grid-area: 1 / 1;
      inline-size: 100%;
      block-size: 100%;
      object-fit: contain;
    }
  `;

  @property({ attribute: false }) scope: ArtScope = [];
  @property({ attribute: false }) terrain?: Terrain;
  @property({ attribute: false }) city?: CityLook;
  @property({ attribute: false }) unit?: UnitLook;
  @property() asset?: string;
  /** The seat's colours. Without them a picture shows as it was drawn. */
  @property({ attribute: false }) tint?: SeatColours;
  /** What it shows, in words. Without a label it is decoration. */
  @property() label = '';

  @state() private urls: readonly string[] = [];
  readonly #art = new ArtController(this, () => this.scope);
  #asked: { art: Art; name: string } | undefined;

  #keys({ rules }: Art): string[] {
    const { terrain, city, unit, asset } = this;
    const ground = terrain ? [terrain.assetKeys[0], `${terrainStem(terrain)}.top`] : [];
    return [...ground, city && rules.city(city).key, unit && rules.unit(unit).key, asset].flatMap((key) => key ?? []);
  }

  override updated(): void {
    const art = this.#art.value;
    if (!art) return;
    const keys = this.#keys(art);
    const name = [this.tint?.foreground, this.tint?.background, ...keys].join();
    if (art === this.#asked?.art && name === this.#asked.name) return;
    const asked = (this.#asked = { art, name });
    // The old pictures stay until all the new ones are there, so that a change does not flicker.
    void Promise.all(keys.map((key) => art.picture(key, this.tint))).then((urls) => {
      if (asked === this.#asked) this.urls = urls.flatMap((url) => url ?? []);
    });
  }

  override render() {
    const { terrain, urls, label } = this;
    const ground = terrain && html`<div style="background: ${terrainColour(terrain)}"></div>`;
    return html`${ground ?? nothing}${urls.map(
      (url, index) => html`<img src=${url} alt=${index === 0 ? label : ''} draggable="false" />`,
    )}`;
  }
}
