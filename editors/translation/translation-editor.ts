import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Download, Upload } from 'lucide';
import { kitExtensions, kitFormats } from '#authoring/translation/kit.ts';
import { entryIn, setEntries, translationAt, type Entry } from '#authoring/translation/translation.ts';
import { pickFiles } from '#components/base/files.ts';
import '#components/base/panes.ts';
import { commandButton, commandMenu } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { canonicalLocale } from '#pipeline/translation/locales.ts';
import { stepsOf } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import { ItemView } from '../project/item-view.ts';
import type { Place } from '../project/workbench.ts';
import { exportKit, importKit } from './kit-actions.ts';
import { states } from './states.ts';
import './string-context.ts';
import { StringFilter } from './string-filter.ts';
import './string-list.ts';
import './string-panel.ts';
import type { StringPanel } from './string-panel.ts';
import { memoryFor, subjectInputs, subjectsOf, type Subject } from './subjects.ts';
import type { Inputs } from './translation.worker.ts';
import { translator } from './translator.ts';

type SubjectsTask = Task<unknown[], { subjects: Subject[]; memory: Inputs['memory'] }>;
/** Finds the state of every string of each subject. `of` is the strings that this was worked out for. */
type SurveysTask = Task<readonly [Inputs | undefined], { of: Inputs['subjects']; all: Uint8Array[] } | undefined>;

const text = messages('translationEditor', {
  /** Name of the row of things that can be translated, for screen readers. */
  subjects: 'What is translated',
  /** How much of one of those is translated. */
  progress: '{done, number} of {total, number}',
  /** Name of the choice of which strings to list. */
  show: 'Show',
  /** That choice, for every string. */
  all: 'All strings ({count, number})',
  /** That choice, for one state such as "Missing". */
  some: '{state} ({count, number})',
  /** Placeholder of the search box. */
  search: 'Find in source, key or translation',
  /** Heading of the commands that exchange translation files. */
  kit: 'Translation kit',
  /** Button that opens the menu of file formats. */
  export: 'Export kit',
  /** Button that reads a translation file. */
  import: 'Import kit',
  /** Shown in place of an empty list. */
  none: 'No string matches. Choose another filter, or clear the search.',
  /** Shown when the package to translate is missing. */
  notInstalled: 'The package {id} is not installed, so its strings are not known. Install it in the Mod Manager.',
  /** Name of an undo step. */
  step: 'Translate {key}',
});

const done = states.names.indexOf('done');

/** One language's strings. The route keeps `subject`, `show` and `string`. */
@customElement('elc-translation-editor')
export class TranslationEditor extends ItemView {
  static override styles = css`
    .work {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .subjects {
      overflow-x: auto;
    }
    .subjects button {
      gap: 8px;
    }
    .subjects small {
      font-weight: 400;
    }
    progress {
      inline-size: 4rem;
      block-size: 8px;
      accent-color: var(--elc-accent);
    }
  `;

  @query('elc-string-panel') private panel?: StringPanel;
  readonly #filter = new StringFilter();
  #search = '';
  #subjectInputs: unknown[] = [];
  #lastInputs?: Inputs;

  readonly #subjects: SubjectsTask = new Task(this, {
    args: () => [this.#ownDrafts, this.library.view(), this.t],
    task: async () => ({ subjects: await subjectsOf(this), memory: await memoryFor(this, this.#locale) }),
  });

  readonly #surveys: SurveysTask = new Task(this, {
    args: () => [this.#inputs] as const,
    task: async ([inputs]) => inputs && { of: inputs.subjects, all: await translator(inputs).survey() },
  });

  readonly #suggestions = new Task(this, {
    args: () => [this.#subject?.strings[this.#position]] as const,
    task: async ([string]) => string && { string, found: await translator(this.#inputs!).suggest(string) },
  });

  constructor() {
    super();
    offerCommands(this, () => [this.#import, ...this.#exports]);
    this.addEventListener('drop', ({ dataTransfer }) => void this.#importFile(dataTransfer?.files[0]));
  }

  get #locale(): string {
    return canonicalLocale(this.item.key) ?? 'en';
  }

  /** The same array until one of the drafts that have source text changes. */
  get #ownDrafts(): unknown[] {
    const [now, before] = [subjectInputs(this.project), this.#subjectInputs];
    return now.length === before.length && now.every((draft, index) => draft === before[index])
      ? before
      : (this.#subjectInputs = now);
  }

  /** The same object until the worker needs to be told of something. */
  get #inputs(): Inputs | undefined {
    const { subjects, memory } = this.#subjects.value ?? {};
    if (!subjects || !memory) return undefined;
    const translation = translationAt(this.project.documents, this.item.path);
    const last = this.#lastInputs;
    const isSameText =
      last?.translation.strings === translation.strings && last.translation.sources === translation.sources;
    if (last?.memory === memory) return isSameText ? last : (this.#lastInputs = { ...last, translation });
    return (this.#lastInputs = {
      locale: this.#locale,
      subjects: subjects.map(({ strings }) => strings),
      translation,
      memory,
    });
  }

  get #subject(): Subject | undefined {
    const subjects = this.#subjects.value?.subjects;
    return subjects?.find(({ id }) => id === this.params.subject) ?? subjects?.[0];
  }

  #surveyOf(subject: Subject): Uint8Array | undefined {
    const surveys = this.#surveys.value;
    return surveys?.all[surveys.of.indexOf(subject.strings)];
  }

  get #rows(): readonly number[] {
    const [subject, inputs, { show }] = [this.#subject, this.#inputs, this.params];
    if (!subject || !inputs) return [];
    return this.#filter.rows(
      subject.strings,
      inputs.translation,
      this.#surveyOf(subject),
      isNameOf(states, show) ? show : undefined,
      this.#search,
    );
  }

  get #position(): number {
    const named = this.#filter.positionOf(this.#subject?.strings ?? [], this.params.string);
    return named >= 0 && this.#rows.includes(named) ? named : (this.#rows[0] ?? -1);
  }

  override async reveal({ pointer }: Place): Promise<boolean> {
    const [key] = stepsOf(pointer);
    const { subjects } = await this.#subjects.taskComplete;
    const subject = subjects.find(({ strings }) => strings.some((string) => string.key === key));
    if (!subject) return false;
    this.#search = '';
    this.router.setParams({ subject: subject.id, string: key, show: undefined });
    await this.#focusPanel();
    return true;
  }

  async #focusPanel(): Promise<void> {
    await this.updateComplete;
    await this.panel?.updateComplete;
    this.panel?.focus();
  }

  #select(position: number | undefined, edit: boolean): void {
    if (position === undefined) return;
    this.router.setParams({ string: this.#subject!.strings[position]!.key });
    if (edit) void this.#focusPanel();
  }

  #translate(entry: Entry): void {
    this.apply(say(text.step, { key: entry.key }), setEntries(this.item, [entry]), { merge: `translate ${entry.key}` });
  }

  async #importFile(file: File | undefined): Promise<void> {
    if (file && this.#inputs && !this.readOnly) await importKit(this, this.#inputs, file);
  }

  get #import(): Command {
    const accept = [...Object.values(kitExtensions), 'pot', 'tsv'].map((extension) => `.${extension}`).join();
    const run = async () => this.#importFile((await pickFiles({ accept }))[0]);
    return {
      id: 'kit.import',
      label: text.import,
      group: text.kit,
      icon: Upload,
      disabled: this.readOnly || !this.#inputs,
      run,
    };
  }

  get #exports(): Command[] {
    return kitFormats.names.map((format) => ({
      id: `kit.${format}`,
      label: kitFormats.terms[format].label,
      group: text.export,
      disabled: !this.#inputs,
      run: () => exportKit(this.#inputs!, format, this.#subject!),
    }));
  }

  #renderSubject(subject: Subject) {
    const total = subject.strings.length;
    const finished = this.#filter.counts(this.#surveyOf(subject))[done] ?? 0;
    return html`<button
      class="quiet"
      aria-pressed=${subject === this.#subject}
      @click=${() => this.router.setParams({ subject: subject.id, string: undefined })}
    >
      <bdi>${subject.name}</bdi><progress aria-hidden="true" max=${total || 1} value=${finished}></progress>
      <small>${this.t(text.progress, { done: finished, total })}</small>
    </button>`;
  }

  #renderTools(subject: Subject) {
    const counts = this.#filter.counts(this.#surveyOf(subject));
    const onSearch = (event: Event) => {
      this.#search = (event.target as HTMLInputElement).value;
      this.requestUpdate();
    };
    return html`<div class="toolbar wrap">
      <select
        aria-label=${this.t(text.show)}
        @change=${(event: Event) => this.router.setParams({ show: (event.target as HTMLSelectElement).value || undefined })}
      >
        <option value="" .selected=${live(!this.params.show)}>
          ${this.t(text.all, { count: subject.strings.length })}
        </option>
        ${states.names.map((name, index) => html`<option value=${name} .selected=${live(name === this.params.show)}>${this.t(text.some, { state: states.terms[name].label, count: counts[index] ?? 0 })}</option>`)}
      </select>
      <input
        class="grow"
        type="search"
        aria-label=${this.t(text.search)}
        placeholder=${this.t(text.search)}
        .value=${this.#search}
        @input=${onSearch}
      />
      ${commandButton(this, this.#import, 'plain')}
      ${commandMenu(this, Download, this.t(text.export), this.#exports, 'plain')}
    </div>`;
  }

  override render() {
    const [subject, inputs, rows, position] = [this.#subject, this.#inputs, this.#rows, this.#position];
    if (this.#subjects.error) throw this.#subjects.error as Error;
    if (!subject || !inputs) return nothing;
    const { translation, locale } = inputs;
    const string = subject.strings[position];
    const suggestions = this.#suggestions.value;
    const list = html`<elc-string-list
      .strings=${subject.strings}
      .rows=${rows}
      .survey=${this.#surveyOf(subject)}
      .translation=${translation}
      .selected=${position}
      locale=${locale}
      @elc-select-string=${({ detail }: HTMLElementEventMap['elc-select-string']) => this.#select(detail.position, detail.edit)}
    ></elc-string-list>`;
    const panel =
      string &&
      html`<elc-string-panel
        slot="side"
        .string=${string}
        .entry=${entryIn(translation, string.key)}
        .suggestions=${suggestions?.string === string ? suggestions.found : []}
        locale=${locale}
        ?readOnly=${this.readOnly}
        @elc-translate=${({ detail }: CustomEvent<Entry>) => this.#translate(detail)}
        @elc-next-string=${() => this.#select(rows[rows.indexOf(position) + 1], true)}
      >
        <elc-string-context
          .subject=${subject}
          .position=${position}
          .translation=${translation}
          locale=${locale}
        ></elc-string-context>
      </elc-string-panel>`;
    return html`<elc-panes name="translation" side="end" size="420">
      <div class="work">
        <div class="toolbar subjects" role="group" aria-label=${this.t(text.subjects)}>
          ${this.#subjects.value!.subjects.map((each) => this.#renderSubject(each))}
        </div>
        ${this.#renderTools(subject)}
        ${rows.length > 0 ? list : html`<p class="empty">${this.t(subject.strings.length > 0 ? text.none : text.notInstalled, { id: subject.id })}</p>`}
      </div>
      ${panel}
    </elc-panes>`;
  }
}
