import { Task, TaskStatus } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import increment from 'semver/functions/inc.js';
import { changeDocument, manifestOf } from '#authoring/project/project.ts';
import '#components/base/dialog.ts';
import { follow } from '#components/base/follow.ts';
import '#components/problems/problem-list.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { isError, type Problem } from '#schemas/problem.ts';
import { publishFormField, type PublishForm } from '#workshop-client/forms.ts';
import type { ItemPage } from '#workshop-client/views.ts';
import { ArenaChoice } from '../../balance/arena-choice.ts';
import { ProjectElement } from '../../project/project-element.ts';
import '../account/sign-in.ts';
import { callOf, type CallForm } from '../call-form.ts';
import { renderFacts } from '../item/facts.ts';
import { copyBox, itemHref, publicLink } from '../links.ts';
import { renderTerms } from '../preview/terms-preview.ts';
import { chooseServer, serverText } from '../server-choice.ts';
import { workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import { prepare, type Prepared } from './preparing.ts';
import './screenshot-picker.ts';
import type { ScreenshotPicker } from './screenshot-picker.ts';

const text = messages('workshop.publish', {
  /** Title of a dialog. */
  heading: 'Publish {name} {version}',
  /** Main button of that dialog. */
  publish: 'Publish',
  /** In that dialog. {account} is an account name, and {server} an address. */
  where: 'To {server}, as {account}. A published version never changes, but you can delist it.',
  /** Shown with a progress bar. */
  checking: 'Checking it as the workshop will…',
  /** Shown with a progress bar. */
  uploading: 'Uploading…',
  /** Shown with a progress bar, once the upload has arrived. */
  scanning: 'The workshop is scanning it…',
  /** Over a list of problems. */
  blocked: 'It cannot be published yet',
  /** Over a list of warnings. */
  warnings: 'Worth a look before you publish',
  /** Button, and the name of its undo step. */
  raise: 'Raise the version to {version}',
  /** Button. */
  again: 'Check again',
  /** Heading over facts about the package. */
  facts: 'Read from the package',
  /** Describes a picture. */
  minimap: 'Minimap',
  /** In that dialog, at the end. */
  done: 'It is published. Anyone can see it at this link, with no account.',
  /** Name of the text box that holds that link. */
  link: 'Its link',
  /** Link under that. */
  open: 'Open its page',
});

/** Publishing cannot be taken back, so Enter in a text box does not confirm this dialog. */
const holdEnter = (event: KeyboardEvent) => event.key === 'Enter' && event.stopPropagation();

/** Publishes the open project (MOD-830). It removes itself when it is closed. */
@customElement('elc-publish-dialog')
export class PublishDialog extends ProjectElement {
  static override styles = [
    workshopStyles,
    css`
      :host {
        display: contents;
      }
      .columns {
        align-items: start;
        gap: 16px;
      }
      .columns > * {
        flex: 1 1 19rem;
        min-inline-size: 0;
      }
      elc-dialog.wide {
        --dialog-width: 58rem;
      }
    `,
  ];

  @query('elc-call-form') private form!: CallForm;
  @query('elc-screenshot-picker') private picker!: ScreenshotPicker;
  @state() private attempt = 0;
  /** The share of the upload that has been sent. */
  @state() private sent?: number;
  @state() private published?: ItemPage;
  readonly #closing = new AbortController();
  readonly #arena = new ArenaChoice(this);

  readonly #prepared = new Task(this, {
    args: () => [workshop.server, workshop.accountName, this.#arena.value !== undefined, this.attempt] as const,
    task: ([, account, hasArena], { signal }) =>
      account && hasArena ? prepare(this, this.#arena.value!, signal) : undefined,
  });

  constructor() {
    super();
    follow(this, () => workshop);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#closing.abort();
    this.#prepared.abort();
  }

  get #problems(): readonly Problem[] {
    const { error, value } = this.#prepared;
    return error instanceof ProblemError ? error.problems : (value?.problems ?? []);
  }

  get #isReady(): boolean {
    const { status, value } = this.#prepared;
    return status === TaskStatus.COMPLETE && value !== undefined && !value.problems.some(isError);
  }

  async #send({ file }: Prepared, form: PublishForm): Promise<void> {
    const { signal } = this.#closing;
    const options = { signal, onProgress: (sent: number, total: number) => (this.sent = sent / total) };
    this.sent = 0;
    try {
      this.published = await workshop.call('publish', { ...form, ...this.picker.value, package: [file] }, options);
    } catch (thrown) {
      if (!signal.aborted) throw thrown;
    } finally {
      this.sent = undefined;
    }
  }

  #raise(version: string): void {
    const edit = changeDocument(manifestPath, [{ pointer: '/version', value: version }]);
    if (this.apply(say(text.raise, { version }), edit)) this.attempt++;
  }

  #reveal({ detail }: CustomEvent<Problem>): void {
    this.emit('elc-reveal', detail);
    this.remove();
  }

  #renderProblems() {
    const { t } = this;
    const problems = this.#problems;
    const { status, error, value } = this.#prepared;
    if (status === TaskStatus.PENDING || (problems.length === 0 && !error)) return nothing;
    const isAtVersion = problems.some(({ file, pointer }) => file === manifestPath && pointer === '/version');
    const highest = isAtVersion ? value?.item?.versions[0]?.manifest.version : undefined;
    const raised = highest ? (['patch', 'minor', 'major'] as const).map((step) => increment(highest, step)!) : [];
    const list = html`<elc-problem-list
      .problems=${problems}
      ?navigable=${problems.every(({ file }) => file)}
      @elc-reveal-problem=${this.#reveal}
    ></elc-problem-list>`;
    return html`<section class="stack" role="alert">
      <h3>${t(this.#isReady ? text.warnings : text.blocked)}</h3>
      ${problems.length > 0 ? list : html`<p>${String(error)}</p>`}
      <div class="row wrap">
        ${[...new Set(raised)].map((version) => html`<button @click=${() => this.#raise(version)}>${t(text.raise, { version })}</button>`)}
        ${this.#isReady ? nothing : html`<button @click=${() => this.attempt++}>${t(text.again)}</button>`}
      </div>
    </section>`;
  }

  #renderForm(prepared: Prepared) {
    const { initial, item, service, sheet, minimap, terms } = prepared;
    const call = callOf({ members: publishFormField.members, initial, send: (form) => this.#send(prepared, form) });
    return html`<div class="columns row wrap">
      <elc-call-form .call=${call} @keydown=${holdEnter}>
        <elc-screenshot-picker
          .pictures=${guard([item?.screenshots.join()], () => item?.screenshots ?? [])}
          .mostBytes=${service.screenshotBytes}
        ></elc-screenshot-picker>
      </elc-call-form>
      <div class="stack">
        <section class="card stack" aria-label=${this.t(text.facts)}>
          <h3>${this.t(text.facts)}</h3>
          ${minimap ? html`<elc-workshop-picture .source=${minimap} label=${this.t(text.minimap)}></elc-workshop-picture>` : nothing}
          ${renderFacts(this, sheet)}
        </section>
        ${terms.map(
          (preview) =>
            html`<section class="card stack">
              <h3><bdi>${preview.name}</bdi></h3>
              ${renderTerms(this, preview)}
            </section>`,
        )}
      </div>
    </div>`;
  }

  #renderProgress() {
    const { t, sent } = this;
    const isChecking = this.#prepared.status === TaskStatus.PENDING;
    if (!isChecking && sent === undefined) return nothing;
    const label = t(isChecking ? text.checking : sent === 1 ? text.scanning : text.uploading);
    return html`<p slot="actions" class="row" role="status">
      <span><progress aria-label=${label} value=${sent !== undefined && sent < 1 ? sent : nothing}></progress></span
      >${label}
    </p>`;
  }

  #renderBody() {
    const { t, published } = this;
    const { server, accountName: account } = workshop;
    if (published) {
      return html`<p role="status">${t(text.done)}</p>
        ${copyBox(this, t(text.link), publicLink(['item', published.id]))}
        <a href=${itemHref(published.id)}>${t(text.open)}</a>`;
    }
    if (!account) return html`<elc-sign-in></elc-sign-in>`;
    const prepared = this.#prepared.value;
    return html`<div class="row wrap">
        <p class="lead muted">${t(text.where, { server, account })}</p>
        <button class="quiet" @click=${() => chooseServer(this)}>${t(serverText.choose)}</button>
      </div>
      ${this.#renderProblems()} ${prepared ? this.#renderForm(prepared) : nothing}`;
  }

  override render() {
    const { name, version } = manifestOf(this.project);
    const isAsking = workshop.accountName !== undefined && !this.published;
    return html`<elc-dialog
      class=${isAsking ? 'wide' : ''}
      heading=${this.t(text.heading, { name, version })}
      confirm=${isAsking ? this.t(text.publish) : ''}
      ?blocked=${!this.#isReady || this.sent !== undefined}
      @elc-confirm=${() => this.form.submit()}
      @elc-dismiss=${() => this.remove()}
    >
      <div class="stack">${this.#renderBody()}</div>
      ${this.#renderProgress()}
    </elc-dialog>`;
  }
}
