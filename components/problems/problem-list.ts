import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CircleCheck, Wrench } from 'lucide';
import { messages } from '#schemas/message.ts';
import { isError, type Problem } from '#schemas/problem.ts';
import { ElcElement } from '../base/elc-element.ts';
import { icon } from '../base/icon.ts';
import '../base/rule-link.ts';
import { severityIcon } from './severity.ts';

const text = messages('problemList', {
  /** Shown in place of an empty list of problems. */
  none: 'No problems.',
  /** Read out before a problem. */
  severity: '{severity, select, error {Error:} other {Warning:}}',
  /** Marks a warning that becomes an error at publishing. */
  blocksPublish: 'Blocks publishing',
  /** Where a problem is in a file's text. */
  position: '{file}, line {line}, column {column}',
  /** Button at the end of a long list. */
  more: 'Show more ({count, number} left)',
});

const pageSize = 40;

declare global {
  interface HTMLElementEventMap {
    'elc-reveal-problem': CustomEvent<Problem>;
    'elc-fix-problem': CustomEvent<Problem>;
  }
}

/**
 * Problems with their place and rule, errors first.
 *
 * @fires elc-reveal-problem - When `navigable`, and a problem is clicked.
 * @fires elc-fix-problem - When `fixable`, and a problem's repair is clicked.
 */
@customElement('elc-problem-list')
export class ProblemList extends ElcElement {
  static override styles = css`
    li {
      align-items: start;
      gap: 4px;
      padding-inline-end: 8px;
      border-block-end: 1px solid var(--elc-line);
    }
    li > * {
      margin-block: 2px;
    }
    .what.grow {
      flex-basis: 14rem;
    }
    .what {
      display: flex;
      align-items: start;
      justify-content: start;
      gap: 8px;
      min-block-size: 24px;
      padding: 3px 10px;
      border: 0;
      font-weight: 400;
      text-align: start;
      white-space: normal;
      overflow-wrap: anywhere;
    }
    .what .icon {
      display: block;
      margin-block-start: 1px;
    }
    .place {
      margin-inline-start: 6px;
      font-size: 0.75rem;
    }
    .fix {
      min-block-size: 24px;
    }
    .none {
      padding: 10px 12px;
    }
  `;

  @property({ attribute: false }) problems: readonly Problem[] = [];
  @property({ type: Boolean }) navigable = false;
  @property({ type: Boolean }) fixable = false;
  /** Names a problem's place for people. Without it, or where it gives nothing, the file and pointer are shown. */
  @property({ attribute: false }) describePlace?: (problem: Problem) => string | undefined;
  @state() private limit = pageSize;

  #place(problem: Problem): string {
    const { file, pointer, position } = problem;
    const inFile = position ? this.t(text.position, { file, ...position }) : file;
    return this.describePlace?.(problem) ?? `${inFile} ${pointer}`;
  }

  #renderProblem(problem: Problem) {
    const { severity, message, rule, fix, blocksPublish } = problem;
    const what = html`<span class=${severity}>${severityIcon(severity)}</span>
      <span>
        <span class="visually-hidden">${this.t(text.severity, { severity })}</span>
        ${this.t(message)}
        <bdi class="place muted">${this.#place(problem)}</bdi>
        ${blocksPublish ? html`<span class="badge">${this.t(text.blocksPublish)}</span>` : nothing}
      </span>`;
    return html`<li class="row wrap">
      ${
        this.navigable
          ? html`<button class="what quiet grow" @click=${() => this.emit('elc-reveal-problem', problem)}>
              ${what}
            </button>`
          : html`<div class="what grow">${what}</div>`
      }
      ${
        fix && this.fixable
          ? html`<button class="fix" @click=${() => this.emit('elc-fix-problem', problem)}>
              ${icon(Wrench)}${this.t(fix.label)}
            </button>`
          : nothing
      }
      <elc-rule-link rule=${rule}></elc-rule-link>
    </li>`;
  }

  override render() {
    const { problems, limit } = this;
    if (problems.length === 0) {
      return html`<p class="none row muted">
        <span class="row success">${icon(CircleCheck)}</span>${this.t(text.none)}
      </p>`;
    }
    const shown = [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))].slice(0, limit);
    const more = html`<button class="quiet" @click=${() => (this.limit *= 4)}>
      ${this.t(text.more, { count: problems.length - limit })}
    </button>`;
    return html`<ul class="plain">
        ${shown.map((problem) => this.#renderProblem(problem))}
      </ul>
      ${problems.length > limit ? more : nothing}`;
  }
}
