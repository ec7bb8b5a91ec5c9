import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Bookmark, BookmarkPlus, Clock, Ellipsis, Flag, RotateCcw } from 'lucide';
import { counterpartIn, rootOf, type Version } from '#authoring/diff/versions.ts';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import { commandMenu } from '#components/commands/command-controls.ts';
import { valueAt } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { ProjectElement } from '../project/project-element.ts';
import {
  createCheckpoint,
  momentsOf,
  removeCheckpoint,
  renameCheckpoint,
  restoreItem,
  restoreProject,
  type Moment,
} from './moments.ts';

const text = messages('checkpointList', {
  /** Name of the list, for screen readers. */
  label: 'Checkpoints',
  /** Button. */
  create: 'New checkpoint',
  /** A check box. */
  automatic: 'Show automatic',
  /** When a checkpoint was made. */
  when: '{at, date, medium}, {at, time, short}',
  /** As above, with the item's revision number then. */
  whenAndRevision: '{at, date, medium}, {at, time, short} · revision {revision}',
  /** Button beside a checkpoint. */
  restore: 'Restore “{name}”',
  /** Button that opens a checkpoint's menu. */
  menu: 'More for “{name}”',
  /** In that menu. */
  restoreProject: 'Restore the whole project',
  /** In that menu. */
  rename: 'Rename',
  /** In that menu. */
  remove: 'Remove from the list',
  /** Button under a long list. */
  more: 'Show older ({count, number} left)',
});

const icons = { save: Bookmark, automatic: Clock, start: Flag };
const pageSize = 30;

declare global {
  interface HTMLElementEventMap {
    /** A moment's id. */
    'elc-pick-moment': CustomEvent<string>;
  }
}

/**
 * The checkpoints that hold `item`, or without one all of the project's, the latest first.
 *
 * @fires elc-pick-moment - With an `item`.
 */
@customElement('elc-checkpoint-list')
export class CheckpointList extends ProjectElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .toolbar {
      justify-content: space-between;
    }
    .scroll {
      overflow: auto;
      padding: 6px;
    }
    li {
      gap: 0;
      border-radius: var(--elc-radius);
    }
    li:has([aria-current='true']) {
      background: var(--elc-accent-wash);
    }
    .moment {
      justify-content: start;
      gap: 8px;
      padding: 4px 6px;
      font-weight: 550;
      text-align: start;
    }
    .moment > span {
      display: grid;
    }
    .moment small {
      font-size: 0.72rem;
      font-weight: 400;
    }
    .automatic bdi {
      font-weight: 400;
    }
  `;

  @property({ attribute: false }) item?: Item;
  @property() selected = '';
  @state() private hasAutomatic = true;
  @state() private pages = 1;

  #renderMoment(moment: Moment, version: Version | undefined) {
    const { t, item } = this;
    const { id, at, label: name, kind } = moment;
    const revision = version && valueAt(rootOf(version), '/revision');
    const about = html`${icon(icons[kind])}<span>
        <bdi class="clip" title=${t(name)}>${t(name)}</bdi>
        <small class="muted clip"
          >${typeof revision === 'number' ? t(text.whenAndRevision, { at, revision }) : t(text.when, { at })}</small
        >
      </span>`;
    const isPresent = moment.state === this.project;
    const restore = () => (item && version ? restoreItem(this, moment, item, version) : restoreProject(this, moment));
    const commands = [
      ...(item
        ? [{ id: 'project', label: text.restoreProject, disabled: isPresent, run: () => restoreProject(this, moment) }]
        : []),
      ...(moment.kind === 'start'
        ? []
        : [
            { id: 'rename', label: text.rename, run: () => renameCheckpoint(this, moment) },
            { id: 'remove', label: text.remove, run: () => removeCheckpoint(this, moment) },
          ]),
    ].map((command) => ({ ...command, group: text.label }));
    const actions = html`${iconButton(RotateCcw, t(text.restore, { name }), restore, isPresent)}
    ${commands.length > 0 ? commandMenu(this, Ellipsis, t(text.menu, { name }), commands) : nothing}`;
    return html`<li class="row ${kind}">
      ${item ? html`<button class="moment quiet grow" aria-current=${id === this.selected} @click=${() => this.emit('elc-pick-moment', id)}>${about}</button>` : html`<div class="moment row grow">${about}</div>`}
      ${this.readOnly ? nothing : actions}
    </li>`;
  }

  override render() {
    const { t, item, project } = this;
    const moments = momentsOf(this.workbench.session).filter(({ kind }) => this.hasAutomatic || kind !== 'automatic');
    const entries = moments.map((moment) => ({
      moment,
      version: item && counterpartIn(moment.state, { files: project, item }),
    }));
    const listed = entries.filter(({ version }) => version ?? !item);
    const shown = listed.slice(0, this.pages * pageSize);
    const count = listed.length - shown.length;
    return html`<div class="toolbar wrap">
        <button class="primary" ?disabled=${this.readOnly} @click=${() => createCheckpoint(this)}>
          ${icon(BookmarkPlus)}${t(text.create)}
        </button>
        <label class="row"
          ><input
            type="checkbox"
            .checked=${this.hasAutomatic}
            @change=${() => (this.hasAutomatic = !this.hasAutomatic)}
          />${t(text.automatic)}</label
        >
      </div>
      <div class="scroll">
        <ul class="plain" aria-label=${t(text.label)}>
          ${repeat(
            shown,
            ({ moment }) => moment.id,
            ({ moment, version }) => this.#renderMoment(moment, version),
          )}
        </ul>
        ${count > 0 ? html`<button @click=${() => this.pages++}>${t(text.more, { count })}</button>` : nothing}
      </div>`;
  }
}
