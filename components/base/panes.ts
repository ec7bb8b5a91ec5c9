import '@shoelace-style/shoelace/dist/components/split-panel/split-panel.js';
import type { SlSplitPanel } from '@shoelace-style/shoelace';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from './elc-element.ts';

/**
 * The work, with one resizable side panel. Nest it for more panels.
 *
 * @slot - The work, which takes the rest of the room.
 * @slot side - The panel.
 */
@customElement('elc-panes')
export class Panes extends ElcElement {
  static override styles = css`
    :host,
    sl-split-panel {
      block-size: 100%;
      min-block-size: 0;
      min-inline-size: 0;
    }
    sl-split-panel {
      --divider-width: 1px;
      --divider-hit-area: 9px;
      --min: 120px;
      --max: 70%;
    }
    sl-split-panel::part(divider) {
      background: var(--elc-line);
    }
    sl-split-panel::part(divider):hover,
    sl-split-panel::part(divider):focus-visible {
      background: var(--elc-accent);
      outline: 1px solid var(--elc-accent);
    }
    sl-split-panel > div {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      min-block-size: 0;
      min-inline-size: 0;
    }
    .side {
      background: var(--elc-surface);
    }
    :host([closed]) sl-split-panel {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) !important;
    }
    :host([closed]) .side,
    :host([closed]) sl-split-panel::part(divider) {
      display: none;
    }
  `;

  @property() side: 'start' | 'end' | 'bottom' = 'start';
  /** The panel's size in pixels, until the user drags it. */
  @property({ type: Number }) size = 240;
  /** The dragged size is remembered under this name. */
  @property() name = '';
  @property({ type: Boolean, reflect: true }) closed = false;

  get #storageKey(): string {
    return `elc.pane.${this.name}`;
  }

  #remember(event: Event): void {
    const panel = event.currentTarget as SlSplitPanel;
    if (event.composedPath().includes(panel.divider)) {
      const save = () => localStorage.setItem(this.#storageKey, String(Math.round(panel.positionInPixels)));
      window.addEventListener(event.type === 'keydown' ? 'keyup' : 'pointerup', save, { once: true });
    }
  }

  override render() {
    // Right to left, the split panel gives its size to the wrong pane. So it stays left to right, and the panes swap.
    const direction = document.dir || 'ltr';
    const isFirst = this.side !== 'bottom' && (this.side === 'start') === (direction === 'ltr');
    const work = html`<div dir=${direction} slot=${isFirst ? 'end' : 'start'}><slot></slot></div>`;
    const side = html`<div class="side" dir=${direction} slot=${isFirst ? 'start' : 'end'}>
      <slot name="side"></slot>
    </div>`;
    return html`<sl-split-panel
      dir="ltr"
      primary=${isFirst ? 'start' : 'end'}
      ?vertical=${this.side === 'bottom'}
      position-in-pixels=${localStorage.getItem(this.#storageKey) ?? this.size}
      @pointerdown=${this.#remember}
      @keydown=${this.#remember}
      >${work}${side}</sl-split-panel
    >`;
  }
}
