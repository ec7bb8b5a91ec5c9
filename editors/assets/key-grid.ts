import { grid } from '@lit-labs/virtualizer/layouts/grid.js';
import { virtualize, virtualizerRef, type VirtualizerHostElement } from '@lit-labs/virtualizer/virtualize.js';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Check, ImageOff, Tags, Volume2, VolumeOff } from 'lucide';
import type { KeySlot } from '#authoring/assets/coverage.ts';
import type { Art, ArtScope } from '#components/art/art-service.ts';
import '#components/art/sprite.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import { problemBadges } from '#components/problems/severity.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';

const text = messages('keyGrid', {
  /** Under a key: where its picture, sound or names come from. */
  source: '{source, select, own {In this pack} builtIn {Built-in} none {None} other {Another pack}}',
});

declare global {
  interface HTMLElementEventMap {
    'elc-select-key': CustomEvent<KeySlot>;
    'elc-open-key': CustomEvent<KeySlot>;
  }
}

const tile = { width: 116, height: 132, gap: 6 };
const layout = grid({
  itemSize: { width: `${tile.width}px`, height: `${tile.height}px` },
  gap: `${tile.gap}px`,
  padding: `${tile.gap}px`,
  justify: 'start',
});

/**
 * Keys as tiles, each with what the game would show for it and where that comes from. Only those in sight are drawn.
 *
 * @fires elc-select-key
 * @fires elc-open-key - By Enter or a double click.
 */
@customElement('elc-key-grid')
export class KeyGrid extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      min-block-size: 0;
    }
    [role='listbox']:focus-visible {
      outline: none;
    }
    [role='listbox']:focus-visible [aria-selected='true'] {
      outline: 2px solid var(--elc-accent);
    }
    [role='option'] {
      display: grid;
      grid-template: 68px 1fr auto / minmax(0, 1fr);
      justify-items: center;
      align-items: center;
      padding: 6px 4px;
      border: 1px dashed var(--elc-control-line);
      border-radius: 8px;
      line-height: 1.25;
      cursor: pointer;
    }
    [role='option'].own {
      border: 1px solid var(--elc-line);
      background: var(--elc-surface);
    }
    [role='option']:hover {
      background: var(--elc-hover);
    }
    [role='option'][aria-selected='true'] {
      border-color: var(--elc-accent);
      background: var(--elc-accent-wash);
    }
    [role='option'] > .icon {
      inline-size: 28px;
      block-size: 28px;
      color: var(--elc-muted);
    }
    elc-sprite {
      --size: 64px;
    }
    code {
      max-inline-size: 100%;
      max-block-size: 2.5em;
      overflow: hidden;
      font-size: 0.6875rem;
      line-height: 1.25;
      text-align: center;
      overflow-wrap: anywhere;
    }
    small {
      gap: 3px !important;
    }
    small .icon {
      inline-size: 12px;
      block-size: 12px;
    }
    .badges {
      position: absolute;
      inset-block-start: 4px;
      inset-inline-end: 4px;
    }
  `;

  @property() label = '';
  @property({ attribute: false }) slots: readonly KeySlot[] = [];
  @property({ attribute: false }) selected?: KeySlot;
  @property({ attribute: false }) scope: ArtScope = [];
  @property({ attribute: false }) art?: Art;
  @property({ attribute: false }) problemsOf: (slot: KeySlot) => readonly Problem[] = () => [];
  @query('[role="listbox"]') private list!: VirtualizerHostElement;

  /** The key whose tile an event happened in, if any. */
  slotOf(event: Event): KeySlot | undefined {
    const option = event.composedPath().find((node) => node instanceof HTMLElement && node.role === 'option');
    return option && this.slots[Number((option as HTMLElement).ariaPosInSet) - 1];
  }

  get #position(): number {
    return this.selected ? this.slots.indexOf(this.selected) : -1;
  }

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('selected') || changed.get('selected')?.key === this.selected?.key) return;
    requestAnimationFrame(() => {
      if (this.#position >= 0) this.list[virtualizerRef]?.element(this.#position)?.scrollIntoView({ block: 'nearest' });
    });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && this.selected) return this.emit('elc-open-key', this.selected);
    const row = Math.max(1, Math.floor((this.list.clientWidth - tile.gap) / (tile.width + tile.gap)));
    const right = getComputedStyle(this).direction === 'rtl' ? -1 : 1;
    const steps = {
      ArrowRight: right,
      ArrowLeft: -right,
      ArrowDown: row,
      ArrowUp: -row,
      PageDown: 4 * row,
      PageUp: -4 * row,
    };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step === undefined || event.altKey || this.slots.length === 0) return;
    event.preventDefault();
    this.emit('elc-select-key', this.slots[Math.max(0, Math.min(this.slots.length - 1, this.#position + step))]!);
  }

  #renderTile(slot: KeySlot, index: number): TemplateResult {
    const { table, key, isInPack } = slot;
    const supplier = this.art?.rules.supplierOf(table, key);
    const source = isInPack ? 'own' : (supplier?.tier ?? 'none');
    const sign = { images: ImageOff, sounds: supplier ? Volume2 : VolumeOff, names: Tags }[table];
    const face =
      table === 'images' && supplier
        ? html`<elc-sprite .scope=${this.scope} .asset=${key} .tint=${seatPalettes[0]}></elc-sprite>`
        : icon(sign);
    return html`<div
      id="key-${index}"
      role="option"
      class=${isInPack ? 'own' : ''}
      aria-selected=${slot === this.selected}
      aria-setsize=${this.slots.length}
      aria-posinset=${index + 1}
      title=${slot.unit ? `${key} (${slot.unit.name})` : key}
      @click=${() => this.emit('elc-select-key', slot)}
      @dblclick=${() => this.emit('elc-open-key', slot)}
    >
      ${face}
      <code dir="ltr">${key.split(/(?=\.)/).map((part) => html`${part}<wbr />`)}</code>
      <small class="row ${isInPack ? 'success' : 'muted'}"
        >${isInPack ? icon(Check) : nothing}${this.t(text.source, { source })}</small
      >
      <span class="badges">${problemBadges(this, this.problemsOf(slot))}</span>
    </div>`;
  }

  override render() {
    const tiles = virtualize({
      scroller: true,
      layout,
      keyFunction: (slot, index) => (slot ? `${slot.table} ${slot.key}` : index),
      items: this.slots as KeySlot[],
      renderItem: (slot, index) => (slot ? this.#renderTile(slot, index) : html``),
    });
    return html`<div
      role="listbox"
      tabindex="0"
      aria-label=${this.label}
      aria-activedescendant=${this.#position < 0 ? nothing : `key-${this.#position}`}
      @keydown=${this.#onKeyDown}
    >
      ${tiles}
    </div>`;
  }
}
