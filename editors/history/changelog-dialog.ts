import { html } from 'lit';
import { changelogOf } from '#authoring/diff/changelog.ts';
import type { ChangedItem } from '#authoring/diff/packages.ts';
import { ask } from '#components/base/dialog.ts';
import { messages } from '#schemas/message.ts';
import type { ProjectElement } from '../project/project-element.ts';

const text = messages('changelogDialog', {
  /** Title of a dialog, and label of its text. */
  heading: 'Changelog draft',
  /** Main button of that dialog. */
  copy: 'Copy',
  /** A notice. */
  copied: 'The changelog is on the clipboard.',
});

/** Shows the changes as text to edit and copy. */
export async function draftChangelog(host: ProjectElement, changes: ChangedItem): Promise<void> {
  let draft = changelogOf({ changed: [changes] }, host.t);
  const onInput = (event: Event) => (draft = (event.target as HTMLTextAreaElement).value);
  const body = () =>
    html`<div class="stack">
      <textarea autofocus rows="18" aria-label=${host.t(text.heading)} .value=${draft} @input=${onInput}></textarea>
    </div>`;
  if (!(await ask(host, { heading: text.heading, confirm: text.copy, body, width: '44rem' }))) return;
  await navigator.clipboard.writeText(draft);
  host.notify({ kind: 'success', message: text.copied });
}
