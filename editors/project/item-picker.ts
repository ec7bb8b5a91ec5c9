import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { nameOfItem } from '#authoring/project/items.ts';
import { itemsIn, manifestOf } from '#authoring/project/project.ts';
import type { ItemName } from '#authoring/project/references.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { contentMessage } from '#pipeline/translation/content-strings.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { valueAt } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { libraryContext } from '../services.ts';
import { workbenchContext, type Workbench } from './workbench.ts';

const text = messages('itemPicker', {
  /** The choice of no item. */
  none: 'None',
  /** Heading of the choices from the open project. */
  here: 'This project',
  /** Heading of the choices from one package. */
  from: '{name} {version}',
  /** A chosen item whose package is not installed. */
  missing: '{package}: {key} (not installed)',
});

export interface ItemChoice extends ItemName {
  readonly version: string;
  readonly name: string;
  /** Absent for an item of the open project. */
  readonly packageHash?: string;
}

declare global {
  interface HTMLElementEventMap {
    'elc-choose-item': CustomEvent<ItemChoice | undefined>;
  }
}

const mostNamed = 24;
const knownNames = new Map<string, Promise<ReadonlyMap<string, string>>>();

function itemNames(
  library: PackageLibrary,
  { packageHash, manifest }: PackageRecord,
): Promise<ReadonlyMap<string, string>> {
  const read = async () => {
    const source = await library.open(packageHash).catch(() => undefined);
    const named = itemsOf(manifest).map(
      ({ key, path }) => [key, valueAt(source?.documents.get(path), '/name')] as const,
    );
    const hasOwnName = (entry: readonly [string, unknown]): entry is readonly [string, string] =>
      typeof entry[1] === 'string';
    return new Map(named.filter(hasOwnName));
  };
  if (!knownNames.has(packageHash)) knownNames.set(packageHash, read());
  return knownNames.get(packageHash)!;
}

interface Group {
  readonly label: string;
  readonly choices: readonly ItemChoice[];
}

/**
 * Chooses an item of one type from the open project, if there is one, the built-ins and the installed packages.
 *
 * @fires elc-choose-item
 */
@customElement('elc-item-picker')
export class ItemPicker extends ElcElement {
  static override shadowRootOptions = { ...ElcElement.shadowRootOptions, delegatesFocus: true };
  static override styles = css`
    select {
      inline-size: 100%;
    }
  `;

  @property() type: ContentType = 'unitSets';
  @property({ attribute: false }) value?: ItemName;
  /** The control's name, for screen readers. */
  @property() label = '';
  @property({ type: Boolean }) optional = false;
  /** What the choice of no item is called. */
  @property() none = '';
  @property({ type: Boolean }) disabled = false;
  @consume({ context: libraryContext }) private library!: PackageLibrary;
  @consume({ context: workbenchContext, subscribe: true }) @state() private workbench?: Workbench;

  readonly #packages = new Task(this, { args: () => [this.library.view()], task: () => this.library.list() });

  readonly #names = new Task(this, {
    args: () => [this.#packages.value, this.type] as const,
    task: async ([records = [], type]) => {
      const offering = records.filter(({ manifest, fault }) => !fault && type in manifest.content).slice(0, mostNamed);
      return new Map(
        await Promise.all(
          offering.map(async (record) => [record.packageHash, await itemNames(this.library, record)] as const),
        ),
      );
    },
  });

  constructor() {
    super();
    follow(this, () => this.library);
  }

  /** An item's name is in its document, which is read only for a package that offers this type. Until then, its key stands in. */
  #nameOf(id: string, packageHash: string, key: string): string {
    const name = this.#names.value?.get(packageHash)?.get(key);
    return name === undefined ? key : this.t(contentMessage({ package: id, key }, 'name', name));
  }

  get #groups(): Group[] {
    const project = this.workbench?.project;
    const own = project && manifestOf(project);
    const here = (project ? itemsIn(project) : []).filter(({ type }) => type === this.type);
    const elsewhere = (this.#packages.value ?? []).filter(({ manifest }) => manifest.id !== own?.id);
    const groups = elsewhere.map(({ manifest, packageHash }) => ({
      label: this.t(text.from, {
        name: contentMessage({ package: manifest.id, key: '' }, 'name', manifest.name),
        version: manifest.version,
      }),
      choices: itemsOf(manifest)
        .filter(({ type }) => type === this.type)
        .map(({ key }) => ({
          package: manifest.id,
          version: manifest.version,
          key,
          name: this.#nameOf(manifest.id, packageHash, key),
          packageHash,
        })),
    }));
    const choices = here.map((item) => ({
      package: own!.id,
      version: own!.version,
      key: item.key,
      name: nameOfItem(project!, item),
    }));
    return [{ label: this.t(text.here), choices }, ...groups].filter((group) => group.choices.length > 0);
  }

  override render() {
    const { value } = this;
    const groups = this.#groups;
    const all = groups.flatMap(({ choices }) => choices);
    const named = all.filter((choice) => choice.package === value?.package && choice.key === value.key);
    const chosen =
      named.find((choice) => choice.packageHash === (value as Partial<ItemChoice>).packageHash) ?? named[0];
    const option = (choice: ItemChoice) =>
      html`<option value=${all.indexOf(choice)} .selected=${live(choice === chosen)}>${choice.name}</option>`;
    const onChange = (event: Event) =>
      this.emit('elc-choose-item', all[Number((event.target as HTMLSelectElement).value)]);
    return html`<select aria-label=${this.label} ?disabled=${this.disabled} @change=${onChange}>
      ${this.optional || !value ? html`<option value="-1" ?disabled=${!this.optional} .selected=${live(!value)}>${this.none || this.t(text.none)}</option>` : nothing}
      ${value && !chosen ? html`<option disabled selected>${this.t(text.missing, { package: String(value.package), key: String(value.key) })}</option>` : nothing}
      ${groups.map(({ label, choices }) => html`<optgroup label=${label}>${choices.map(option)}</optgroup>`)}
    </select>`;
  }
}
