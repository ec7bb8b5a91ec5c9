import { autocompletion } from '@codemirror/autocomplete';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { X } from 'lucide';
import { changeDocument, withDocument, withUnparsed } from '#authoring/project/project.ts';
import { sharingWith } from '#authoring/project/share.ts';
import { iconButton } from '#components/base/buttons.ts';
import { isMapDraft } from '#engine/map/game-map.ts';
import { fieldsByPath } from '#pipeline/check/layout.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { JsonLocator, type TextRange } from '#pipeline/json/locate.ts';
import { parseJson } from '#pipeline/json/parse.ts';
import { messages, say } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { ProjectElement } from '../project/project-element.ts';
import type { Place } from '../project/workbench.ts';
import { completeJson } from './completion.ts';
import { jsonSetup } from './setup.ts';

const text = messages('jsonPane', {
  /** Name of the choice of file, for screen readers. */
  file: 'File',
  /** Name of the text area, for screen readers. */
  editor: '{path} as JSON',
  /** Button. */
  close: 'Close the JSON pane',
  /** Name of an undo step. */
  edit: 'Edit {path}',
  /** A problem's tooltip: its message, then the id of its rule. */
  problem: '{message} ({rule})',
});

/** Marks a change that came from the project, and so is not to be sent back to it. */
const fromProject = Annotation.define<true>();

/** While the user types in a form, the pane catches up after this many milliseconds, off the keystroke's path. */
const followDelay = 120;

/** The smallest single change that turns one text into another, which keeps the cursor and the scroll in place. */
function changeBetween(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before.charCodeAt(from) === after.charCodeAt(from)) from++;
  let tail = 0;
  while (
    tail < shorter - from &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** One of the project's documents as text. It shares the project's history and problems with every other view. */
@customElement('elc-json-pane')
export class JsonPane extends ProjectElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .toolbar {
      padding-block: 3px;
    }
    #text {
      direction: ltr;
    }
  `;

  @property() path = '';
  /** Somewhere to put the cursor. */
  @property({ attribute: false }) place?: Place;
  @query('#text') private parent!: HTMLElement;
  #view?: EditorView;
  /** The draft, or the unparsed text, that the pane's text stands for. */
  #shown: unknown;
  #marked: readonly Problem[] | undefined;
  #timer?: ReturnType<typeof setTimeout>;

  get #field() {
    return fieldsByPath(this.project.documents).get(this.path);
  }

  get #content(): unknown {
    return this.project.unparsed.get(this.path) ?? this.project.documents.get(this.path);
  }

  get #paths(): string[] {
    const { documents, unparsed } = this.project;
    return [...new Set([...documents.keys(), ...unparsed.keys()])]
      .filter((path) => !isMapDraft(documents.get(path)))
      .sort();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#view?.destroy();
    this.#view = undefined;
  }

  override updated(changed: PropertyValues<this>): void {
    if (!this.isConnected) return;
    if (!this.#paths.includes(this.path)) return this.router.setParams({ json: undefined });
    if (changed.has('path') || changed.has('t') || !this.#view) this.#open();
    const view = this.#view!;
    const isRevealing = changed.has('place') && this.place?.file === this.path;
    if (view.hasFocus || isRevealing) this.#takeText(view);
    if (isRevealing) this.#reveal(view, this.place!);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#takeText(view);
      this.#markProblems(view);
    }, followDelay);
  }

  #text(): string {
    return this.project.unparsed.get(this.path) ?? formatJson(this.#content, this.#field);
  }

  #open(): void {
    this.#view?.destroy();
    [this.#shown, this.#marked] = [this.#content, undefined];
    const extensions = [
      jsonSetup(this.t),
      EditorState.readOnly.of(this.readOnly),
      EditorView.contentAttributes.of({ 'aria-label': this.t(text.editor, { path: this.path }), tabindex: '0' }),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
      autocompletion({
        icons: false,
        override: [
          (context) =>
            this.#field ? completeJson(context, this.t, this.#field, this.project.documents.get(this.path)) : null,
        ],
      }),
    ];
    this.#view = new EditorView({ doc: this.#text(), extensions, parent: this.parent, root: this.shadowRoot! });
  }

  #takeText(view: EditorView): void {
    if (this.#shown === this.#content) return;
    this.#shown = this.#content;
    const changes = changeBetween(view.state.doc.toString(), this.#text().replace(/\r\n?/g, '\n'));
    const follow = view.hasFocus && { selection: { anchor: changes.from + changes.insert.length } };
    const effects = EditorView.scrollIntoView(changes.from, { yMargin: 80 });
    view.dispatch({ changes, effects, annotations: fromProject.of(true), ...follow });
  }

  #onUpdate({ docChanged, focusChanged, transactions, view }: ViewUpdate): void {
    if (focusChanged) this.requestUpdate();
    if (!docChanged || transactions.some((each) => each.annotation(fromProject))) return;
    const { path } = this;
    const source = view.state.doc.toString();
    const { value, problems } = parseJson(source);
    this.apply(
      say(text.edit, { path }),
      (project) => {
        if (problems.length > 0) return withUnparsed(project, path, source);
        return withUnparsed(
          withDocument(project, path, sharingWith(project.documents.get(path), value)),
          path,
          undefined,
        );
      },
      { merge: `json ${path}` },
    );
    this.#shown = this.#content;
  }

  #rangeOf({ state: { doc } }: EditorView, { pointer, position }: Place, locator: JsonLocator): TextRange {
    if (!position) return locator.rangeOf(pointer);
    const line = doc.line(Math.min(position.line, doc.lines));
    const from = Math.max(line.from, Math.min(line.from + position.column - 1, line.to - 1));
    return { from, to: Math.min(from + 1, doc.length) };
  }

  #reveal(view: EditorView, place: Place): void {
    const { from, to } = this.#rangeOf(view, place, new JsonLocator(view.state.doc.toString()));
    view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    view.focus();
  }

  #markProblems(view: EditorView): void {
    if (this.#marked === this.workbench.problems) return;
    this.#marked = this.workbench.problems;
    const problems = this.problemsIn(this.path);
    const locator = new JsonLocator(problems.length > 0 ? view.state.doc.toString() : '');
    const mark = (problem: Problem): Diagnostic => {
      const { severity, message, rule, fix } = problem;
      const repair = fix &&
        !this.readOnly && {
          name: this.t(fix.label),
          apply: () => this.apply(fix.label, changeDocument(this.path, fix.changes)),
        };
      return {
        ...this.#rangeOf(view, problem, locator),
        severity,
        message: this.t(text.problem, { message, rule }),
        actions: repair ? [repair] : [],
      };
    };
    view.dispatch(setDiagnostics(view.state, problems.map(mark)));
  }

  override render() {
    const onChoose = (event: Event) => this.router.setParams({ json: (event.target as HTMLSelectElement).value });
    return html`<div class="toolbar">
        <select class="grow" aria-label=${this.t(text.file)} @change=${onChoose}>
          ${this.#paths.map((path) => html`<option value=${path} .selected=${live(path === this.path)}>${path}</option>`)}
        </select>
        ${iconButton(X, this.t(text.close), () => this.router.setParams({ json: undefined }))}
      </div>
      <div id="text"></div>`;
  }
}
