import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { withDraft } from '#authoring/project/records.ts';
import type { TableFormat } from '#authoring/tables/table-file.ts';
import type { UnitImport } from '#authoring/tables/unit-table.ts';
import { ask } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import '#components/problems/problem-list.ts';
import { messages, say } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import '../history/item-diff.ts';
import type { ItemView } from '../project/item-view.ts';
import { balanceService } from './balance-service.ts';

const text = messages('tableTransfer', {
  /** Title of a dialog, and name of an undo step. {file} is a file's name. */
  import: 'Import {file}',
  /** Main button of that dialog. */
  confirm: 'Import',
  /** In that dialog, while the file is read. */
  reading: 'Reading the table…',
  /** In that dialog, over a list of errors. */
  refused: 'Nothing can be imported until these are fixed in the table.',
  /** In that dialog, over a list of errors that do not stop the import. */
  faults: 'After this import, the set will break these rules. You can fix them afterwards.',
  /** A check box in that dialog. */
  keepMissing: 'Keep the {count, plural, one {unit} other {# units}} that the table lacks',
  /** Heading of a column of values. */
  now: 'Now',
  /** Heading of a column of values. */
  table: 'From the table',
  /** Name of a checkpoint. */
  before: 'Before importing {file}',
  /** A notice, beside an Undo button. */
  done: 'Imported {file}.',
});

export async function exportTable(host: ItemView, format: TableFormat): Promise<void> {
  download(`${host.item.key}.${format}`, await balanceService.exportTable(host.draft, format));
}

/** Shows what a table would change, and changes it as one step if the user agrees. */
export async function importTable(host: ItemView, file: File): Promise<void> {
  const { t, item, project, draft } = host;
  let read: { result: UnitImport; after: { files: typeof project; item: typeof item } } | undefined;
  let reading: Promise<void> | undefined;
  const before = { files: project, item };
  const isRefused = () => read?.result.problems.some(isError) ?? false;

  async function load(refresh: () => void, keepMissing?: boolean): Promise<void> {
    read = undefined;
    const result = await balanceService.importTable(draft, file, keepMissing);
    read = { result, after: { files: withDraft(project, item, result.draft), item } };
    refresh();
  }

  function body(refresh: () => void) {
    reading ??= load(refresh);
    if (!read)
      return html`<p class="row" role="status">
        <progress aria-label=${t(text.reading)}></progress>${t(text.reading)}
      </p>`;
    const { problems, faults, missing, keepsMissing } = read.result;
    const list = (found: typeof problems) =>
      found.length > 0
        ? html`<elc-problem-list .problems=${found.map(({ position, ...problem }) => problem)}></elc-problem-list>`
        : nothing;
    if (isRefused())
      return html`<p>${t(text.refused)}</p>
        ${list(problems)}`;
    const onKeep = () => {
      reading = load(refresh, !keepsMissing);
      refresh();
    };
    const keep = html`<label class="row"
      ><input
        type="checkbox"
        .checked=${live(keepsMissing)}
        @change=${onKeep}
      />${t(text.keepMissing, { count: missing })}</label
    >`;
    return html`<div class="stack">
      ${list(problems)} ${faults.length > 0 ? html`<p>${t(text.faults)}</p>` : nothing}${list(faults)}
      ${missing > 0 ? keep : nothing}
      <elc-item-diff
        preview
        .earlier=${before}
        .later=${read.after}
        .headings=${[t(text.now), t(text.table)]}
      ></elc-item-diff>
    </div>`;
  }

  const name = { file: file.name };
  const heading = say(text.import, name);
  const blocked = () => !read || isRefused() || read.result.draft === draft;
  if (!(await ask(host, { heading, confirm: text.confirm, body, blocked, width: '58rem' }))) return;
  host.workbench.session.checkpoint(say(text.before, name), 'automatic');
  if (host.apply(heading, (state) => withDraft(state, item, read!.result.draft))) host.offerUndo(say(text.done, name));
}
