import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { packageOutline } from '#authoring/diff/packages.ts';
import { nameOfItem } from '#authoring/project/items.ts';
import { manifestOf, type Project } from '#authoring/project/project.ts';
import { changesBetween, countOf } from '#authoring/diff/versions.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { manifestField, type Item } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import '../../history/difference-table.ts';
import '../../history/item-diff.ts';
import { ProjectElement } from '../../project/project-element.ts';

const text = messages('workshop.diff', {
  /** Heading over one item of a package that differs between two versions. {type} is such as "Unit set". */
  changed: '{type}: {name}',
  /** An item that only the later version has. */
  added: 'Added {type}: {name}',
  /** An item that only the earlier version has. */
  removed: 'Removed {type}: {name}',
});

/** Every difference from an earlier version of the package in scope. */
@customElement('elc-package-diff')
export class PackageDiff extends ProjectElement {
  @property({ attribute: false }) earlier!: Project;

  readonly #outline = new Task(this, {
    args: () => [this.earlier, this.project] as const,
    task: async ([earlier, later]) => {
      const { pairs, ...rest } = packageOutline(earlier, later);
      const counts = await Promise.all(pairs.map(async (pair) => countOf(await changesBetween(...pair))));
      return { ...rest, pairs: pairs.filter((_pair, index) => counts[index]! > 0) };
    },
    onError: reportError,
  });

  override render() {
    if (!this.#outline.value) return nothing;
    const { manifest, added, removed, pairs } = this.#outline.value;
    const headings = [this.earlier, this.project].map((files) => manifestOf(files).version);
    const title = (message: Message, files: Project, item: Item) =>
      html`<h3>${this.t(message, { type: contentTypes.terms[item.type].label, name: nameOfItem(files, item) })}</h3>`;
    return html`<div class="stack">
      <elc-difference-table
        .field=${manifestField}
        .differences=${manifest}
        .headings=${headings}
      ></elc-difference-table>
      ${added.map((item) => title(text.added, this.project, item))}
      ${removed.map((item) => title(text.removed, this.earlier, item))}
      ${pairs.map(
        ([earlier, later]) =>
          html`${title(text.changed, this.project, later.item)}
            <elc-item-diff preview .earlier=${earlier} .later=${later} .headings=${headings}></elc-item-diff>`,
      )}
    </div>`;
  }
}
