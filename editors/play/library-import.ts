import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Import } from 'lucide';
import { manifestOf as manifestOfProject } from '#authoring/project/project.ts';
import { icon } from '#components/base/icon.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { localized } from '#pipeline/translation/content-strings.ts';
import { commandLibraryField, type Command } from '#schemas/command-library.ts';
import { conform } from '#schemas/field-values.ts';
import { itemsOf, type Manifest } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { libraryContext } from '../services.ts';
import { GameContent } from './game-content.ts';
import { GameElement } from './game-element.ts';

const text = messages('play.import', {
  /** Label of a choice among the installed command libraries. */
  library: 'Command library',
  /** Button. */
  import: 'Import',
  /** Explains that button. */
  help: 'Adds its Doctrines, Templates and Requisitions to yours, in place of any with the same id. No unit changes.',
});

declare global {
  interface HTMLElementEventMap {
    'elc-import-library': CustomEvent<Command>;
  }
}

const librariesOf = (manifest: Manifest) => itemsOf(manifest).filter(({ type }) => type === 'commandLibraries');

/** Offers the command libraries that are installed now. Only its button brings one into a game (MOD-1050). */
@customElement('elc-library-import')
export class LibraryImport extends GameElement {
  @consume({ context: libraryContext }) private library!: PackageLibrary;

  readonly #offered = new Task(this, {
    args: () => [this.library.view()] as const,
    task: async ([view]) => {
      const workbench = this.sitting.playtest?.workbench;
      const manifests = [
        ...(workbench ? [manifestOfProject(workbench.project)] : []),
        ...(await view).inUse.map(({ manifest }) => manifest),
      ];
      const ids = new Set(manifests.filter((manifest) => librariesOf(manifest).length > 0).map(({ id }) => id));
      const content = new GameContent(this.library, [], workbench);
      const sources = await Promise.all([...ids].map((id) => content.find(id)));
      return sources.flatMap((source) => {
        const manifest = source && manifestOf(source);
        return (manifest ? librariesOf(manifest) : []).map(({ key, path }) => ({
          scope: { package: manifest!.id, key },
          document: conform(commandLibraryField, source!.documents.get(path)),
        }));
      });
    },
  });

  override render() {
    const { t } = this;
    const offered = this.#offered.value ?? [];
    const onImport = () =>
      this.emit('elc-import-library', offered[this.renderRoot.querySelector('select')!.selectedIndex]!.document);
    if (offered.length === 0) return nothing;
    return html`<div class="row">
      <label class="row">
        ${t(text.library)}
        <select>
          ${offered.map(({ scope, document }) => html`<option>${localized(t, scope, commandLibraryField, document).name}</option>`)}
        </select>
      </label>
      <button title=${t(text.help)} @click=${onImport}>${icon(Import)}${t(text.import)}</button>
    </div>`;
  }
}
