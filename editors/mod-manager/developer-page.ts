import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FolderOpen, Radio } from 'lucide';
import { follow } from '#components/base/follow.ts';
import { icon } from '#components/base/icon.ts';
import '#components/problems/problem-list.ts';
import { canGrantFolders, pickFolder } from '#pipeline/browser/granted-folder.ts';
import { defaultDevPort } from '#pipeline/library/dev-protocol.ts';
import { addressOf } from '#pipeline/library/download.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { messages } from '#schemas/message.ts';
import { hrefOf } from '../shell/router.ts';
import { developing, type Watch } from './developing.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';

const text = messages('mods.developer', {
  /** Heading. */
  heading: 'Developer mode',
  /** Explains developer mode. "elc dev DIR" is a command. */
  about:
    'Load a package straight from the folder that you are editing. Art and text change as soon as you save, plugins at the next turn, and rules with the next game. Run “elc dev DIR” and watch its address, or grant this page the folder.',
  /** Label of a text box. */
  address: 'Address of elc dev',
  /** Button. */
  watch: 'Watch',
  /** Button. */
  folder: 'Watch a folder',
  /** The state of the watch. {place} is an address or a folder's name. */
  status:
    '{connected, select, true {Watching {place}} other {Waiting for {place}. Is elc dev running, and does it allow this page’s origin?}}',
  /** Button. */
  stop: 'Stop watching',
  /** Heading. */
  loaded: 'Loaded from folders',
  /** Marks such a package. */
  uncertified: 'Uncertified',
  /** Button. */
  unload: 'Unload',
});

/** Starts and stops developer mode, and shows the problems of the last change. */
@customElement('elc-developer-page')
export class DeveloperPage extends ModElement {
  static override styles = modStyles;

  @state() private address = `http://127.0.0.1:${defaultDevPort}`;

  constructor() {
    super();
    follow(this, () => developing);
  }

  /** The link that `elc dev` prints. It names no server, so no link can make the page load from another. */
  override firstUpdated(): void {
    if (this.router.route.params.watch === undefined) return;
    this.router.setParams({ watch: undefined });
    developing.watchServer(this, location.origin);
  }

  async #watchServer(event: Event): Promise<void> {
    event.preventDefault();
    developing.watchServer(this, (await Promise.resolve(this.address.trim()).then(addressOf)).origin);
  }

  async #watchFolder(): Promise<void> {
    const handle = await pickFolder('read');
    if (handle) await developing.watchFolder(this, handle);
  }

  async #unload({ manifest: { id } }: PackageRecord): Promise<void> {
    if ((developing.watch?.manifest?.id ?? id) === id) developing.stop();
    await this.library.change((api) => api.stopDeveloping(id));
  }

  #renderWatch({ place, isConnected, verdict }: Watch) {
    return html`<div class="banner row wrap ${isConnected ? '' : 'trouble'}">
        ${icon(Radio)}
        <p role="status">${this.t(text.status, { place, connected: String(isConnected) })}</p>
        <button @click=${() => developing.stop()}>${this.t(text.stop)}</button>
      </div>
      ${verdict ? html`<elc-problem-list .problems=${verdict.problems}></elc-problem-list>` : nothing}`;
  }

  #renderStart() {
    return html`<form class="row wrap" @submit=${this.#watchServer}>
      <input
        class="lead"
        type="url"
        dir="ltr"
        required
        aria-label=${this.t(text.address)}
        .value=${this.address}
        @input=${(event: Event) => (this.address = (event.target as HTMLInputElement).value)}
      />
      <button class="primary">${this.t(text.watch)}</button>
      ${canGrantFolders() ? html`<button type="button" @click=${this.#watchFolder}>${icon(FolderOpen)}${this.t(text.folder)}</button>` : nothing}
    </form>`;
  }

  #renderLoaded(record: PackageRecord) {
    const { id, name, version } = record.manifest;
    return html`<li class="row wrap">
      <span class="grow"
        ><a href=${hrefOf(['mods'], { id })}><bdi>${name}</bdi></a> <span class="muted">${version}</span></span
      >
      <span class="badge warning">${this.t(text.uncertified)}</span>
      <button @click=${() => this.#unload(record)}>${this.t(text.unload)}</button>
    </li>`;
  }

  override render() {
    const { developed } = this.view;
    const loaded = html`<section class="card">
      <h2>${this.t(text.loaded)}</h2>
      <ul class="plain rows">
        ${developed.map((record) => this.#renderLoaded(record))}
      </ul>
    </section>`;
    return html`<div class="page stack">
      <section class="card stack">
        <h2>${this.t(text.heading)}</h2>
        <p>${this.t(text.about)}</p>
        ${developing.watch ? this.#renderWatch(developing.watch) : this.#renderStart()}
      </section>
      ${developed.length > 0 ? loaded : nothing}
    </div>`;
  }
}
