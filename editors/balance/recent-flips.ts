import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { counterpartIn, rootOf } from '#authoring/diff/versions.ts';
import { messages } from '#schemas/message.ts';
import type { ItemView } from '../project/item-view.ts';
import type { ArenaChoice } from './arena-choice.ts';
import { balanceService } from './balance-service.ts';
import './flip-list.ts';

const text = messages('recentFlips', {
  /** Heading over the matchups that have flipped. {checkpoint} is a checkpoint's name. */
  since: 'Flipped since “{checkpoint}”',
});

/** What the edits since the last save have done to the matchups of a view's unit set. */
export class RecentFlips {
  readonly #task;

  constructor(
    private readonly host: ItemView,
    private readonly arena: ArenaChoice,
  ) {
    this.#task = new Task(host, {
      args: () => [this.#baseline?.draft, host.draft, arena.value] as const,
      task: ([earlier, draft, conditions], { signal }) =>
        earlier !== undefined && conditions ? balanceService.changes(earlier, draft, conditions, signal) : undefined,
      onError: reportError,
    });
  }

  /** The set as its last save has it, or else as it first was. */
  get #baseline() {
    const { project, item, workbench } = this.host;
    const { checkpoints, steps } = workbench.session.history;
    const versionIn = ({ state }: (typeof steps)[number]) => counterpartIn(state, { files: project, item });
    const moment =
      checkpoints.findLast((each) => each.kind === 'save' && !each.hidden && versionIn(each)) ?? steps.find(versionIn);
    return moment && { label: moment.label, draft: rootOf(versionIn(moment)!) };
  }

  render() {
    const { host } = this;
    const [changes, baseline] = [this.#task.value, this.#baseline];
    if (!changes || !baseline || host.readOnly) return nothing;
    const heading = host.t(text.since, { checkpoint: baseline.label });
    return html`<section class="stack" aria-label=${heading}>
      <h3>${heading} <span class="badge">${changes.flipCount}</span></h3>
      <elc-flip-list
        openable
        pageSize="6"
        .changes=${changes}
        @elc-open-fight=${({ detail }: HTMLElementEventMap['elc-open-fight']) => this.arena.openPairing(host.item, detail.attacker, detail.defender)}
      ></elc-flip-list>
    </section>`;
  }
}
