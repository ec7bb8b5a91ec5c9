import { consume, ContextProvider } from '@lit/context';
import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { artContext } from '#components/art/art-service.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { messages } from '#schemas/message.ts';
import { artLibraryContext, type ArtLibrary } from '../assets/service/art-library.ts';
import { hrefOf, routerContext, type Router } from '../shell/router.ts';
import './project-frame.ts';
import { workbenchContext } from './workbench.ts';
import { workbenchesContext, type Workbenches } from './workbenches.ts';

const text = messages('projectScreen', {
  /** Shown while a project or a package loads. */
  opening: 'Opening…',
  /** Shown when the address names a project that is not stored here. */
  noProject:
    'This browser has no such project. Projects stay in the browser where they were made; an exported file moves one.',
  /** Shown when the address names a package that is not installed. */
  noPackage: 'This package is not installed. Open its file again, or install it.',
  /** Shown when loading fails. {cause} is a technical message. */
  failed: 'This could not be opened: {cause}',
  /** Link to the home screen. */
  home: 'Go to your projects',
});

/** Opens the project, or the package under review, that the route names, and provides its workbench and its art. */
@customElement('elc-project-screen')
export class ProjectScreen extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  `;

  @consume({ context: routerContext }) private router!: Router;
  @consume({ context: workbenchesContext }) private workbenches!: Workbenches;
  @consume({ context: artLibraryContext }) private art!: ArtLibrary;
  readonly #provider = new ContextProvider(this, { context: workbenchContext });
  readonly #artProvider = new ContextProvider(this, { context: artContext });

  readonly #opened = new Task(this, {
    args: () => this.router.route.path.slice(0, 2),
    task: (path) => this.workbenches.open(path),
    onComplete: (workbench) => {
      if (!workbench) return;
      this.#provider.setValue(workbench);
      this.#artProvider.setValue(this.art.with(workbench.session));
    },
  });

  constructor() {
    super();
    follow(this, () => this.router);
  }

  override render() {
    const deadEnd = (words: string) =>
      html`<div class="empty">
        <p>${words}</p>
        <a class="button" href=${hrefOf(['projects'])}>${this.t(text.home)}</a>
      </div>`;
    const missing = this.router.route.path[0] === 'review' ? text.noPackage : text.noProject;
    return this.#opened.render({
      pending: () => html`<p class="empty" role="status">${this.t(text.opening)}</p>`,
      error: (fault) => deadEnd(this.t(text.failed, { cause: (fault as Error).message })),
      complete: (workbench) =>
        workbench ? keyed(workbench, html`<elc-project-frame></elc-project-frame>`) : deadEnd(this.t(missing)),
    });
  }
}
