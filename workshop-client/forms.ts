import { packageIdField } from '#schemas/document-head.ts';
import { choice, group, integer, list, optional, text, type ValueOf } from '#schemas/fields.ts';
import { gameWishField } from '#schemas/game-wish.ts';
import { manifestField } from '#schemas/manifest.ts';
import { messages, term, type Term } from '#schemas/message.ts';
import { many, record, string } from './wire.ts';
import { reportReasons } from './words.ts';

/* What people type. The same descriptions make the forms, the server's checks and the OpenAPI document. */

const expected = messages('workshopForms', {
  /** Completes "It must be …". */
  accountName: 'letters from a to z, digits and hyphens, starting with a letter',
  /** Completes "It must be …". */
  line: 'a single line that is not blank, with no control characters',
  /** Completes "It must be …". */
  prose: 'text with no control characters',
});

const rule = 'MOD-830';
export const mostScreenshots = 8;

const linePattern = { regex: /^(?=.*\S)[^\p{Cc}\p{Cs}\u202a-\u202e]*$/u, expected: expected.line };
const prosePattern = { regex: /^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u, expected: expected.prose };

const line = (about: Term, maxLength: number) => text(about, rule, { minLength: 1, maxLength, pattern: linePattern });
const prose = (about: Term, maxLength: number, minLength = 0) =>
  text(about, rule, { minLength, maxLength, multiline: true, pattern: prosePattern });

export const itemIdField = packageIdField(manifestField.members.id, 'MOD-120');
export const versionField = line(manifestField.members.version, 200);
export const hashField = string('A SHA-256 digest or the key of a picture: 64 hexadecimal digits', 64);

export const accountNameField = text(
  term('workshopForm.accountName', 'Account name', 'You sign in with it. Capital letters make no difference.'),
  rule,
  { minLength: 2, maxLength: 32, pattern: { regex: /^[a-zA-Z][a-zA-Z0-9-]*$/u, expected: expected.accountName } },
);

export const displayNameField = line(
  term('workshopForm.displayName', 'Display name', 'Shown on what you publish.'),
  60,
);
export const biographyField = prose(term('workshopForm.about', 'About you', 'Shown on your creator page.'), 2000);

export const passwordField = text(term('workshopForm.password', 'Password', 'Your current password.'), rule, {
  minLength: 1,
});

export const newPasswordField = text(
  term('workshopForm.newPassword', 'New password', 'At least 10 characters. A few unrelated words make a good one.'),
  rule,
  { minLength: 10 },
);

export const recoveryCodeField = line(
  term('workshopForm.recoveryCode', 'Recovery code', 'One of the codes that you saved. Each works once.'),
  60,
);

export const tokenLabelField = line(term('workshopForm.tokenLabel', 'Label', 'Where this token is used.'), 80);

const listingMembers = {
  name: line(manifestField.members.name, manifestField.members.name.maxLength),
  description: prose(manifestField.members.description, 20_000),
  tags: list(manifestField.members.tags, rule, line(manifestField.members.tags.item, 200), {
    maxItems: manifestField.members.tags.maxItems,
    unique: true,
  }),
};

const listing = term('workshopForm.listing', 'Listing', 'What the workshop shows of a package.');

/** How an item is shown. Its owner can change this at any time. */
export const listingField = group(listing, rule, listingMembers);
export type Listing = ValueOf<typeof listingField>;

export const publishFormField = group(listing, rule, {
  ...listingMembers,
  changelog: prose(term('workshopForm.changelog', 'Changelog', 'What is new in this version.'), 20_000),
});
export type PublishForm = ValueOf<typeof publishFormField>;

export const keptScreenshotsField = optional(
  many('The present screenshots to keep, in order, before any new ones; all if absent', hashField, mostScreenshots),
);

export const starsField = integer(term('workshopForm.stars', 'Rating', 'From one to five stars.'), 'MOD-910', 1, 5);

const reasonField = choice(term('workshopForm.reason', 'Reason', 'What is wrong.'), 'MOD-880', reportReasons);

export const reportFormField = group(term('workshopForm.report', 'Report', 'Only moderators see it.'), 'MOD-880', {
  reason: reasonField,
  details: prose(
    term('workshopForm.details', 'Details', 'What and where. For copyright, name the work and who owns it.'),
    5000,
    1,
  ),
  contact: optional(
    line(term('workshopForm.contact', 'Contact', 'How a moderator can reach you. A copyright claim needs this.'), 200),
  ),
});
export type ReportForm = ValueOf<typeof reportFormField>;

export const decisionMembers = {
  reason: reasonField,
  note: prose(term('workshopForm.note', 'Explanation', 'Its owner and the audit log get this.'), 5000, 1),
};

export const appealTextField = prose(
  term('workshopForm.appeal', 'Appeal', 'Why the decision is wrong. For copyright, this is your counter-notice.'),
  5000,
  1,
);

export const pinMembers = { id: itemIdField, version: versionField, packageHash: hashField, simHash: hashField };

export const lobbyFormMembers = {
  title: line(term('workshopForm.lobbyTitle', 'Title', 'What those who open the link see.'), 100),
  wish: gameWishField,
  pins: many('Every package that the game needs, dependencies included', record('A pin', pinMembers), 100),
};
