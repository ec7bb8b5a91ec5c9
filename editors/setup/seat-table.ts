import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Plus, SlidersHorizontal, X } from 'lucide';
import type { PackedPlugin } from '#authoring/game/match.ts';
import { optionsOf, withSeatCount } from '#authoring/game/wish.ts';
import { iconButton } from '#components/base/buttons.ts';
import '#components/base/configurations.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import '#components/form/form.ts';
import type { FormChange } from '#components/form/form.ts';
import '#components/problems/problem-list.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { startBrowserAiWorker } from '#pipeline/plugins/browser-worker.ts';
import { optionsField } from '#pipeline/plugins/options.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { playerKinds, seatWishField, type SeatWish } from '#schemas/game-wish.ts';
import { withChanges } from '#schemas/json.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { seatPalettes, type SeatColours } from '#schemas/seat-colours.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';

const text = messages('seatTable', {
  /** The name of a seat that has none of its own. */
  seat: 'Seat {seat}',
  /** Names one control of one seat, for screen readers, as in "Colours of seat 2". */
  of: '{what} of seat {seat}',
  /** Names the button that shows an AI's settings. */
  options: 'AI options',
  /** Button beside a seat. */
  remove: 'Remove seat {seat}',
  /** Button under the seats. */
  add: 'Add a seat',
});

/** What a scenario fixes of one seat. */
export interface FixedSeat {
  readonly name: string;
  readonly colours: SeatColours;
  readonly kinds: readonly SeatWish['kind'][];
}

declare global {
  interface HTMLElementEventMap {
    'elc-seats': CustomEvent<readonly SeatWish[]>;
  }
}

const host = new AiHost(startBrowserAiWorker);

/**
 * Who plays each seat, and in which colours.
 *
 * @fires elc-seats
 */
@customElement('elc-seat-table')
export class SeatTable extends ElcElement {
  static override styles = css`
    .stack {
      gap: 6px;
    }
    li > .row {
      flex-wrap: wrap;
      gap: 6px;
    }
    .swatch {
      flex: none;
      inline-size: 20px;
      block-size: 20px;
      border: 5px solid var(--back);
      border-radius: 5px;
      background: var(--fore);
      outline: 1px solid var(--elc-line);
    }
    input {
      flex: 1 1 5rem;
      inline-size: 5rem;
    }
    .player {
      flex: 1 1 14rem;
      justify-content: end;
      gap: 6px;
    }
    .player > :first-child,
    elc-item-picker {
      flex: 1;
    }
    elc-item-picker {
      min-inline-size: 0;
    }
    .options {
      margin-block-start: 6px;
      margin-inline-start: 26px;
      padding-block-start: 4px;
    }
    elc-configurations {
      margin-block-start: 10px;
    }
    .add {
      align-self: start;
      color: var(--elc-accent);
    }
  `;

  @property({ attribute: false }) seats: readonly SeatWish[] = [];
  /** The AIs that the seats name, whose options are offered. */
  @property({ attribute: false }) ais: readonly PackedPlugin[] = [];
  /** A scenario's seats, which cannot be added to or removed (MOD-780). */
  @property({ attribute: false }) fixed?: readonly FixedSeat[];
  /** No seat can be a human's. */
  @property({ type: Boolean }) unattended = false;
  @state() private opened?: number;

  readonly #options = new Task(this, {
    args: () => {
      const { ai = stockAi } = this.seats[this.opened ?? -1] ?? {};
      return [
        this.opened === undefined
          ? undefined
          : this.ais.find((each) => each.package === ai.package && each.key === ai.key)?.hash,
      ] as const;
    },
    task: ([hash]) =>
      hash
        ? host.load({ hash, read: () => Promise.resolve(this.ais.find((ai) => ai.hash === hash)!.bytes) })
        : undefined,
  });

  #change(index: number, change: Partial<SeatWish>): void {
    const seat = this.seats[index]!;
    // Colours that another seat has are swapped, so that no two seats look alike.
    const others = this.seats.map((other) =>
      other.colours === change.colours ? { ...other, colours: seat.colours } : other,
    );
    this.emit('elc-seats', others.with(index, { ...seat, ...change }));
  }

  #renderOptions(seat: SeatWish, index: number) {
    const loaded = this.#options.value;
    const { ai = stockAi } = seat;
    if (Array.isArray(loaded)) return html`<elc-problem-list .problems=${loaded}></elc-problem-list>`;
    const values = { ...loaded?.options.defaults, ...optionsOf(seat.options) };
    const onOption = ({ detail }: CustomEvent<FormChange>) =>
      this.#change(index, { options: canonicalJson(withChanges(values, detail.changes)) });
    const onFuel = ({ detail }: CustomEvent<FormChange>) =>
      this.#change(index, { fuel: detail.changes[0]?.value as SeatWish['fuel'] });
    return html`<div class="card options">
      ${loaded ? html`<elc-form explained .field=${optionsField(loaded.options)} .value=${values} @elc-change=${onOption}></elc-form>` : nothing}
      <elc-form
        explained
        .field=${seatWishField}
        .only=${['fuel']}
        .value=${{ fuel: 'standard', ...seat }}
        @elc-change=${onFuel}
      ></elc-form>
      <elc-configurations
        kind="ai ${ai.package}:${ai.key}"
        .value=${canonicalJson(values)}
        @elc-configuration=${({ detail }: HTMLElementEventMap['elc-configuration']) => this.#change(index, { options: detail.value })}
      ></elc-configurations>
    </div>`;
  }

  #renderSeat(seat: SeatWish, index: number) {
    const number = { seat: index + 1 };
    const fixed = this.fixed?.[index];
    const named = (what: keyof typeof seatWishField.members) =>
      this.t(text.of, { what: seatWishField.members[what].label, ...number });
    const { background, foreground } = fixed?.colours ?? seatPalettes[seat.colours] ?? seatPalettes[0]!;
    const valueOf = (event: Event) => (event.target as HTMLInputElement).value;
    const colours = html`<select
      aria-label=${named('colours')}
      @change=${(event: Event) => this.#change(index, { colours: Number(valueOf(event)) })}
    >
      ${seatPalettes.map(({ name }, each) => html`<option value=${each} .selected=${live(each === seat.colours)}>${this.t(name)}</option>`)}
    </select>`;
    const onAi = ({ detail }: CustomEvent<ItemChoice>) =>
      this.#change(index, { ai: { package: detail.package, key: detail.key }, options: undefined });
    const ai = html`<elc-item-picker
        type="aiPlayers"
        label=${named('ai')}
        .value=${seat.ai ?? stockAi}
        @elc-choose-item=${onAi}
      ></elc-item-picker>
      <button
        class="quiet square"
        aria-expanded=${this.opened === index}
        aria-label=${this.t(text.of, { what: text.options, ...number })}
        title=${this.t(text.options)}
        @click=${() => (this.opened = this.opened === index ? undefined : index)}
      >
        ${icon(SlidersHorizontal)}
      </button>`;
    const remove = () => this.emit('elc-seats', this.seats.toSpliced(index, 1));
    return html`<li>
      <div class="row">
        <span class="swatch" style="--back: ${background}; --fore: ${foreground}"></span>
        <input
          aria-label=${named('name')}
          maxlength=${seatWishField.members.name.maxLength}
          placeholder=${fixed?.name ?? this.t(text.seat, number)}
          .value=${live(seat.name ?? '')}
          @input=${(event: Event) => this.#change(index, { name: valueOf(event) || undefined })}
        />
        ${fixed ? nothing : colours}
        <div class="row player">
          <select
            aria-label=${named('kind')}
            @change=${(event: Event) => this.#change(index, { kind: valueOf(event) as SeatWish['kind'] })}
          >
            ${playerKinds.names.filter((kind) => !this.unattended || kind !== 'human').map((kind) => html`<option value=${kind} ?disabled=${fixed && !this.unattended && !fixed.kinds.includes(kind)} .selected=${live(kind === seat.kind)}>${this.t(playerKinds.terms[kind].label)}</option>`)}
          </select>
          ${seat.kind === 'ai' ? ai : nothing}
          ${fixed ? nothing : iconButton(X, this.t(text.remove, number), remove, this.seats.length <= 2)}
        </div>
      </div>
      ${this.opened === index && seat.kind === 'ai' ? this.#renderOptions(seat, index) : nothing}
    </li>`;
  }

  override render() {
    const add = () => this.emit('elc-seats', withSeatCount(this.seats, this.seats.length + 1));
    return html`<div class="stack">
      <ol class="plain stack">
        ${this.seats.map((seat, index) => this.#renderSeat(seat, index))}
      </ol>
      ${this.fixed ? nothing : html`<button class="quiet add" ?disabled=${this.seats.length >= MAX_SEATS} @click=${add}>${icon(Plus)}${this.t(text.add)}</button>`}
    </div>`;
  }
}
