import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, Download, FileUp, Store } from 'lucide';
import { ask } from '#components/base/dialog.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import { pickFiles } from '#components/base/files.ts';
import { icon } from '#components/base/icon.ts';
import { supplyOf, type Supply, type Wanted } from '#pipeline/library/pins.ts';
import { messages, type Message } from '#schemas/message.ts';
import { install, offerFile, packageExtensions } from './installing.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import './transfer-list.ts';
import { nameOf } from './wording.ts';

const text = messages('mods.needs', {
  /** Above a list of required packages. */
  summary:
    '{count, plural, =0 {Everything that it needs is here.} one {One package is missing.} other {# packages are missing.}}',
  /** Marks a required package that is installed. */
  here: 'Here',
  /** Under a required package. */
  from: 'Can be downloaded from {host}',
  /** Under a required package. */
  ask: 'Its file is needed. It has no address to fetch it from.',
  /** Under a required package that was installed here before. */
  askAgain: 'Its file is needed. It was installed from {name}.',
  /** Under a required package. */
  twin: 'Hash mismatch: the installed {version} has different content.',
  /** Button. */
  download: '{count, plural, one {Download it} other {Download all #}}',
  /** Button. */
  find: 'Find in the workshop',
  /** Button. */
  choose: 'Choose files',
});

const hostOf = (url: string) => (URL.canParse(url) ? new URL(url).host : url);

/** Exact packages that something needs, with the ways to get those that are missing. Each is held to its hash. */
@customElement('elc-needs-list')
export class NeedsList extends ModElement {
  static override styles = modStyles;

  @property({ attribute: false }) pins: readonly Wanted[] = [];
  /** The pins are a save's, for which a package that the store only keeps is enough. */
  @property({ type: Boolean }) forSave = false;

  async #download(missing: readonly Supply[]): Promise<void> {
    const wanted = missing.flatMap(({ url, pin }) => (url ? [{ url, expectedHash: pin.packageHash }] : []));
    // One by one, so that a dead address costs only its own package.
    const failures: unknown[] = [];
    for (const each of wanted) {
      const outcome = await install(this, [each], { quietly: true }).catch((thrown: unknown) => failures.push(thrown));
      if (outcome === undefined) break;
    }
    if (failures.length > 0) throw failures[0];
  }

  async #find(missing: readonly Supply[]): Promise<void> {
    const pins = missing.map(({ pin }) => pin);
    await (await import('../workshop/getting.ts')).obtainPins(this, pins);
  }

  async #choose(): Promise<void> {
    await install(this, (await pickFiles({ accept: packageExtensions, multiple: true })).map(offerFile), {
      quietly: true,
    });
  }

  #renderSupply({ pin, record, url, twin }: Supply) {
    const source = this.view.byHash.get(pin.packageHash)?.source;
    const request = source?.kind === 'file' ? this.t(text.askAgain, { name: source.name }) : this.t(text.ask);
    const way = url ? this.t(text.from, { host: hostOf(url) }) : request;
    return html`<li class="row">
      <div class="grow">
        <strong><bdi>${nameOf(this.view, pin.id)}</bdi></strong>
        <code class="muted">${pin.version} ${pin.packageHash.slice(0, 12)}</code>
        ${record ? nothing : html`<p class="muted">${twin ? this.t(text.twin, { version: pin.version }) : nothing} ${way}</p>`}
      </div>
      ${record ? html`<span class="badge success">${icon(Check)}${this.t(text.here)}</span>` : nothing}
    </li>`;
  }

  override render() {
    const supplies = this.pins.map((pin) => supplyOf(this.view, pin, this.forSave));
    const missing = supplies.filter(({ record }) => !record);
    const count = missing.filter(({ url }) => url).length;
    return html`<div class="stack">
      <div class="row wrap">
        <p class="lead" role="status">${this.t(text.summary, { count: missing.length })}</p>
        ${count > 0 ? html`<button class="primary" @click=${() => this.#download(missing)}>${icon(Download)}${this.t(text.download, { count })}</button>` : nothing}
        ${missing.length > 0 ? html`<button @click=${() => this.#find(missing)}>${icon(Store)}${this.t(text.find)}</button>` : nothing}
        ${missing.length > 0 ? html`<button @click=${this.#choose}>${icon(FileUp)}${this.t(text.choose)}</button>` : nothing}
      </div>
      <elc-transfer-list></elc-transfer-list>
      <ul class="plain rows">
        ${[...missing, ...supplies.filter(({ record }) => record)].map((supply) => this.#renderSupply(supply))}
      </ul>
    </div>`;
  }
}

/** Shows what a profile or a save needs, and lets the player get it. It settles when the dialog is closed. */
export async function showNeeds(
  host: ElcElement,
  heading: Message,
  pins: readonly Wanted[],
  forSave = false,
): Promise<void> {
  await ask(host, {
    heading,
    width: '40rem',
    body: () => html`<elc-needs-list .pins=${pins} ?forSave=${forSave}></elc-needs-list>`,
  });
}
