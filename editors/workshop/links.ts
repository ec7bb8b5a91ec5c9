import { html } from 'lit';
import { Copy } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';
import type { Person } from '#workshop-client/views.ts';
import type { ModHost } from '../mod-manager/mod-element.ts';
import { hrefOf, type Params } from '../shell/router.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.links', {
  /** Button. */
  copy: 'Copy',
  /** A notice. */
  copied: 'It is on the clipboard.',
});

export const itemHref = (id: string, params?: Params) => hrefOf(['workshop', 'item', id], params);

/** The account name is shown too, since anyone can take any display name. */
export const creatorLink = ({ name, displayName }: Person) =>
  html`<a href=${hrefOf(['workshop', 'creator', name])}
    ><bdi>${displayName}</bdi>${displayName === name ? '' : html` <bdi>@${name}</bdi>`}</a
  >`;

/** A link for anyone. It names the server, since whoever opens it may have chosen another. */
export const publicLink = (path: readonly string[], page: '/' | '/client/' = '/') =>
  workshop.server + page + hrefOf(['workshop', ...path], { server: workshop.server });

export async function copy(host: ModHost, words: string): Promise<void> {
  await navigator.clipboard.writeText(words);
  host.notify({ kind: 'success', message: text.copied });
}

/** A link or a secret to take away. */
export const copyBox = (host: ModHost, label: string, value: string) =>
  html`<div class="row">
    <input
      class="grow"
      readonly
      dir="ltr"
      aria-label=${label}
      .value=${value}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    />
    <button @click=${() => copy(host, value)}>${icon(Copy)}${host.t(text.copy)}</button>
  </div>`;
