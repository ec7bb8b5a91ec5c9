import { html } from 'lit';
import { ask } from '#components/base/dialog.ts';
import { choice, optional } from '#schemas/fields.ts';
import { messages, say, term } from '#schemas/message.ts';
import { accountNameField, decisionMembers } from '#workshop-client/forms.ts';
import type { Appeal, Report } from '#workshop-client/views.ts';
import { standings, type ReportReason } from '#workshop-client/words.ts';
import type { ModHost } from '../../mod-manager/mod-element.ts';
import { askToSend } from '../call-form.ts';
import { workshop } from '../workshop-service.ts';

export const decisionText = messages('workshop.decisions', {
  /** Button for a moderator. */
  moderate: 'Moderate',
  /** Title of a dialog. {id} is a package id. */
  heading: 'Decide on {id}',
  /** Main button of that dialog. */
  decide: 'Decide',
  /** Title of a dialog. {id} is a package id. */
  erase: 'Erase {id} for good?',
  /** Explains that dialog. */
  eraseAbout:
    'Every version is erased, and no appeal can bring it back. To hide it and keep subscribers’ games working, delist it.',
  /** Main button of that dialog. */
  eraseButton: 'Erase its files',
  /** Button beside a report, and title of its dialog. */
  dismiss: 'Dismiss',
  /** Button beside an appeal, and title of its dialog. */
  accept: 'Accept and restore',
  /** Button beside an appeal, and title of its dialog. */
  reject: 'Reject',
  /** Button, and title of its dialog. */
  suspend: 'Suspend an account',
  /** Button, and title of its dialog. */
  reinstate: 'Reinstate an account',
});

const { note } = decisionMembers;
const standing = choice(term('workshop.standing', 'What happens to it', 'Its new standing.'), 'MOD-880', standings);
const account = term('workshop.moderatedAccount', 'Account', 'Its account name.');

/** Restores, delists, takes down or deletes an item (MOD-880). Only deleting cannot be taken back, so only it asks twice. */
export function moderate(host: ModHost, id: string, reason: ReportReason = 'other'): Promise<boolean> {
  const confirmErasing = () =>
    ask(host, {
      heading: say(decisionText.erase, { id }),
      confirm: decisionText.eraseButton,
      body: () => html`<p>${host.t(decisionText.eraseAbout)}</p>`,
    });
  return askToSend(host, {
    heading: say(decisionText.heading, { id }),
    confirm: decisionText.decide,
    members: { standing, ...decisionMembers },
    initial: { standing: reason === 'copyright' ? 'takenDown' : 'delisted', reason },
    async send(values) {
      if (values.standing !== 'deleted' || (await confirmErasing())) await workshop.call('moderate', { id, ...values });
    },
  });
}

export function dismissReport(host: ModHost, { id }: Report): Promise<boolean> {
  return askToSend(host, {
    heading: decisionText.dismiss,
    confirm: decisionText.decide,
    members: { note: optional(note) },
    send: (values) => workshop.call('dismissReport', { report: id, ...values }),
  });
}

export function decideAppeal(host: ModHost, { id }: Appeal, isAccepted: boolean): Promise<boolean> {
  return askToSend(host, {
    heading: isAccepted ? decisionText.accept : decisionText.reject,
    confirm: decisionText.decide,
    members: { note },
    send: (values) => workshop.call('decideAppeal', { appeal: id, isAccepted, ...values }),
  });
}

export function suspend(host: ModHost, isSuspended: boolean): Promise<boolean> {
  return askToSend(host, {
    heading: isSuspended ? decisionText.suspend : decisionText.reinstate,
    confirm: decisionText.decide,
    members: { name: { ...accountNameField, ...account }, note },
    send: (values) => workshop.call('suspend', { isSuspended, ...values }),
  });
}
