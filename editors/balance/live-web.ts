import { Task } from '@lit/task';
import { html } from 'lit';
import type { Roster } from '#components/charts/roster.ts';
import { conform } from '#schemas/field-values.ts';
import { messages } from '#schemas/message.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import type { Unit } from '#schemas/unit.ts';
import type { ItemView } from '../project/item-view.ts';
import type { ArenaChoice } from './arena-choice.ts';
import { balanceService } from './balance-service.ts';

const text = messages('liveWeb', {
  /** Shown until the first counter web is ready. */
  working: 'Fighting every unit against every other…',
});

/** The counter web of a view's unit set. The last one stays on screen while the next is worked out. */
export class LiveWeb {
  readonly #task;

  /** `admits` chooses the units to show. Keep it the same function until that choice changes. */
  constructor(
    private readonly host: ItemView,
    arena: ArenaChoice,
    admits: () => (unit: Unit) => boolean,
  ) {
    this.#task = new Task(host, {
      args: () => [host.draft, arena.value, admits()] as const,
      task: async ([draft, conditions, isShown], { signal }): Promise<Roster | undefined> => {
        if (!conditions) return undefined;
        const web = await balanceService.web(draft, conditions, signal);
        const { units } = conform(unitSetField, draft);
        const shown = [...units.keys()].filter((place) => isShown(units[place]!));
        return { web, units, shown };
      },
      onError: reportError,
    });
  }

  get roster(): Roster | undefined {
    return this.#task.value;
  }

  render(chart: (roster: Roster) => unknown) {
    const { roster } = this;
    return roster
      ? chart(roster)
      : html`<div class="empty" role="status">
          <progress aria-label=${this.host.t(text.working)}></progress>${this.host.t(text.working)}
        </div>`;
  }
}
