import { consume, type ContextType } from '@lit/context';
import { state } from 'lit/decorators.js';
import { changeDocument, type Edit, type Project } from '#authoring/project/project.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { notifyContext } from '#components/base/services.ts';
import type { FormChange } from '#components/form/form.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { libraryContext } from '../services.ts';
import { routerContext, type Params, type Router } from '../shell/router.ts';
import { workbenchContext, type Place, type Workbench } from './workbench.ts';
import { workbenchesContext, type Workbenches } from './workbenches.ts';

const text = messages('projectElement', {
  /** Button of a notice, which takes back what the notice reports. */
  undo: 'Undo',
});

declare global {
  interface HTMLElementEventMap {
    /** Asks the project screen to go to a place. */
    'elc-reveal': CustomEvent<Place>;
  }
}

/** The base of whatever shows the open project. It renders again when the project, its problems or the route change. */
export class ProjectElement extends ElcElement {
  @consume({ context: workbenchContext, subscribe: true }) @state() workbench!: Workbench;
  @consume({ context: workbenchesContext }) workbenches!: Workbenches;
  @consume({ context: routerContext }) router!: Router;
  @consume({ context: libraryContext }) library!: PackageLibrary;
  @consume({ context: notifyContext }) notify!: ContextType<typeof notifyContext>;

  constructor() {
    super();
    follow(this, () => this.workbench);
    follow(this, () => this.router);
  }

  get project(): Project {
    return this.workbench.project;
  }

  get readOnly(): boolean {
    return this.workbench.session.readOnly;
  }

  /** The route's parameters: the place for a selection that Back and reload should keep. Set them on `router`. */
  get params(): Params {
    return this.router.route.params;
  }

  problemsIn(file: string): readonly Problem[] {
    return this.workbench.problems?.filter((problem) => problem.file === file) ?? [];
  }

  /** Makes one undo step, or shows why not. Tells whether the edit was accepted. */
  apply(label: Message, edit: Edit, options?: { merge?: string }): boolean {
    const refusal = this.workbench.session.apply(label, edit, options);
    if (refusal) this.notify({ kind: 'warning', message: refusal.message, rule: refusal.rule });
    return !refusal;
  }

  /** Handles the `elc-change` event of a form over one file. */
  applyFormChange(file: string, { label, changes, merge }: FormChange): boolean {
    return this.apply(label, changeDocument(file, changes), { merge: merge && file + merge });
  }

  /** Reports the latest step, with a button that takes it back. */
  offerUndo(message: Message): void {
    const { session } = this.workbench;
    const before = session.history.cursor - 1;
    this.notify({ kind: 'info', message, action: { label: text.undo, run: () => session.moveTo(before) } });
  }

  /** Goes to one of an item's views, by default its first. Without an item, it goes to the manifest. */
  openItem(item?: Pick<Item, 'key'>, view?: string, params?: Params): void {
    this.router.go([...this.workbench.path, ...(item ? [item.key] : []), ...(item && view ? [view] : [])], params);
  }
}
