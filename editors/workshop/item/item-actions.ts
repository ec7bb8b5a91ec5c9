import { messages, say, term } from '#schemas/message.ts';
import * as form from '#workshop-client/forms.ts';
import type { ItemPage } from '#workshop-client/views.ts';
import type { ModHost } from '../../mod-manager/mod-element.ts';
import { askToSend } from '../call-form.ts';
import { ScreenshotPicker } from '../publish/screenshot-picker.ts';
import { workshop } from '../workshop-service.ts';

export const actionText = messages('workshop.itemActions', {
  /** Button. */
  report: 'Report',
  /** Title of a dialog. */
  reportHeading: 'Report {name}',
  /** Main button of that dialog. */
  send: 'Send',
  /** A notice. */
  reported: 'The moderators have your report.',
  /** Button for the owner, and title of its dialog. */
  edit: 'Edit the listing',
  /** Main button of that dialog. */
  save: 'Save',
  /** Button for the owner, and title of its dialog. */
  transfer: 'Transfer ownership',
  /** Explains that dialog. */
  transferAbout:
    'Name the account that is to own it, and confirm with your own password. It changes hands only when they accept with theirs.',
  /** Main button of that dialog. */
  offer: 'Make the offer',
  /** A notice. {to} is an account name. */
  offered: 'The offer waits for {to}, under Your items.',
  /** Button for the owner, and title of its dialog. */
  appeal: 'Appeal',
});

const recipient = term('workshop.recipient', 'New owner', 'Their account name.');

export async function reportItem(host: ModHost, { id, name }: ItemPage): Promise<void> {
  const isSent = await askToSend(host, {
    heading: say(actionText.reportHeading, { name }),
    about: form.reportFormField.help,
    confirm: actionText.send,
    members: form.reportFormField.members,
    send: (values) => workshop.call('report', { id, ...values }),
  });
  if (isSent) host.notify({ kind: 'success', message: actionText.reported });
}

export async function editListing(host: ModHost, { id, name, description, tags, screenshots }: ItemPage) {
  const { screenshotBytes } = await workshop.call('service', {});
  const picker = Object.assign(new ScreenshotPicker(), { pictures: screenshots, mostBytes: screenshotBytes });
  await askToSend(host, {
    heading: actionText.edit,
    confirm: actionText.save,
    width: '40rem',
    members: form.listingField.members,
    initial: { name, description, tags },
    more: picker,
    send: (values) => workshop.call('editListing', { id, ...values, ...picker.value }),
  });
}

export function offerTransfer(host: ModHost, { id }: ItemPage) {
  return askToSend(host, {
    heading: actionText.transfer,
    about: actionText.transferAbout,
    confirm: actionText.offer,
    members: { to: { ...form.accountNameField, ...recipient }, password: form.passwordField },
    async send(values) {
      const { to } = await workshop.call('offerTransfer', { id, ...values });
      host.notify({ kind: 'success', message: say(actionText.offered, { to }) });
    },
  });
}

export function appeal(host: ModHost, { id }: ItemPage) {
  return askToSend(host, {
    heading: actionText.appeal,
    confirm: actionText.send,
    members: { text: form.appealTextField },
    send: (values) => workshop.call('appeal', { id, ...values }),
  });
}
