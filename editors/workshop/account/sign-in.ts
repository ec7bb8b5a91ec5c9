import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Dialog } from '#components/base/dialog.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import { optional } from '#schemas/fields.ts';
import { messages } from '#schemas/message.ts';
import * as form from '#workshop-client/forms.ts';
import { callOf, type Call } from '../call-form.ts';
import { Fetched } from '../fetched.ts';
import { chooseServer, serverText } from '../server-choice.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import { showRecoveryCodes } from './recovery-codes.ts';

const text = messages('workshop.signIn', {
  /** Title of a dialog. */
  heading: 'This needs an account',
  /** Over the form. {server} is an address. */
  about: 'An account at {server} lets you publish, subscribe and rate. Browsing and playing need none.',
  /** A tab, and the button of its form. */
  signIn: 'Sign in',
  /** A tab. */
  register: 'New account',
  /** The button of that tab's form. */
  registerAction: 'Create the account',
  /** A tab. */
  recover: 'Lost password',
  /** The button of that tab's form. */
  recoverAction: 'Set the new password',
  /** In place of the form for a new account. */
  closed: 'This workshop takes no new accounts. Ask its operator for one.',
  /** Names a sign-in in the list of an account's tokens. {host} is the address of the page. */
  label: 'Browser at {host}',
});

const ways = ['signIn', 'register', 'recover'] as const;
const actions = { signIn: text.signIn, register: text.registerAction, recover: text.recoverAction };

/** Signs in, makes an account, or replaces a lost password. */
@customElement('elc-sign-in')
export class SignIn extends WorkshopElement {
  static override styles = workshopStyles;

  @state() private way: (typeof ways)[number] = 'signIn';
  readonly #service = new Fetched(this, (options) => workshop.call('service', {}, options));

  get #calls(): Record<(typeof ways)[number], Call> {
    const label = this.t(text.label, { host: location.host }).slice(0, form.tokenLabelField.maxLength);
    const { accountNameField: name, newPasswordField } = form;
    return {
      signIn: callOf({
        members: { name, password: form.passwordField },
        send: async (values) => workshop.keepSession(await workshop.call('signIn', { ...values, label })),
      }),
      register: callOf({
        members: { name, displayName: optional(form.displayNameField), password: newPasswordField },
        send: async (values) => {
          const session = await workshop.call('register', { ...values, label });
          // Signing in takes this element away, and the dialog with it.
          await showRecoveryCodes(this, session.recoveryCodes);
          workshop.keepSession(session);
        },
      }),
      recover: callOf({
        members: { name, code: form.recoveryCodeField, newPassword: newPasswordField },
        send: async (values) => workshop.keepSession(await workshop.call('recover', { ...values, label })),
      }),
    };
  }

  #renderWays(isOpen: boolean) {
    const { t, way } = this;
    const chosen = html`<elc-call-form .call=${this.#calls[way]} action=${t(actions[way])}></elc-call-form>`;
    return html`<div class="row wrap">
        ${ways.map((each) => html`<button class="quiet" aria-pressed=${each === way} @click=${() => (this.way = each)}>${t(text[each])}</button>`)}
      </div>
      ${way === 'register' && !isOpen ? html`<p>${t(text.closed)}</p>` : keyed(way + workshop.server, chosen)}`;
  }

  override render() {
    if (workshop.accountName) return nothing;
    return html`<div class="stack">
      <p>${this.t(text.about, { server: workshop.server })}</p>
      ${this.#service.render(({ isOpen }) => this.#renderWays(isOpen))}
      <button class="quiet" @click=${() => chooseServer(this)}>${this.t(serverText.choose)}</button>
    </div>`;
  }
}

/** Asks a guest to sign in, and tells whether anyone now is. */
export async function requireAccount(host: ElcElement): Promise<boolean> {
  if (workshop.accountName) return true;
  const dialog = Object.assign(new Dialog(), { question: { heading: text.heading } });
  dialog.append(new SignIn());
  host.renderRoot.append(dialog);
  let stop!: () => void;
  await new Promise<unknown>((resolve) => {
    stop = workshop.subscribe(() => workshop.accountName && resolve(true));
    dialog.addEventListener('elc-dismiss', resolve);
  });
  stop();
  dialog.remove();
  return workshop.accountName !== undefined;
}
