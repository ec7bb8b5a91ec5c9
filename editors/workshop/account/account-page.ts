import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ask } from '#components/base/dialog.ts';
import { messages } from '#schemas/message.ts';
import * as form from '#workshop-client/forms.ts';
import type { Account, Token } from '#workshop-client/views.ts';
import { roles } from '#workshop-client/words.ts';
import { sizeText } from '../../mod-manager/wording.ts';
import { askToSend } from '../call-form.ts';
import { Fetched } from '../fetched.ts';
import { copyBox, creatorLink } from '../links.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import { showRecoveryCodes } from './recovery-codes.ts';

const text = messages('workshop.account', {
  /** Heading. */
  heading: 'Your account',
  /** Button. */
  signOut: 'Sign out',
  /** Button, and title of its dialog. */
  edit: 'Edit your creator page',
  /** Main button of a dialog. */
  save: 'Save',
  /** Under a bar. Both are sizes, such as "2 MB". */
  quota: 'You store {used} of {quota}.',
  /** Heading. */
  security: 'Password and recovery',
  /** Button, and title of its dialog. */
  password: 'Change the password',
  /** Explains that dialog. */
  passwordAbout: 'This signs out every other browser, and revokes every token.',
  /** A notice. */
  changed: 'The password is changed.',
  /** How many recovery codes are unused. */
  codesLeft: '{count, plural, =0 {No recovery code is} one {One recovery code is} other {# recovery codes are}} left.',
  /** Button, and title of its dialog. */
  renew: 'Make new recovery codes',
  /** Explains that dialog. */
  renewAbout: 'The codes that you have now will stop working.',
  /** Main button of a dialog. */
  create: 'Create',
  /** Heading. */
  tokens: 'Sign-ins and tokens',
  /** Under that heading. */
  tokensAbout: 'A token lets the command line or a build server publish as you, until you revoke it.',
  /** Button, and title of its dialog. */
  newToken: 'New token',
  /** Title of a dialog, and the name of its text box. */
  token: 'Your token',
  /** Explains that dialog. */
  tokenAbout: 'Give this to “elc login”. Treat it as a password: it is not shown again.',
  /** Under a token's label. */
  used: 'Made {createdAt, date, medium}, last used {usedAt, date, medium}',
  /** In place of a token's label. */
  unlabelled: 'No label',
  /** Marks the token of this browser. */
  current: 'This browser',
  /** Button beside a token. */
  revoke: 'Revoke',
});

const { passwordField: password } = form;

/** The signed-in account: its creator page, its quota, its password and its tokens. */
@customElement('elc-account-page')
export class AccountPage extends WorkshopElement {
  static override styles = workshopStyles;

  readonly #account = new Fetched(this, (options) => workshop.call('account', {}, options));
  readonly #tokens = new Fetched(this, (options) => workshop.call('tokens', {}, options));

  /** This browser forgets its token even when the server cannot be told. */
  async #signOut(): Promise<void> {
    const { client } = workshop;
    workshop.keepSession(undefined);
    await client.call('signOut', {});
  }

  #edit({ displayName, about }: Account) {
    return askToSend(this, {
      heading: text.edit,
      confirm: text.save,
      members: { displayName: form.displayNameField, about: form.biographyField },
      initial: { displayName, about },
      send: (values) => workshop.call('editProfile', values),
    });
  }

  async #changePassword(): Promise<void> {
    const isChanged = await askToSend(this, {
      heading: text.password,
      about: text.passwordAbout,
      confirm: text.save,
      members: { password, newPassword: form.newPasswordField },
      send: (values) => workshop.call('changePassword', values),
    });
    if (isChanged) this.notify({ kind: 'success', message: text.changed });
  }

  #renewCodes() {
    return askToSend(this, {
      heading: text.renew,
      about: text.renewAbout,
      confirm: text.create,
      members: { password },
      send: async (values) => void showRecoveryCodes(this, await workshop.call('renewRecoveryCodes', values)),
    });
  }

  #createToken() {
    const body = (token: string) =>
      html`<div class="stack">
        <p>${this.t(text.tokenAbout)}</p>
        ${copyBox(this, this.t(text.token), token)}
      </div>`;
    return askToSend(this, {
      heading: text.newToken,
      confirm: text.create,
      members: { label: form.tokenLabelField, password },
      send: async (values) => {
        const { token } = await workshop.call('createToken', values);
        void ask(this, { heading: text.token, body: () => body(token) });
      },
    });
  }

  #renderToken({ id, label, isCurrent, createdAt, usedAt }: Token) {
    const revoke = html`<button class="danger" @click=${() => workshop.call('revokeToken', { token: id })}>
      ${this.t(text.revoke)}
    </button>`;
    return html`<li class="row wrap">
      <span class="lead">
        <strong><bdi>${label || this.t(text.unlabelled)}</bdi></strong
        ><br /><span class="muted">${this.t(text.used, { createdAt, usedAt })}</span>
      </span>
      ${isCurrent ? html`<span class="badge success">${this.t(text.current)}</span>` : revoke}
    </li>`;
  }

  #renderAccount(account: Account) {
    const { t } = this;
    const { usedBytes, quotaBytes, recoveryCodesLeft: count, about } = account;
    const quota = t(text.quota, { used: sizeText(usedBytes), quota: sizeText(quotaBytes) });
    return html`<section class="card stack">
        <h3>${creatorLink(account)} <span class="badge">${t(roles.terms[account.role].label)}</span></h3>
        ${about ? html`<p class="prose" dir="auto">${about}</p>` : nothing}
        <button @click=${() => this.#edit(account)}>${t(text.edit)}</button>
        <meter aria-label=${quota} value=${usedBytes} max=${quotaBytes}></meter>
        <p class="muted">${quota}</p>
      </section>
      <section class="card stack">
        <h3>${t(text.security)}</h3>
        <p class=${count < 3 ? 'warning' : 'muted'}>${t(text.codesLeft, { count })}</p>
        <div class="row wrap">
          <button @click=${this.#changePassword}>${t(text.password)}</button>
          <button @click=${this.#renewCodes}>${t(text.renew)}</button>
        </div>
      </section>
      <section class="card stack">
        <h3>${t(text.tokens)}</h3>
        <p class="muted">${t(text.tokensAbout)}</p>
        <ul class="plain rows">
          ${this.#tokens.value?.map((token) => this.#renderToken(token))}
        </ul>
        <button @click=${this.#createToken}>${t(text.newToken)}</button>
      </section>`;
  }

  override render() {
    return html`<div class="page narrow stack">
      <header class="row wrap">
        <h2 class="grow">${this.t(text.heading)}</h2>
        <button @click=${this.#signOut}>${this.t(text.signOut)}</button>
      </header>
      ${this.#account.render((account) => this.#renderAccount(account))}
    </div>`;
  }
}
