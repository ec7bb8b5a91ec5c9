import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ScrollText } from 'lucide';
import type { BalanceChanges } from '#authoring/diff/balance-changes.ts';
import type { Difference } from '#authoring/diff/differences.ts';
import { canTakeFrom, takeDifference } from '#authoring/diff/take.ts';
import {
  changesBetween,
  countOf,
  fieldOfPart,
  rootOf,
  type ItemChanges,
  type PartChanges,
  type Version,
} from '#authoring/diff/versions.ts';
import { describeFileChange, describeTierMove } from '#authoring/diff/wording.ts';
import { icon } from '#components/base/icon.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import { messages, say } from '#schemas/message.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import { ArenaChoice } from '../balance/arena-choice.ts';
import { balanceService } from '../balance/balance-service.ts';
import '../balance/flip-list.ts';
import { ProjectElement } from '../project/project-element.ts';
import './difference-table.ts';

const text = messages('itemDiff', {
  /** In place of a comparison. */
  same: 'No differences.',
  /** Over a comparison. */
  count: '{count, plural, one {# difference} other {# differences}}',
  /** Button. */
  changelog: 'Draft a changelog',
  /** Heading over pictures, sounds and other files that differ. */
  files: 'Files',
  /** Heading of a part of a comparison. */
  flips: 'Flipped matchups',
  /** Heading of a part of a comparison, and name of its chart. */
  tiers: 'Units that changed tier',
  /** In place of that chart. */
  noMoves: 'No unit has changed tier.',
  /** Opens the figures behind that chart. */
  asList: 'Show as a list',
  /** Name of an undo step. {source} names a version. */
  take: 'Take a change from {source}',
  /** After a list that was cut short. */
  more: 'and {count, number} more',
});

const loadSlopeChart: LoadElement = async () => (await import('#components/charts/slope-chart.ts')).SlopeChart;
const loadMapDiff: LoadElement = async () => (await import('../map/map-diff.ts')).MapDiff;
const tierLabels = industryLevels.names.map((name) => industryLevels.terms[name].label);
const mostListed = 200;

/**
 * Two versions of an item, side by side. Where the later is the open project's own, each change can be taken across.
 *
 * @slot - Buttons beside the count of differences.
 */
@customElement('elc-item-diff')
export class ItemDiff extends ProjectElement {
  static override styles = css`
    .columns {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 10px;
    }
    .columns > * {
      flex: 1 1 19rem;
      min-inline-size: 0;
    }
    .columns > .values {
      flex: 3 1 26rem;
    }
    ul:not(.plain) {
      padding-inline-start: 18px;
    }
    section {
      gap: 6px;
    }
  `;

  /** Keep each the same object for as long as it is the same version. */
  @property({ attribute: false }) earlier!: Version;
  @property({ attribute: false }) later!: Version;
  /** What the two are called. */
  @property({ attribute: false }) headings: readonly string[] = [];
  /** Shows changes that have not been made yet, so it offers nothing that would act on them. */
  @property({ type: Boolean }) preview = false;

  readonly #arena: ArenaChoice = new ArenaChoice(this);
  readonly #changes = new Task(this, {
    args: () => [this.earlier.files, this.earlier.item.key, this.later.files, this.later.item.key],
    task: async () => {
      const { earlier: before, later: after } = this;
      return { before, after, ...(await changesBetween(before, after)) };
    },
    onError: reportError,
  });
  readonly #balance = new Task(this, {
    args: () =>
      [rootOf(this.earlier), rootOf(this.later), this.later.item.type === 'unitSets' && this.#arena.value] as const,
    task: ([before, after, arena], { signal }) =>
      arena ? balanceService.changes(before, after, arena, signal) : undefined,
    onError: reportError,
  });

  #renderPart({ companion, differences }: PartChanges, before: Version, { files, item }: Version) {
    const field = fieldOfPart(item, companion)!;
    const takeable =
      !this.preview && !this.readOnly && this.later.files === this.project && canTakeFrom(item, companion);
    const take = ({ detail }: CustomEvent<Difference>) =>
      files === this.project &&
      this.apply(say(text.take, { source: this.headings[0] ?? '' }), takeDifference(item, before, detail, companion));
    return html`<section class="card stack" aria-label=${this.t(field.label)}>
      <h3>${this.t(field.label)}</h3>
      <elc-difference-table
        .field=${field}
        .differences=${differences}
        .headings=${this.headings}
        ?takeable=${takeable}
        @elc-take=${take}
      ></elc-difference-table>
    </section>`;
  }

  #list(lines: readonly Parameters<typeof this.t>[0][]) {
    const count = lines.length - mostListed;
    return html`<ul>
      ${[...lines.slice(0, mostListed), ...(count > 0 ? [say(text.more, { count })] : [])].map((line) => html`<li>${this.t(line)}</li>`)}
    </ul>`;
  }

  #renderBalance(changes: BalanceChanges) {
    const { t } = this;
    const { tierMoves, flipCount } = changes;
    const slopes = tierMoves.map(({ unit, from, to }) => ({ name: unit.name, from: from - 1, to: to - 1 }));
    const open = ({ detail }: HTMLElementEventMap['elc-open-fight']) =>
      this.later.files === this.project && this.#arena.openPairing(this.later.item, detail.attacker, detail.defender);
    const moves = html`${lazyElement(loadSlopeChart, { label: t(text.tiers), levels: tierLabels, slopes })}
      <details>
        <summary>${t(text.asList)}</summary>
        ${this.#list(tierMoves.map(describeTierMove))}
      </details>`;
    return html`<div class="stack">
      <section class="card stack" aria-label=${t(text.tiers)}>
        <h3>${t(text.tiers)} <span class="badge">${tierMoves.length}</span></h3>
        ${tierMoves.length > 0 ? moves : html`<p class="muted">${t(text.noMoves)}</p>`}
      </section>
      <section class="card stack" aria-label=${t(text.flips)}>
        <h3>${t(text.flips)} <span class="badge">${flipCount}</span></h3>
        <div class="row wrap">${this.#arena.render()}</div>
        <elc-flip-list
          .changes=${changes}
          ?openable=${this.later.files === this.project}
          @elc-open-fight=${open}
        ></elc-flip-list>
      </section>
    </div>`;
  }

  async #draftChangelog(changes: ItemChanges): Promise<void> {
    const { draftChangelog } = await import('./changelog-dialog.ts');
    await draftChangelog(this, { ...changes, item: this.later.item, balance: await this.#balance.taskComplete });
  }

  override render() {
    const { t } = this;
    const [changes, balance] = [this.#changes.value, this.#balance.value];
    if (!changes) return nothing;
    const count = countOf(changes);
    if (count === 0) return html`<p class="empty" role="status">${t(text.same)}</p>`;
    const files = html`<section class="card stack" aria-label=${t(text.files)}>
      <h3>${t(text.files)}</h3>
      ${this.#list(changes.files.map(describeFileChange))}
    </section>`;
    return html`<div class="stack">
      <div class="row wrap">
        <h2 class="grow" aria-live="polite">${t(text.count, { count })}</h2>
        ${this.preview ? nothing : html`<button @click=${() => this.#draftChangelog(changes)}>${icon(ScrollText)}${t(text.changelog)}</button>`}
        <slot></slot>
      </div>
      ${changes.geography?.lines.length ? lazyElement(loadMapDiff, { changes: changes.geography, headings: this.headings }) : nothing}
      <div class="columns">
        <div class="values stack">
          ${changes.parts.map((part) => this.#renderPart(part, changes.before, changes.after))}
          ${changes.files.length > 0 ? files : nothing}
        </div>
        ${balance ? this.#renderBalance(balance) : nothing}
      </div>
    </div>`;
  }
}
