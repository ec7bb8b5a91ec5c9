import { html, nothing } from 'lit';
import type { KitImport } from '#authoring/translation/kit-import.ts';
import { kitExtensions, type KitFormat } from '#authoring/translation/kit.ts';
import { setEntries } from '#authoring/translation/translation.ts';
import { ask } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import '#components/problems/problem-list.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import type { ItemView } from '../project/item-view.ts';
import { showProblems } from '../shell/faults.ts';
import type { Subject } from './subjects.ts';
import type { Inputs } from './translation.worker.ts';
import { translator } from './translator.ts';

const text = messages('kitActions', {
  /** Title of the dialog that shows what a translation file would change, and name of the undo step. */
  heading: 'Import {file}',
  /** Main button of that dialog. */
  confirm: 'Import {count, plural, one {# string} other {# strings}}',
  /** A line of that dialog, which unfolds to the keys. */
  added: '{count, number} new',
  /** A line of that dialog, which unfolds to the keys. */
  changed: '{count, number} changed',
  /** A line of that dialog, which unfolds to the keys. */
  stale: '{count, number} stale, made from older source text',
  /** A line of that dialog, which unfolds to the keys. */
  refused: '{count, number} refused',
  /** A line of that dialog. */
  unchanged: '{count, number} the same as before',
  /** Title of the dialog for a file that cannot be read at all. */
  unreadable: '{file} cannot be imported',
  /** A notice, beside an Undo button. */
  done: 'Imported {count, plural, one {# string} other {# strings}}.',
});

const mostListed = 200;

export async function exportKit(inputs: Inputs, format: KitFormat, subject: Subject): Promise<void> {
  const about = { locale: inputs.locale, sourceLocale: subject.locale, subject: subject.id };
  const bytes = await translator(inputs).exportKit(format, inputs.subjects.indexOf(subject.strings), about);
  download(`${subject.id}.${inputs.locale}.${kitExtensions[format]}`, bytes);
}

function renderReview({ t }: ItemView, review: KitImport) {
  const line = (label: Message, keys: readonly string[]) =>
    keys.length === 0
      ? html`<p class="muted">${t(label, { count: 0 })}</p>`
      : html`<details>
          <summary>${t(label, { count: keys.length })}</summary>
          <ul>
            ${keys.slice(0, mostListed).map((key) => html`<li><code>${key}</code></li>`)}
          </ul>
        </details>`;
  return html`${(['added', 'changed', 'stale', 'refused'] as const).map((name) => line(text[name], review[name]))}
    <p class="muted">${t(text.unchanged, { count: review.unchanged })}</p>
    ${review.problems.length > 0 ? html`<elc-problem-list .problems=${review.problems} .describePlace=${() => ''}></elc-problem-list>` : nothing}`;
}

/** Shows what a kit would change, and then imports its good strings as one undo step. */
export async function importKit(host: ItemView, inputs: Inputs, file: File): Promise<void> {
  const about = { file: file.name };
  let review: KitImport;
  try {
    review = await translator(inputs).importKit(file);
  } catch (thrown) {
    return void (await showProblems(host, say(text.unreadable, about), inFile(file.name, problemsIn(thrown))));
  }
  const count = review.entries.length;
  const heading = say(text.heading, about);
  const confirm = count > 0 ? say(text.confirm, { count }) : undefined;
  if (!(await ask(host, { heading, confirm, width: '46rem', body: () => renderReview(host, review) }))) return;
  if (host.apply(heading, setEntries(host.item, review.entries))) host.offerUndo(say(text.done, { count }));
}
