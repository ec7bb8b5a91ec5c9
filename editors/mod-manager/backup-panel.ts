import { consume } from '@lit/context';
import { proxy } from 'comlink';
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download, FileUp } from 'lucide';
import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { download, pickFiles } from '#components/base/files.ts';
import { follow } from '#components/base/follow.ts';
import { icon } from '#components/base/icon.ts';
import { messages, say } from '#schemas/message.ts';
import { inKeepingWorker, mirroring } from '../keeping/keeping.ts';
import { shelfContext } from '../services.ts';
import { showProblems } from '../shell/faults.ts';
import { ModElement, type ModHost } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { transfers } from './transfers.ts';

const text = messages('mods.backup', {
  /** Heading. */
  heading: 'Keep your work safe',
  /** Shown where no local server keeps a copy. */
  noMirror: 'Your projects, saves and list of packages exist only in this browser, which can clear them all at once.',
  /** Shown where a local server keeps a copy. {folder} is a path on this computer. */
  mirror:
    'Your projects with their history, your saves and your list of packages are copied to {folder}. If this browser loses them, they come back by themselves.',
  /** The state of that copy. {cause} is a technical message in English. */
  status: '{state, select, copying {Copying…} copied {The copy is up to date} other {The copy is behind: {cause}}}',
  /** Explains the backup file. */
  about:
    'A backup is one file with all of that, and the packages too. Restore it here or on another computer: it adds to what is there, and overwrites nothing.',
  /** Button. */
  save: 'Download a backup',
  /** Button. */
  restore: 'Restore a backup',
  /** Shown with a progress bar. */
  saving: 'Making the backup',
  /** Shown with a progress bar. */
  restoring: 'Restoring the backup',
  /** A notice. */
  restored:
    'Restored {projects, plural, one {# project} other {# projects}} and {packages, plural, one {# package} other {# packages}}.',
  /** Title of a dialog. */
  incomplete: 'The backup lacks what could not be read',
  /** Title of a dialog. */
  partly: 'Part of the backup was not restored',
});

export const backupExtension = '.elcbackup';

export async function restoreBackupFile(host: ModHost, file: File): Promise<void> {
  const result = await transfers.run(text.restoring, ({ signal, update }) =>
    inKeepingWorker(
      (api) =>
        api.restoreBackup(
          file,
          proxy((share: number) => update({ share })),
        ),
      signal,
    ),
  );
  if (!result) return;
  const { projects = 0, archives: packages = 0 } = result.counts;
  host.notify({ kind: 'success', message: say(text.restored, { projects, packages }) });
  if (result.problems.length > 0) await showProblems(host, text.partly, result.problems);
}

/** The state of the mirror, and the backup file. */
@customElement('elc-backup-panel')
export class BackupPanel extends ModElement {
  static override styles = modStyles;

  @consume({ context: shelfContext }) private shelf!: ProjectShelf;

  constructor() {
    super();
    follow(this, () => mirroring);
  }

  async #save(): Promise<void> {
    await this.shelf.flush();
    const made = await transfers.run(text.saving, ({ signal, update }) =>
      inKeepingWorker((api) => api.writeBackup(proxy((share: number) => update({ share }))), signal),
    );
    if (!made) return;
    download(`every-last-city-${new Date().toISOString().slice(0, 10)}${backupExtension}`, made.file);
    if (made.problems.length > 0) await showProblems(this, text.incomplete, made.problems);
  }

  async #restore(): Promise<void> {
    const [file] = await pickFiles({ accept: backupExtension });
    if (file) await restoreBackupFile(this, file);
  }

  #renderMirror() {
    const { status } = mirroring;
    if (!status) return html`<p>${this.t(text.noMirror)}</p>`;
    const look = { copying: 'muted', copied: 'success', failed: 'warning' }[status.state];
    return html`<p>${this.t(text.mirror, { folder: status.folder })}</p>
      <p class=${look}>${this.t(text.status, { cause: '', ...status })}</p>`;
  }

  override render() {
    return html`<section class="card stack">
      <h2>${this.t(text.heading)}</h2>
      ${this.#renderMirror()}
      <p>${this.t(text.about)}</p>
      <div class="row wrap">
        <button @click=${this.#save}>${icon(Download)}${this.t(text.save)}</button>
        <button @click=${this.#restore}>${icon(FileUp)}${this.t(text.restore)}</button>
      </div>
    </section>`;
  }
}
