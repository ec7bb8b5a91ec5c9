import { Task, TaskStatus } from '@lit/task';
import { html, type ReactiveControllerHost } from 'lit';
import { CloudOff, TriangleAlert } from 'lucide';
import type { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages, verbatim } from '#schemas/message.ts';
import { WorkshopError } from '#workshop-client/client.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.fetched', {
  /** Shown while a page waits for the workshop. */
  loading: 'Loading…',
  /** Button under a failure. */
  retry: 'Try again',
});

/** A failure in words, with the way to try again. */
export function renderFailure({ t }: Pick<ElcElement, 't'>, fault: unknown) {
  const said = fault instanceof ProblemError ? fault.problems.map(({ message }) => message) : [verbatim(String(fault))];
  return html`<div class="empty" role="alert">
    ${icon(fault instanceof WorkshopError && fault.status === 0 ? CloudOff : TriangleAlert)}
    ${said.slice(0, 5).map((message) => html`<p>${t(message)}</p>`)}
    <button @click=${() => workshop.refresh()}>${t(text.retry)}</button>
  </div>`;
}

/** What a page asks of the workshop. It asks again after any change, and shows the last answer meanwhile. */
export class Fetched<Value> {
  readonly #task: Task<readonly unknown[], Value>;

  /** `args` are what the question depends on, besides the workshop. */
  constructor(
    private readonly host: ReactiveControllerHost & Pick<ElcElement, 't'>,
    ask: (options: { signal: AbortSignal }) => Promise<Value>,
    args: () => readonly unknown[] = () => [],
  ) {
    this.#task = new Task(host, { args: () => [workshop.revision, ...args()], task: (_args, options) => ask(options) });
  }

  get value(): Value | undefined {
    return this.#task.value;
  }

  get isPending(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  render(show: (value: Value) => unknown): unknown {
    const { status, error, value } = this.#task;
    if (status === TaskStatus.ERROR) return renderFailure(this.host, error);
    return value === undefined ? html`<p class="empty" role="status">${this.host.t(text.loading)}</p>` : show(value);
  }
}
