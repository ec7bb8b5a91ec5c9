import { html, nothing } from 'lit';
import { Bell, Check, EyeOff, Pin, Sparkles, Star, type IconNode } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { ItemSummary } from '#workshop-client/views.ts';
import { standings } from '#workshop-client/words.ts';
import type { ModElement } from '../mod-manager/mod-element.ts';

const text = messages('workshop.marks', {
  /** Marks an item. */
  subscribed: 'Subscribed',
  /** Marks a subscribed item that stays on one version. */
  pinned: 'Pinned to {version}',
  /** Marks a subscribed item that has a version which the subscriber has not seen. */
  updated: 'New: {version}',
  /** Marks an item that this browser has. */
  installed: 'Installed',
  /** An item's average rating, out of five, and how many have rated it. */
  rating: '{count, plural, =0 {Not rated} other {{average, number, ::.0} of 5 ({count, number})}}',
  /** How often an item was downloaded. */
  downloads: '{count, plural, one {# download} other {# downloads}}',
  /** A date. */
  day: '{at, date, medium}',
});

export const dayText = (at: number) => say(text.day, { at });

/** Where an item stands, and what this player has to do with it. */
export function renderMarks({ t, view }: ModElement, { id, version, standing, mine }: ItemSummary) {
  const mark = (tone: string, shape: IconNode, words: Message) =>
    html`<span class="badge ${tone}">${icon(shape)}${t(words)}</span>`;
  const subscription = mine?.subscription;
  const pinned = subscription?.pinned;
  return [
    standing === 'listed' ? nothing : mark('error', EyeOff, standings.terms[standing].label),
    subscription?.hasUpdate ? mark('warning', Sparkles, say(text.updated, { version })) : nothing,
    subscription ? mark('success', Bell, text.subscribed) : nothing,
    pinned ? mark('', Pin, say(text.pinned, { version: pinned })) : nothing,
    view.versions.has(id) ? mark('success', Check, text.installed) : nothing,
  ];
}

export function renderFigures({ t }: ModElement, { ratingCount: count, ratingSum, downloads, updatedAt }: ItemSummary) {
  return html`<p class="row wrap muted">
    <span class="row">${icon(Star)}${t(text.rating, { count, average: count && ratingSum / count })}</span>
    <span>${t(text.downloads, { count: downloads })}</span>
    <span>${t(dayText(updatedAt))}</span>
  </p>`;
}
