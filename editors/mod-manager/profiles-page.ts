import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Copy, Download, FileUp, Pencil, Plus, Save, Trash2 } from 'lucide';
import { iconButton } from '#components/base/buttons.ts';
import { askForText } from '#components/base/dialog.ts';
import { download, pickFiles } from '#components/base/files.ts';
import { icon } from '#components/base/icon.ts';
import { checkShape } from '#engine/shape.ts';
import { saveExtension } from '#pipeline/game/saved-game.ts';
import { profileExtension, readProfile, supplyOf, writeProfile } from '#pipeline/library/pins.ts';
import type { Profile, ProfileEntry } from '#pipeline/store/state.ts';
import { manifestField } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { ModElement, type ModHost } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { showNeeds } from './needs-list.ts';
import { announce, perform } from './operations.ts';
import { showSaveNeeds } from './save-needs.ts';
import { profileName } from './wording.ts';

const text = messages('mods.profiles', {
  /** Heading. */
  heading: 'Profiles',
  /** Explains profiles. */
  about:
    'A profile is a choice of packages, with their versions and priority. All profiles share what is installed. Export one to give another player exactly the same list, pinned by hash.',
  /** Beside a profile. */
  count: '{count, plural, =0 {No packages} one {# package} other {# packages}}',
  /** Button, and the title of its dialog. */
  add: 'New profile',
  /** Button. */
  forSave: 'Get what a save needs',
  /** Button. */
  import: 'Import a profile',
  /** Button, and the title of its dialog. */
  rename: 'Rename {name}',
  /** Button, and the title of its dialog. */
  copy: 'Duplicate {name}',
  /** Button. */
  export: 'Export {name}',
  /** Button. */
  remove: 'Delete {name}',
  /** Main button of a dialog that asks for a profile's name. */
  save: 'Save',
  /** A notice. */
  removed: 'Deleted the profile {name}. Its packages are still installed.',
  /** A notice. */
  imported: 'Imported the profile {name}, and switched to it.',
  /** Title of a dialog. */
  needs: 'What {name} needs',
});

/** Adds a profile from another player, and shows how to get what it lacks. Nothing is fetched unasked. */
export async function importProfile(host: ModHost, file: File): Promise<void> {
  const { name, entries } = readProfile(new Uint8Array(await file.arrayBuffer()), file.name);
  const outcome = await host.library.apply({ kind: 'addProfile', name, entries });
  announce(host, { ...outcome, changes: [] }, [], say(text.imported, { name }));
  const view = await host.library.view();
  if (entries.some((pin) => !supplyOf(view, pin, false).record))
    await showNeeds(host, say(text.needs, { name }), entries);
}

/** Every profile, and which is in use. */
@customElement('elc-profiles-page')
export class ProfilesPage extends ModElement {
  static override styles = [
    modStyles,
    css`
      .lead {
        flex-basis: 8rem;
        min-block-size: var(--elc-control);
      }
    `,
  ];

  #askName(heading: Message, value: string): Promise<string | undefined> {
    const field = manifestField.members.name;
    return askForText(this, {
      heading,
      confirm: text.save,
      label: field.label,
      value,
      check: (typed) => checkShape(field, typed)[0]?.message,
    });
  }

  async #add(heading: Message, value: string, entries: readonly ProfileEntry[]): Promise<void> {
    const name = await this.#askName(heading, value);
    if (name) await perform(this, { kind: 'addProfile', name, entries });
  }

  async #rename(id: string, old: string): Promise<void> {
    const name = await this.#askName(say(text.rename, { name: old }), old);
    if (name) await perform(this, { kind: 'renameProfile', id, name });
  }

  async #remove(id: string, name: string): Promise<void> {
    const outcome = await this.library.apply({ kind: 'removeProfile', id });
    announce(this, { ...outcome, changes: [] }, [], say(text.removed, { name }));
  }

  async #import(): Promise<void> {
    const [file] = await pickFiles({ accept: `${profileExtension},.json` });
    if (file) await importProfile(this, file);
  }

  async #openSave(): Promise<void> {
    const [file] = await pickFiles({ accept: saveExtension });
    if (file) await showSaveNeeds(this, file);
  }

  #renderProfile(profile: Profile) {
    const { id, entries } = profile;
    const name = this.t(profileName(profile));
    const isOnly = this.view.state.arrangement.profiles.length === 1;
    return html`<li class="row wrap">
      <label class="row lead">
        <input
          type="radio"
          name="profile"
          .checked=${profile === this.view.profile}
          @change=${() => perform(this, { kind: 'switchProfile', id })}
        />
        <strong><bdi>${name}</bdi></strong
        ><span class="muted">${this.t(text.count, { count: entries.length })}</span>
      </label>
      ${iconButton(Pencil, this.t(text.rename, { name }), () => this.#rename(id, name))}
      ${iconButton(Copy, this.t(text.copy, { name }), () => this.#add(say(text.copy, { name }), name, entries))}
      ${iconButton(Download, this.t(text.export, { name }), () => download(name + profileExtension, writeProfile(this.view, profile, name)))}
      ${iconButton(Trash2, this.t(text.remove, { name }), () => this.#remove(id, name), isOnly)}
    </li>`;
  }

  override render() {
    return html`<div class="page">
      <section class="card stack">
        <h2>${this.t(text.heading)}</h2>
        <p>${this.t(text.about)}</p>
        <ul class="plain rows">
          ${this.view.state.arrangement.profiles.map((profile) => this.#renderProfile(profile))}
        </ul>
        <div class="row wrap">
          <button @click=${() => this.#add(text.add, this.t(text.add), [])}>${icon(Plus)}${this.t(text.add)}</button>
          <button @click=${this.#import}>${icon(FileUp)}${this.t(text.import)}</button>
          <button @click=${this.#openSave}>${icon(Save)}${this.t(text.forSave)}</button>
        </div>
      </section>
    </div>`;
  }
}
