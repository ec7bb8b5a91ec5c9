import { consume } from '@lit/context';
import { Task, TaskStatus } from '@lit/task';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages, verbatim } from '#schemas/message.ts';
import type { PublishedRelease } from '#workshop-client/views.ts';
import { sizeText } from '../../mod-manager/wording.ts';
import { workbenchesContext, type Workbenches } from '../../project/workbenches.ts';
import '../preview/package-scope.ts';
import { openRelease } from './release-files.ts';

const text = messages('workshop.releaseView', {
  /** Shown while a package is fetched to be looked at. */
  opening: 'Opening the package…',
  /** Button. {size} is such as "20 MB". */
  load: 'Download {size} to look inside',
});

/** Past this, nothing is fetched until the user asks. */
const mostUnasked = 4_000_000;

/** The content of a published version or, given an earlier one, the differences from that. */
@customElement('elc-release-view')
export class ReleaseView extends ElcElement {
  @consume({ context: workbenchesContext }) private workbenches!: Workbenches;
  @property({ attribute: false }) release!: PublishedRelease;
  @property({ attribute: false }) earlier?: PublishedRelease;
  @state() private timesAsked = 0;

  readonly #opened = new Task(this, {
    args: () => [this.release.packageHash, this.earlier?.packageHash, this.timesAsked],
    task: async () => {
      if (this.timesAsked === 0 && this.#size > mostUnasked) return undefined;
      const [workbench, before] = await Promise.all([
        openRelease(this.workbenches, this.release),
        this.earlier && openRelease(this.workbenches, this.earlier),
        this.earlier ? import('../preview/package-diff.ts') : import('../preview/content-preview.ts'),
      ]);
      return workbench && (before || !this.earlier) ? { workbench, before } : undefined;
    },
  });

  get #size(): number {
    return this.release.size + (this.earlier?.size ?? 0);
  }

  override render() {
    const { status, value, error } = this.#opened;
    if (status === TaskStatus.PENDING) return html`<p class="empty" role="status">${this.t(text.opening)}</p>`;
    if (!value) {
      const fault =
        error instanceof ProblemError ? error.problems[0]!.message : error instanceof Error && verbatim(error.message);
      return html`<div class="empty">
        ${fault ? html`<p role="alert">${this.t(fault)}</p>` : undefined}
        <button @click=${() => this.timesAsked++}>${this.t(text.load, { size: sizeText(this.#size) })}</button>
      </div>`;
    }
    const { workbench, before } = value;
    const view = before
      ? html`<elc-package-diff .earlier=${before.project}></elc-package-diff>`
      : html`<elc-content-preview></elc-content-preview>`;
    return keyed(workbench, html`<elc-package-scope .workbench=${workbench}>${view}</elc-package-scope>`);
  }
}
