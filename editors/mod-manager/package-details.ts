import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  ArrowLeft,
  Download,
  FolderOpen,
  Play,
  Power,
  RefreshCw,
  ShieldCheck,
  Store,
  Trash2,
  TriangleAlert,
  type IconNode,
} from 'lucide';
import { icon } from '#components/base/icon.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { pinOf } from '#pipeline/library/pins.ts';
import { updatable } from '#pipeline/library/updates.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { manifestField } from '#schemas/manifest.ts';
import { contentTypeFacts } from '#schemas/content-types.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { showProblems } from '../shell/faults.ts';
import { hrefOf } from '../shell/router.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { showNeeds } from './needs-list.ts';
import { exportRecord, perform, uninstallRecords } from './operations.ts';
import './package-contents.ts';
import './package-relations.ts';
import { rowsOf, type PackageRow } from './package-rows.ts';
import { checkForUpdates } from './updating.ts';
import { ownText, sizeText, sourceText } from './wording.ts';

const text = messages('mods.details', {
  /** Link back to the list, on a narrow screen. */
  back: 'All packages',
  /** Heading of the commands for the package on screen. */
  group: 'Package',
  /** Under a package's name. {authors} is a list. */
  by: 'by {authors}',
  /** Button. */
  enable: 'Enable',
  /** Button. */
  disable: 'Disable',
  /** Button. */
  play: 'Play this mod',
  /** Button that opens a package in the editor. */
  open: 'Open in the editor',
  /** Button. */
  export: 'Export',
  /** Button that hashes the stored file again. */
  verify: 'Verify',
  /** Button. */
  update: 'Check for an update',
  /** Button. */
  uninstall: 'Uninstall',
  /** A notice. */
  verified: '{name} is intact: its stored file has the recorded hashes.',
  /** Title of a dialog that lists what verifying found. */
  found: '{intact, select, true {{name} is intact, with these notes} other {{name} has problems}}',
  /** Button beside a package whose file is gone or damaged, and the title of its dialog. */
  mend: 'Get it again',
  /** Explains a package that is loaded from a watched folder. */
  uncertified: 'Uncertified. It changes with its folder, so a game that uses it is Modded, and multiplayer refuses it.',
  /** Button and command. */
  page: 'Workshop page',
  /** Heading. */
  identity: 'Identity',
  /** Label of the hash over all files. */
  packageHash: 'Package hash',
  /** Label of the hash over the content that can change a game. */
  simHash: 'Sim hash',
  /** Label. */
  source: 'Source',
  /** Label. */
  size: 'Size',
  /** Label. */
  installed: 'Installed',
  /** A date and time. */
  at: '{at, date, medium}, {at, time, short}',
  /** Heading. */
  versions: 'Installed versions',
  /** Marks the version that the profile uses. */
  inUse: 'In use',
  /** Button beside another version. */
  use: '{older, select, true {Roll back to {version}} other {Use {version}}}',
  /** Button beside one version. */
  remove: 'Uninstall {version}',
});

/** All that is known of one package, and all that can be done with it. */
@customElement('elc-package-details')
export class PackageDetails extends ModElement {
  static override styles = [
    modStyles,
    css`
      .back {
        align-self: start;
      }
      @media (width >= 760px) {
        .back {
          display: none;
        }
      }
      h2 {
        font-size: 1.375rem;
      }
      .hash {
        user-select: all;
      }
    `,
  ];

  @property() packageId = '';

  constructor() {
    super();
    offerCommands(this, () => (this.#row ? this.#commands(this.#row) : []));
  }

  get #row(): PackageRow | undefined {
    return this.view && rowsOf(this.view).get(this.packageId);
  }

  async #verify({ packageHash, manifest: { name } }: PackageRecord): Promise<void> {
    const problems = await this.library.change((api) => api.verify(packageHash));
    if (problems.length === 0) return this.notify({ kind: 'success', message: say(text.verified, { name }) });
    const intact = String(problems.every(({ severity }) => severity === 'warning'));
    await showProblems(this, say(text.found, { name, intact }), problems);
  }

  #showPage({ manifest, source }: PackageRecord): void {
    this.router.go(['workshop', 'item', manifest.id], { server: 'server' in source ? source.server : undefined });
  }

  #commands({ record, kind, enabled }: PackageRow): Command[] {
    const { id } = record.manifest;
    const command = (name: keyof typeof text, shape: IconNode, run: () => unknown, disabled = false): Command => ({
      id: `package.${name}`,
      label: text[name],
      group: text.group,
      icon: shape,
      run,
      disabled,
    });
    const isLost = record.fault !== undefined;
    const isPlayable = itemsOf(record.manifest).some(({ type }) => contentTypeFacts[type].sim);
    const play = async () =>
      (await import('../setup/play-package.ts')).playPackage(this.library, this.router, record.packageHash);
    const common = [
      ...(isPlayable ? [command('play', Play, play, isLost || !enabled)] : []),
      command('open', FolderOpen, () => this.router.go(['review', record.packageHash]), isLost),
      command('export', Download, () => exportRecord(this, record), isLost),
      command('verify', ShieldCheck, () => this.#verify(record)),
    ];
    if (kind !== 'installed') return common;
    return [
      command(enabled ? 'disable' : 'enable', Power, () =>
        perform(this, enabled ? { kind: 'disable', ids: [id] } : { kind: 'enable', id }),
      ),
      ...common,
      ...(updatable(this.view).some(({ manifest }) => manifest.id === id)
        ? [command('update', RefreshCw, () => checkForUpdates(this, id))]
        : []),
      ...(record.source.kind === 'workshop' ? [command('page', Store, () => this.#showPage(record))] : []),
      command('uninstall', Trash2, () => uninstallRecords(this, this.view.versions.get(id)!)),
    ];
  }

  #renderTrouble({ record, kind, trouble }: PackageRow) {
    const mend = html`<button @click=${() => showNeeds(this, text.mend, [pinOf(record)])}>
      ${this.t(text.mend)}
    </button>`;
    const notes = [trouble, kind === 'developer' ? text.uncertified : undefined].filter((note) => note !== undefined);
    return notes.map(
      (note) =>
        html`<div class="banner trouble row wrap">
          ${icon(TriangleAlert)}
          <p>${this.t(note)}</p>
          ${record.fault ? mend : nothing}
        </div>`,
    );
  }

  #renderIdentity({ record, kind }: PackageRow) {
    const { manifest, installedAt: at } = record;
    const { members } = manifestField;
    const hash = (value: string) => kind !== 'developer' && html`<code class="hash">${value}</code>`;
    const homepage = /^https?:\/\//i.test(manifest.homepage ?? '') && manifest.homepage;
    const facts: [Message, unknown][] = [
      [members.id.label, html`<code>${manifest.id}</code>`],
      [members.license.label, manifest.license],
      [members.homepage.label, homepage && html`<a href=${homepage} target="_blank" rel="noreferrer">${homepage}</a>`],
      [members.tags.label, manifest.tags?.join(', ')],
      [text.packageHash, hash(record.packageHash)],
      [text.simHash, hash(record.simHash)],
      [text.source, this.t(sourceText(record.source))],
      [text.size, this.t(sizeText(record.size))],
      [text.installed, at > 0 && this.t(text.at, { at })],
    ];
    return html`<section class="card stack">
      <h3>${this.t(text.identity)}</h3>
      <dl class="facts">
        ${facts.map(([label, value]) =>
          value
            ? html`<dt>${this.t(label)}</dt>
                <dd>${value}</dd>`
            : nothing,
        )}
      </dl>
    </section>`;
  }

  #renderVersions({ record: shown, enabled, kind }: PackageRow) {
    const versions = this.view.versions.get(this.packageId) ?? [];
    if (versions.length < 2 || kind !== 'installed') return nothing;
    const item = (record: PackageRecord, index: number) => {
      const {
        manifest: { id, version },
        packageHash,
      } = record;
      const older = String(enabled && index > versions.indexOf(shown));
      const use = html`<button @click=${() => perform(this, { kind: 'enable', id, packageHash })}>
        ${this.t(text.use, { version, older })}
      </button>`;
      return html`<li class="row wrap">
        <span class="grow"><strong>${version}</strong> <code class="muted">${packageHash.slice(0, 12)}</code></span>
        ${enabled && record === shown ? html`<span class="badge success">${this.t(text.inUse)}</span>` : use}
        <button
          class="quiet square"
          aria-label=${this.t(text.remove, { version })}
          title=${this.t(text.remove, { version })}
          @click=${() => uninstallRecords(this, [record])}
        >
          ${icon(Trash2)}
        </button>
      </li>`;
    };
    return html`<section class="card">
      <h3>${this.t(text.versions)}</h3>
      <ul class="plain rows">
        ${versions.map(item)}
      </ul>
    </section>`;
  }

  override render() {
    const row = this.#row;
    if (!row) return nothing;
    const { manifest } = row.record;
    const { version, authors } = manifest;
    const [name, description] = [this.t(ownText(manifest, 'name')), this.t(ownText(manifest, 'description'))];
    const look = ({ id }: Command) => (id === 'package.enable' ? 'primary' : 'plain');
    return html`<article class="page stack" aria-label=${name}>
      <a class="back button" href=${hrefOf(['mods'], { ...this.router.route.params, id: undefined })}
        >${icon(ArrowLeft)}${this.t(text.back)}</a
      >
      <header>
        <h2><bdi>${name}</bdi> <span class="muted">${version}</span></h2>
        <p class="muted">${this.t(text.by, { authors })}</p>
      </header>
      <div class="row wrap">${this.#commands(row).map((command) => commandButton(this, command, look(command)))}</div>
      ${this.#renderTrouble(row)} ${description ? html`<p class="prose" dir="auto">${description}</p>` : nothing}
      <elc-package-contents .record=${row.record}></elc-package-contents>
      <elc-package-relations .record=${row.record}></elc-package-relations>
      ${this.#renderVersions(row)} ${this.#renderIdentity(row)}
    </article>`;
  }
}
