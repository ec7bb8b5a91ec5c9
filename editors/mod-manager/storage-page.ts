import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download } from 'lucide';
import { iconButton } from '#components/base/buttons.ts';
import { ask } from '#components/base/dialog.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { messages, type Message } from '#schemas/message.ts';
import './backup-panel.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { exportRecord } from './operations.ts';
import { sizeText } from './wording.ts';

const text = messages('mods.storage', {
  /** Heading. */
  heading: 'Where packages are kept',
  /** Says which store is in use. {origin} is this site's address. */
  store:
    'In this browser’s private file system for {origin}. There is no folder to open, and the browser may clear it when the disk runs low.',
  /** Name of the bar that shows how full storage is, and its label. */
  usage: 'This site uses',
  /** {usage} and {quota} are sizes. */
  ofQuota: '{usage} of the {quota} that the browser allows',
  /** Label of a size. */
  installed: 'Installed packages',
  /** Label of a size. */
  forUndo: 'Kept for undo',
  /** Label of a size. */
  forSaves: 'Kept for saved games',
  /** Label. */
  persistence: 'Persistent storage',
  /** Whether the browser has promised not to clear this site's storage. */
  granted: '{granted, select, true {Granted: only you can clear it} other {Not granted}}',
  /** Button. */
  ask: 'Ask the browser',
  /** A notice. */
  declined:
    'The browser did not grant it. Most do once you bookmark the site or use it often. Until then, keep a backup.',
  /** Button. */
  free: 'Free this, and give up undo',
  /** Button, and the main button of its dialog. */
  clear: 'Clear the store',
  /** Explains that dialog. */
  clearAbout:
    'This deletes the file of every installed package, and cannot be undone. Projects, saves and profiles stay, and so does the list of packages, so that you can fetch or install each again.',
  /** Heading of the list of installed packages by size. */
  largest: 'Largest packages',
  /** Button. */
  export: 'Export {name}',
});

const mostListed = 20;
const totalOf = (records: readonly PackageRecord[]) =>
  records.reduce((sum, { size, fault }) => sum + (fault === 'missing' ? 0 : size), 0);

/** The store, its usage against the quota, and whether it is persistent (MOD-110, MOD-115). */
@customElement('elc-storage-page')
export class StoragePage extends ModElement {
  static override styles = modStyles;

  readonly #storage = new Task(this, {
    args: () => [this.view],
    task: async () => ({ ...(await navigator.storage.estimate()), persisted: await navigator.storage.persisted() }),
  });

  async #persist(): Promise<void> {
    if (!(await navigator.storage.persist())) this.notify({ kind: 'info', message: text.declined });
    await this.#storage.run();
  }

  async #clear(): Promise<void> {
    const body = () => html`<p>${this.t(text.clearAbout)}</p>`;
    if (await ask(this, { heading: text.clear, confirm: text.clear, body }))
      await this.library.change((api) => api.clearStore());
  }

  #renderFacts() {
    const { state, installed, developed } = this.view;
    const { usage = 0, quota = 0, persisted = false } = this.#storage.value ?? {};
    const [present, held] = [
      new Set([...installed, ...developed]),
      new Set(state.holds.flatMap(({ hashes }) => hashes)),
    ];
    const kept = state.records.filter((record) => !present.has(record) && !this.view.builtIns.includes(record));
    const [forSaves, forUndo] = [true, false].map((isHeld) =>
      totalOf(kept.filter(({ packageHash }) => held.has(packageHash) === isHeld)),
    ) as [number, number];
    const fact = (label: Message, value: unknown, button: unknown = nothing) =>
      html`<dt>${this.t(label)}</dt>
        <dd><div class="row wrap">${value}${button}</div></dd>`;
    const free = html`<button @click=${() => this.library.change((api) => api.forgetHistory())}>
      ${this.t(text.free)}
    </button>`;
    const request = html`<button @click=${this.#persist}>${this.t(text.ask)}</button>`;
    return html`<meter aria-label=${this.t(text.usage)} max=${quota || 1} value=${usage}></meter>
      <dl class="facts">
        ${fact(text.usage, this.t(text.ofQuota, { usage: sizeText(usage), quota: sizeText(quota) }))}
        ${fact(text.installed, this.t(sizeText(totalOf(installed))))}
        ${forUndo > 0 ? fact(text.forUndo, this.t(sizeText(forUndo)), free) : nothing}
        ${forSaves > 0 ? fact(text.forSaves, this.t(sizeText(forSaves))) : nothing}
        ${fact(text.persistence, this.t(text.granted, { granted: String(persisted) }), persisted ? nothing : request)}
      </dl>`;
  }

  #renderLargest() {
    const largest = this.view.installed
      .filter(({ fault }) => !fault)
      .sort((a, b) => b.size - a.size)
      .slice(0, mostListed);
    const row = (record: PackageRecord) => {
      const { name, version } = record.manifest;
      return html`<li class="row">
        <span class="grow"><bdi>${name}</bdi> <span class="muted">${version}</span></span
        >${this.t(sizeText(record.size))}
        ${iconButton(Download, this.t(text.export, { name }), () => exportRecord(this, record))}
      </li>`;
    };
    return largest.length === 0
      ? nothing
      : html`<section class="card">
          <h2>${this.t(text.largest)}</h2>
          <ul class="plain rows">
            ${largest.map(row)}
          </ul>
        </section>`;
  }

  override render() {
    return html`<div class="page stack">
      <section class="card stack">
        <h2>${this.t(text.heading)}</h2>
        <p>${this.t(text.store, { origin: location.origin })}</p>
        ${this.#renderFacts()}
        <div class="row">
          <button class="danger" ?disabled=${totalOf(this.view.state.records) === 0} @click=${this.#clear}>
            ${this.t(text.clear)}
          </button>
        </div>
      </section>
      <elc-backup-panel></elc-backup-panel>
      ${this.#renderLargest()}
    </div>`;
  }
}
