import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FileUp, Link, Redo2, RefreshCw, Store, Undo2 } from 'lucide';
import { pickFiles } from '#components/base/files.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { saveExtension } from '#pipeline/game/saved-game.ts';
import type { InstallOutcome } from '#pipeline/library/manager.ts';
import { profileExtension } from '#pipeline/library/pins.ts';
import { own } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { hrefOf } from '../shell/router.ts';
import './attention.ts';
import { backupExtension, restoreBackupFile } from './backup-panel.ts';
import { install, installFromAddress, offerFile, packageExtensions } from './installing.ts';
import { ModElement, type ModHost } from './mod-element.ts';
import { perform } from './operations.ts';
import { PackagesPage } from './packages-page.ts';
import { showSaveNeeds } from './save-needs.ts';
import './transfer-list.ts';
import { checkForUpdates } from './updating.ts';
import { profileName } from './wording.ts';

const text = messages('mods', {
  /** The name of the screen, and the heading of its commands. */
  title: 'Mod Manager',
  /** A tab. */
  packages: 'Packages',
  /** A tab. */
  priority: 'Priority',
  /** A tab. */
  profiles: 'Profiles',
  /** A tab. */
  troubleshoot: 'Troubleshoot',
  /** A tab. */
  storage: 'Storage',
  /** A tab. */
  developer: 'Developer',
  /** Label of the list that switches profile. */
  profile: 'Profile',
  /** Button and command. */
  installFile: 'Install from a file',
  /** Button and command. */
  installUrl: 'Install from an address',
  /** Button and command. */
  browse: 'Browse the workshop',
  /** Button and command. */
  update: 'Check for updates',
  /** Command. {step} names what would be taken back; with no step it is "none". */
  undo: '{step, select, none {Undo} other {Undo: {step}}}',
  /** Command. {step} names what would be done again; with no step it is "none". */
  redo: '{step, select, none {Redo} other {Redo: {step}}}',
  /** Shown while files are dragged over the screen. */
  drop: 'Drop to install',
});

const pages = {
  packages: () => Promise.resolve(PackagesPage),
  priority: async () => (await import('./priority-page.ts')).PriorityPage,
  profiles: async () => (await import('./profiles-page.ts')).ProfilesPage,
  troubleshoot: async () => (await import('./halving-page.ts')).HalvingPage,
  storage: async () => (await import('./storage-page.ts')).StoragePage,
  developer: async () => (await import('./developer-page.ts')).DeveloperPage,
} satisfies Record<string, LoadElement>;

type PageName = keyof typeof pages;
const pageNames = Object.keys(pages) as PageName[];
const pathOf = (name: PageName) => (name === 'packages' ? ['mods'] : ['mods', name]);

/** What else may be dropped here, by extension. Any other file is taken for a package. */
const otherFiles: Readonly<Record<string, (host: ModHost, file: File) => Promise<void>>> = {
  [profileExtension]: async (host, file) => (await import('./profiles-page.ts')).importProfile(host, file),
  [backupExtension]: restoreBackupFile,
  [saveExtension]: showSaveNeeds,
};

/** Browses, installs, orders and repairs packages (MOD-070). The route is `mods/PAGE`. */
@customElement('elc-mod-manager')
export class ModManager extends ModElement {
  static override styles = css`
    :host {
      position: relative;
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    header {
      padding: 8px 12px;
      border-block-end: 1px solid var(--elc-line);
      background: var(--elc-surface);
    }
    nav {
      flex: 1 1 auto;
      gap: 2px;
    }
    select {
      max-inline-size: 10rem;
    }
    .worded {
      display: none;
    }
    @media (width >= 1240px) {
      .worded {
        display: contents;
      }
      .terse {
        display: none;
      }
    }
    .body {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    .body > * {
      overflow: auto;
    }
    .target {
      position: absolute;
      inset: 8px;
      border: 2px dashed var(--elc-accent);
      border-radius: 12px;
      background: color-mix(in srgb, var(--elc-accent-wash) 90%, transparent);
      color: var(--elc-accent);
      font-size: 1.25rem;
    }
  `;

  @state() private isDraggedOver = false;

  constructor() {
    super();
    offerCommands(this, () => (this.view ? [...Object.values(this.#commands), ...this.#pageCommands] : []));
    this.addEventListener(
      'dragenter',
      ({ dataTransfer }) => (this.isDraggedOver = dataTransfer?.types.includes('Files') ?? false),
    );
    this.addEventListener('drop', ({ dataTransfer }) => {
      this.isDraggedOver = false;
      void this.#take([...(dataTransfer?.files ?? [])]);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // If storage is unusable, the view already says so.
    this.library.audit().catch(() => undefined);
  }

  async #take(files: readonly File[]): Promise<void> {
    const handlerOf = ({ name }: File) => own(otherFiles, name.slice(name.lastIndexOf('.')).toLowerCase());
    this.#show(await install(this, files.filter((file) => !handlerOf(file)).map(offerFile)));
    for (const file of files) await handlerOf(file)?.(this, file);
  }

  #show(outcome: InstallOutcome | undefined): void {
    const id = outcome?.verdicts.length === 1 ? outcome.verdicts[0]?.record?.manifest.id : undefined;
    if (id && this.isConnected) this.router.go(['mods'], { id });
  }

  get #commands() {
    const { next } = this.view.state;
    const group = text.title;
    const travel = (direction: 'undo' | 'redo') => ({
      id: `mods.${direction}`,
      label: say(text[direction], { step: next[direction] ?? 'none' }),
      group,
      disabled: !next[direction],
      run: () => this.library.change((api) => api.travel(direction)),
    });
    const choose = async () =>
      this.#take(await pickFiles({ accept: [packageExtensions, ...Object.keys(otherFiles)].join(), multiple: true }));
    return {
      file: { id: 'mods.file', label: text.installFile, group, icon: FileUp, keys: ['$mod+o'], run: choose },
      url: {
        id: 'mods.url',
        label: text.installUrl,
        group,
        icon: Link,
        run: async () => this.#show(await installFromAddress(this)),
      },
      browse: { id: 'mods.browse', label: text.browse, group, icon: Store, run: () => this.router.go(['workshop']) },
      update: { id: 'mods.update', label: text.update, group, icon: RefreshCw, run: () => checkForUpdates(this) },
      undo: { ...travel('undo'), icon: Undo2, keys: ['$mod+z'] },
      redo: { ...travel('redo'), icon: Redo2, keys: ['$mod+Shift+z', '$mod+y'] },
    } satisfies Record<string, Command>;
  }

  get #pageCommands(): Command[] {
    return pageNames.map((name) => ({
      id: `mods.${name}`,
      label: text[name],
      group: text.title,
      run: () => this.router.go(pathOf(name)),
    }));
  }

  #renderProfileChoice() {
    const { profiles } = this.view.state.arrangement;
    const onChange = (event: Event) =>
      perform(this, { kind: 'switchProfile', id: (event.target as HTMLSelectElement).value });
    return html`<select aria-label=${this.t(text.profile)} title=${this.t(text.profile)} @change=${onChange}>
      ${profiles.map((profile) => html`<option value=${profile.id} .selected=${profile === this.view.profile}>${this.t(profileName(profile))}</option>`)}
    </select>`;
  }

  override render() {
    const shown = pageNames.find((name) => name === this.router.route.path[1]) ?? 'packages';
    const tab = (name: PageName) =>
      html`<a class="button quiet" href=${hrefOf(pathOf(name))} aria-current=${name === shown ? 'page' : nothing}
        >${this.t(text[name])}</a
      >`;
    const { file, url, browse, update, undo, redo } = this.#commands;
    return html`<header>
        <h1 class="visually-hidden">${this.t(text.title)}</h1>
        <div class="row wrap">
          <nav class="row wrap" aria-label=${this.t(text.title)}>${pageNames.map(tab)}</nav>
          ${this.view.state.arrangement.profiles.length > 1 ? this.#renderProfileChoice() : nothing}
          <div class="row wrap">
            ${commandButton(this, undo)}${commandButton(this, redo)}
            <span class="terse row">${[update, url].map((command) => commandButton(this, command))}</span>
            <span class="worded">${[update, url].map((command) => commandButton(this, command, 'plain'))}</span>
            ${commandButton(this, browse)} ${commandButton(this, file, 'primary')}
          </div>
        </div>
        <elc-mod-attention></elc-mod-attention>
        <elc-transfer-list></elc-transfer-list>
      </header>
      <div class="body">${lazyElement(pages[shown])}</div>
      ${this.isDraggedOver ? html`<p class="target empty" @dragleave=${() => (this.isDraggedOver = false)}>${this.t(text.drop)}</p>` : nothing}`;
  }
}
