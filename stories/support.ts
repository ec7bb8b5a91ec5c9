import { consume, ContextProvider } from '@lit/context';
import { html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemsIn, withDocumentChanges } from '#authoring/project/project.ts';
import { Session } from '#authoring/project/session.ts';
import { artContext } from '#components/art/art-service.ts';
import { notifyContext } from '#components/base/services.ts';
import { NoticeStack } from '#components/notices/notice-stack.ts';
import { artLibraryContext, type ArtLibrary } from '#editors/assets/service/art-library.ts';
import { engineContext, type EngineService } from '#editors/engine/engine-service.ts';
import { Workbench, workbenchContext } from '#editors/project/workbench.ts';
import { workbenchesContext, type Workbenches } from '#editors/project/workbenches.ts';
import { libraryContext } from '#editors/services.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { manifestPath, type Item } from '#schemas/manifest.ts';
import { verbatim } from '#schemas/message.ts';

/** Provides an editable copy of the stock package, held in memory. */
@customElement('story-project')
class StoryProject extends LitElement {
  @property({ attribute: false }) show!: (workbench: Workbench) => unknown;
  @property() from = 'elc.base';
  @consume({ context: libraryContext }) private library!: PackageLibrary;
  @consume({ context: workbenchesContext }) private workbenches!: Workbenches;
  @consume({ context: engineContext }) private engine!: EngineService;
  @consume({ context: artLibraryContext }) private art!: ArtLibrary;
  readonly #notices = new NoticeStack();
  readonly #provider = new ContextProvider(this, { context: workbenchContext });

  override firstUpdated(): void {
    void this.#open();
  }

  async #open(): Promise<void> {
    new ContextProvider(this, { context: notifyContext, initialValue: (notice) => this.#notices.show(notice) });
    const { packageHash } = (await this.library.list()).find(({ manifest }) => manifest.id === this.from)!;
    const { session: stock } = (await this.workbenches.open(['review', packageHash]))!;
    const project = withDocumentChanges(stock.project, manifestPath, [{ pointer: '/id', value: 'example.story' }]);
    const session = Session.start(project, verbatim('Open'), { loadBlob: (hash) => stock.readBlob({ hash }) });
    new ContextProvider(this, { context: artContext, initialValue: this.art.with(session) });
    this.#provider.setValue(new Workbench(session, this.engine, { path: ['project', 'story'] }));
    this.requestUpdate();
  }

  override render() {
    const workbench = this.#provider.value as Workbench | undefined;
    return html`<div style="display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); block-size: 90vh">
        ${workbench ? this.show(workbench) : nothing}
      </div>
      ${this.#notices}`;
  }
}

/** A story of an element that needs an open project. */
export const inProject = (show: (workbench: Workbench) => unknown, from = 'elc.base') =>
  Object.assign(new StoryProject(), { show, from });

/** A story of a view of the stock package's first item of a type. */
export const ofItem = (type: ContentType, show: (item: Item) => unknown, from?: string) =>
  inProject(({ project }) => show(itemsIn(project).find((item) => item.type === type)!), from);
