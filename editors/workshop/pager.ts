import { html, nothing } from 'lit';
import { messages } from '#schemas/message.ts';
import type { ModElement } from '../mod-manager/mod-element.ts';
import { hrefOf } from '../shell/router.ts';

const text = messages('workshop.pager', {
  /** Name of the links under a long list, for screen readers. */
  pages: 'Pages',
  /** Link under a long list. */
  previous: 'Previous page',
  /** Link under a long list. */
  next: 'Next page',
});

/** Links to the pages on either side, by the route's `offset`. */
export function renderPager({ t, router }: ModElement, offset: number, pageSize: number, hasMore: boolean) {
  if (offset === 0 && !hasMore) return nothing;
  const { path, params } = router.route;
  const link = (to: number, label: string) =>
    html`<a class="button" href=${hrefOf(path, { ...params, offset: to > 0 ? String(to) : undefined })}>${label}</a>`;
  return html`<nav class="row" aria-label=${t(text.pages)}>
    ${offset > 0 ? link(offset - pageSize, t(text.previous)) : nothing}<span class="grow"></span>
    ${hasMore ? link(offset + pageSize, t(text.next)) : nothing}
  </nav>`;
}
