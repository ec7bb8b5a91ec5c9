import { html } from 'lit';
import { ask } from '#components/base/dialog.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { messages } from '#schemas/message.ts';
import type { LobbyPin, PluginFact } from '#workshop-client/views.ts';
import { workshop } from '../workshop-service.ts';

export const consentText = messages('workshop.consent', {
  /** Title of a dialog. */
  heading: 'Allow this plugin?',
  /** In that dialog. {type} is such as "AI player", {key} its name, and {name} and {version} its package's. */
  what: 'The game needs the {type} “{key}” of {name} {version}. It is a program that someone else wrote.',
  /** In that dialog. */
  sandbox:
    'It runs in a sandbox, with no way to your files, your accounts or the network. You are asked once for this exact program, and again if it changes.',
  /** Label in that dialog. */
  hash: 'Its hash',
  /** Main button of that dialog. */
  allow: 'Allow',
  /** Marks a package with a plugin that the player has not yet allowed. */
  needed: '{count, plural, one {A plugin needs} other {# plugins need}} your consent',
  /** Button. */
  review: 'Review the plugins',
  /** How many plugins the player has allowed. */
  given: 'You have allowed {count, plural, one {# plugin} other {# plugins}} for shared games.',
  /** Button beside that. */
  withdraw: 'Ask me again',
});

export type Plugin = Pick<PluginFact, 'type' | 'key' | 'hash'>;

export const lackingConsent = (plugins: readonly Plugin[]) =>
  plugins.filter(({ hash }) => !workshop.consented.includes(hash));

/** Asks once for each plugin, by its hash, and stops at a refusal. Tells whether all are now allowed (MOD-870). */
export async function askConsent(host: ElcElement, { name, version }: LobbyPin, plugins: readonly Plugin[]) {
  for (const { type, key, hash } of plugins) {
    if (workshop.consented.includes(hash)) continue;
    const body = () =>
      html`<div class="stack">
        <p>${host.t(consentText.what, { type: contentTypes.terms[type].label, key, name, version })}</p>
        <p>${host.t(consentText.sandbox)}</p>
        <dl class="facts">
          <dt>${host.t(consentText.hash)}</dt>
          <dd><code class="hash">${hash}</code></dd>
        </dl>
      </div>`;
    if (!(await ask(host, { heading: consentText.heading, confirm: consentText.allow, body }))) return false;
    workshop.keepConsent([...workshop.consented, hash]);
  }
  return true;
}
