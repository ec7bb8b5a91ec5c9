import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, queryAll } from 'lit/decorators.js';
import { Plus } from 'lucide';
import { renamePackage } from '#authoring/project/fork.ts';
import { nameOfItem } from '#authoring/project/items.ts';
import { itemsIn, withBlob, withDocument } from '#authoring/project/project.ts';
import { icon } from '#components/base/icon.ts';
import type { Slot } from '#components/form/form-context.ts';
import { changeLabel, revealIn, type Form, type FormChange } from '#components/form/form.ts';
import { reachedParts, reachedPaths } from '#pipeline/check/layout.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { manifestField, manifestPath, type Item } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { editorOf } from '../project/item-editors.ts';
import { addCommands } from '../project/project-commands.ts';
import { ProjectElement } from '../project/project-element.ts';
import { renameControl } from '../project/rename-control.ts';
import type { Place } from '../project/workbench.ts';
import { hrefOf } from '../shell/router.ts';

const text = messages('manifestEditor', {
  /** Heading above a package's name, id, version and description. */
  about: 'About',
  /** Heading above a package's authors and licence. */
  credit: 'Credit',
  /** Heading above what a package needs and works with. */
  compatibility: 'Compatibility',
  /** Shown in a project with no items. */
  empty: 'Nothing is in this package yet. Add something to begin.',
  /** Says where a project came from. */
  origin: 'Started from {id} {version}.',
  /** Heading above files that are in the package but belong to no item. */
  strays: 'Files that nothing uses',
  /** Button beside such a file, and name of an undo step. */
  removeFile: 'Remove {path}',
  /** The short form of that button. */
  remove: 'Remove',
});

type Member = keyof typeof manifestField.members;

const sections: readonly (readonly [Message, readonly Member[]])[] = [
  [text.about, ['name', 'id', 'version', 'baseLocale', 'description', 'tags']],
  [text.credit, ['license', 'homepage', 'authors']],
  [text.compatibility, ['engineApi', 'dependencies', 'translates']],
];

/** The manifest as a form, beside the list of what the package holds. */
@customElement('elc-manifest-editor')
export class ManifestEditor extends ProjectElement {
  static override styles = css`
    :host {
      overflow: auto;
    }
    .columns {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 12px;
      max-inline-size: 66rem;
      margin: auto;
      padding: 16px;
    }
    .forms {
      flex: 3 1 24rem;
      min-inline-size: 0;
    }
    .contents {
      flex: 2 1 16rem;
      min-inline-size: 0;
    }
    li a.button {
      justify-content: start;
      inline-size: 100%;
      padding-block: 5px;
    }
    li .muted {
      font-weight: 400;
    }
  `;

  @queryAll('elc-form') private forms!: NodeListOf<Form>;

  readonly #strays = new Task(this, {
    args: () => [this.project] as const,
    async task([{ documents, blobs }]) {
      const paths = new Set([...documents.keys(), ...blobs.keys()]);
      const reached = reachedPaths(await reachedParts(documents, paths), paths);
      return [...paths].filter((path) => !reached.has(path));
    },
  });

  reveal({ file, pointer }: Place): Promise<boolean> | boolean {
    return file === manifestPath && revealIn(this.forms, pointer);
  }

  readonly #controlFor = (slot: Slot) =>
    slot.pointer === '/id'
      ? renameControl(this, slot, (id) => this.apply(changeLabel(slot.field), renamePackage(id)))
      : undefined;

  #renderItem(item: Item) {
    return html`<li>
      <a class="button quiet" href=${hrefOf([...this.workbench.path, item.key])}>
        ${icon(editorOf(item.type).icon)}<bdi class="grow clip">${nameOfItem(this.project, item)}</bdi>
        <span class="muted">${this.t(contentTypes.terms[item.type].label)}</span>
      </a>
    </li>`;
  }

  #renderStrays() {
    const paths = this.#strays.value ?? [];
    if (paths.length === 0 || this.readOnly) return nothing;
    const row = (path: string) => {
      const label = say(text.removeFile, { path });
      const remove = () =>
        this.apply(label, (project) => withBlob(withDocument(project, path, undefined), path, undefined));
      return html`<li class="row">
        <code class="grow clip">${path}</code
        ><button aria-label=${this.t(label)} @click=${remove}>${this.t(text.remove)}</button>
      </li>`;
    };
    return html`<h3>${this.t(text.strays)}</h3>
      <ul class="plain stack">
        ${paths.slice(0, 100).map(row)}
      </ul>`;
  }

  #renderContents() {
    const items = itemsIn(this.project);
    const { origin } = this.project;
    const isBranch = origin && !this.readOnly;
    const add = addCommands(this).map(
      (command) => html`<button @click=${() => command.run()}>${icon(Plus)}${this.t(command.label)}</button>`,
    );
    return html`<section class="card stack contents">
      <h2>${this.t(manifestField.members.content.label)}</h2>
      ${
        items.length === 0
          ? html`<p class="muted">${this.t(text.empty)}</p>`
          : html`<ul class="plain">
              ${items.map((item) => this.#renderItem(item))}
            </ul>`
      }
      <div class="row wrap">${add}</div>
      ${this.#renderStrays()} ${isBranch ? html`<p class="muted">${this.t(text.origin, origin)}</p>` : nothing}
    </section>`;
  }

  override render() {
    const forms = sections.map(
      ([heading, only]) =>
        html`<section class="card">
          <h2>${this.t(heading)}</h2>
          <elc-form
            .field=${manifestField}
            .value=${this.project.documents.get(manifestPath)}
            .only=${only}
            .problems=${this.problemsIn(manifestPath)}
            .controlFor=${this.#controlFor}
            .readOnly=${this.readOnly}
            @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(manifestPath, detail)}
          ></elc-form>
        </section>`,
    );
    return html`<div class="columns">
      <div class="stack forms">${forms}</div>
      ${this.#renderContents()}
    </div>`;
  }
}
