import { html } from 'lit';
import { Copy, Download } from 'lucide';
import { ask } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';
import type { ModHost } from '../../mod-manager/mod-element.ts';
import { copy } from '../links.ts';

const text = messages('workshop.recoveryCodes', {
  /** Title of a dialog. */
  heading: 'Your recovery codes',
  /** Explains that dialog. */
  about:
    'If you lose your password, one of these codes is the only way back in. Each works once. Keep them somewhere safe: they are not shown again.',
  /** Button of that dialog. */
  copy: 'Copy them',
  /** Button of that dialog. */
  save: 'Save as a file',
});

export async function showRecoveryCodes(host: ModHost, codes: readonly string[]): Promise<void> {
  const lines = `${codes.join('\n')}\n`;
  const body = () =>
    html`<div class="stack">
      <p>${host.t(text.about)}</p>
      <ul class="plain card" dir="ltr" aria-label=${host.t(text.heading)}>
        ${codes.map((code) => html`<li><code>${code}</code></li>`)}
      </ul>
      <div class="row wrap">
        <button autofocus @click=${() => download('recovery-codes.txt', lines, 'text/plain')}>
          ${icon(Download)}${host.t(text.save)}
        </button>
        <button @click=${() => copy(host, lines)}>${icon(Copy)}${host.t(text.copy)}</button>
      </div>
    </div>`;
  await ask(host, { heading: text.heading, body });
}
