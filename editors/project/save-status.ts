import { consume } from '@lit/context';
import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Eye, HardDrive, TriangleAlert } from 'lucide';
import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { follow } from '#components/base/follow.ts';
import { icon } from '#components/base/icon.ts';
import { messages, say } from '#schemas/message.ts';
import { shelfContext } from '../services.ts';
import { ProjectElement } from './project-element.ts';

const text = messages('saveStatus', {
  /** Shown when every edit is stored. */
  saved: 'Saved in this browser',
  /** Tooltip of that status. */
  savedHelp: 'This project exists only in this browser. Export it to keep a file of your own.',
  /** Shown while a slow save goes on. */
  saving: 'Saving…',
  /** Shown when storage fails. */
  failed: 'Not saved',
  /** A notice. {cause} is the browser's own message. */
  failure:
    'The browser could not save your work: {cause}. It is still here, and saving is tried again. Export it now to be safe.',
  /** Button of that notice. */
  export: 'Export',
  /** Shown on a package that is open for review. */
  review: '{certified, select, true {Certified, read-only} other {Read-only}}',
});

/** A save quicker than this many milliseconds is not announced, so that the words do not flicker with each key. */
const slowSave = 700;

/** Whether the project's edits are stored. When storage fails, it says why and offers Export. */
@customElement('elc-save-status')
export class SaveStatus extends ProjectElement {
  static override styles = css`
    p {
      gap: 5px;
      font-size: 0.75rem;
      white-space: nowrap;
    }
  `;

  @consume({ context: shelfContext }) private shelf!: ProjectShelf;
  @state() private isSlow = false;
  #wasFailing = false;
  #slowTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    follow(this, () => this.shelf);
  }

  override updated(): void {
    const status = this.workbench.autosave?.status;
    if (status?.state === 'failed' && !this.#wasFailing) {
      const run = async () => (await import('./package-actions.ts')).exportPackage(this);
      this.notify({
        kind: 'error',
        message: say(text.failure, { cause: status.cause }),
        action: { label: text.export, run },
      });
    }
    this.#wasFailing = status?.state === 'failed';
    clearTimeout(this.#slowTimer);
    if (status?.state === 'saving') this.#slowTimer = setTimeout(() => (this.isSlow = true), slowSave);
    else if (this.isSlow) this.#slowTimer = setTimeout(() => (this.isSlow = false));
  }

  override render() {
    const { autosave, certified } = this.workbench;
    if (!autosave)
      return html`<p class="badge">${icon(Eye)}${this.t(text.review, { certified: String(certified) })}</p>`;
    const { status } = autosave;
    if (status.state === 'failed') {
      return html`<p class="badge error" title=${this.t(text.failure, { cause: status.cause })}>
        ${icon(TriangleAlert)}${this.t(text.failed)}
      </p>`;
    }
    return html`<p class="row muted" title=${this.t(text.savedHelp)} aria-busy=${status.state === 'saving'}>
      ${icon(HardDrive)}${this.t(this.isSlow ? text.saving : text.saved)}
    </p>`;
  }
}
