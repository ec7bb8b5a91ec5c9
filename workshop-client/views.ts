import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { nullable, optional, type IntegerField, type ValueOf } from '#schemas/fields.ts';
import { manifestField } from '#schemas/manifest.ts';
import { sizeTiers } from '#schemas/generation.ts';
import { gridMembers, seatCountField } from '#schemas/map.ts';
import { hashField, itemIdField, lobbyFormMembers, pinMembers, versionField } from './forms.ts';
import { many, number, oneOf, record, string, time, truth } from './wire.ts';
import { auditActions, caseStates, pinSources, reportReasons, roles, standings } from './words.ts';

/* What the server answers. */

const capMembers = Object.fromEntries([...contentTypes.names, 'archive'].map((name) => [name, number('Bytes')]));

export const serviceView = record('A workshop', {
  name: string('What its operator calls it'),
  apiVersion: number('The version of this API'),
  isOpen: truth('Whether anyone may make an account'),
  caps: record('The caps of MOD-885', capMembers as Record<ContentType | 'archive', IntegerField>),
  screenshotBytes: number('The largest screenshot file'),
  quotaBytes: number('What one account may store'),
  lobbyDays: number('How long a lobby lasts'),
});
export type Service = ValueOf<typeof serviceView>;

const personMembers = { name: string('The account name'), displayName: string('The name to show') };
const personView = record('An account', personMembers);
export type Person = ValueOf<typeof personView>;

export const creatorView = record('A creator', {
  ...personMembers,
  about: string('Their own words'),
  createdAt: time('When they joined'),
  items: number('Their listed items'),
  downloads: number('The downloads of those'),
  isSuspended: truth('Whether a moderator has barred them'),
});
export type Creator = ValueOf<typeof creatorView>;

export const accountView = record('The signed-in account', {
  ...personMembers,
  about: string('Their own words'),
  role: oneOf('What it may do', roles),
  usedBytes: number('What it stores'),
  quotaBytes: number('What it may store'),
  recoveryCodesLeft: number('Its unused recovery codes'),
});
export type Account = ValueOf<typeof accountView>;

export const sessionMembers = { token: string('The bearer token, shown only now'), account: accountView };
export const recoveryCodesView = many('Recovery codes, shown only now', string('A code'));

export const tokenView = record('A token', {
  id: string('Names it, and is no secret'),
  label: string('Where it is used'),
  createdAt: time('When it was made'),
  usedAt: time('When it was last used, to the hour'),
  isCurrent: truth('Whether this request used it'),
});
export type Token = ValueOf<typeof tokenView>;

const key = string('Its item key');
const contentType = oneOf('A content type', contentTypes);

const pluginView = record('A plugin', { type: contentType, key, hash: hashField, size: number('Bytes') });
export type PluginFact = ValueOf<typeof pluginView>;

export const factsView = record('What was read from the package', {
  content: many('Its items', record('An item', { type: contentType, key, name: string('Its name') })),
  maps: many(
    'Its maps and scenarios',
    record('A map or scenario', {
      type: contentType,
      key,
      ...gridMembers,
      size: oneOf('Its size tier', sizeTiers),
      seats: seatCountField,
      cities: number('Cities'),
      regions: number('Regions'),
      landmarks: number('Landmarks'),
    }),
  ),
  units: number('The units of all its unit sets'),
  plugins: many('Its plugins', pluginView),
  locales: many('The languages of its translations', string('A language tag')),
});
export type Facts = ValueOf<typeof factsView>;

export const releaseView = record('One published version', {
  manifest: manifestField,
  packageHash: hashField,
  simHash: hashField,
  size: number('The bytes of its archive'),
  changelog: string('What is new'),
  publishedAt: time('When it was published'),
  isListed: truth('False if its owner has delisted it: take it only where it is pinned or nothing else will do'),
  facts: factsView,
});
export type PublishedRelease = ValueOf<typeof releaseView>;

const subscriptionView = record('A subscription', {
  pinned: nullable(string('The version to stay on; null to update automatically')),
  seen: string('The last version that the subscriber was told of'),
  hasUpdate: truth('Whether the latest version is newer than that'),
});
export type Subscription = ValueOf<typeof subscriptionView>;

const summaryMembers = {
  id: itemIdField,
  name: string('Its name'),
  summary: string('The start of its description'),
  tags: many('Its tags', string('A tag')),
  types: many('What it holds', contentType),
  locales: many('The languages that it translates into', string('A language tag')),
  owner: personView,
  license: string('An SPDX expression'),
  version: versionField,
  size: number('The bytes of that version, which is the latest listed one'),
  thumbnail: nullable(string('The key of a small picture: the first screenshot, or else the minimap')),
  downloads: number('Downloads'),
  ratingCount: number('Ratings'),
  ratingSum: number('Their stars, added up'),
  updatedAt: time('When its last version was published'),
  standing: oneOf('Delisted also when its owner has delisted every version', standings),
  mine: optional(
    record('What the signed-in account has done with it', {
      isOwner: truth('Whether it owns it'),
      downloaded: nullable(string('The version that it last downloaded')),
      stars: nullable(number('Its rating', 1, 5)),
      subscription: nullable(subscriptionView),
    }),
  ),
};

export const summaryView = record('An item in a list', summaryMembers);
export type ItemSummary = ValueOf<typeof summaryView>;

export const appealView = record('An appeal', {
  id: string('Names it'),
  item: itemIdField,
  by: string('The account name of the owner'),
  text: string('The owner’s words'),
  createdAt: time('When it was made'),
  state: oneOf('Its state', caseStates),
  answer: string('The moderator’s words'),
});
export type Appeal = ValueOf<typeof appealView>;

export const itemView = record('An item’s page', {
  ...summaryMembers,
  description: string('Its description, as plain text'),
  createdAt: time('When it was first published'),
  screenshots: many('Its screenshots', hashField),
  minimap: nullable(string('The key of a picture of its first scenario or map')),
  versions: many('Its versions, the highest first', releaseView),
  translations: many('The items that translate it', summaryView),
  decision: optional(
    record('Why it is not listed; for its owner and moderators', {
      reason: oneOf('The ground', reportReasons),
      note: string('The moderator’s words'),
      decidedAt: time('When'),
      appeal: nullable(appealView),
    }),
  ),
});
export type ItemPage = ValueOf<typeof itemView>;

export const transferView = record('An offer of ownership', {
  item: itemIdField,
  from: string('The account name of the owner'),
  to: string('The account name of the recipient'),
  expiresAt: time('When it lapses'),
});
export type Transfer = ValueOf<typeof transferView>;

export const reportView = record('A report', {
  id: string('Names it'),
  item: itemIdField,
  by: nullable(string('The account name of the reporter; null for a guest')),
  reason: oneOf('The ground', reportReasons),
  details: string('The reporter’s words'),
  contact: string('How to reach them'),
  createdAt: time('When it was made'),
  state: oneOf('Its state', caseStates),
});
export type Report = ValueOf<typeof reportView>;

export const auditEntryView = record('An entry of the audit log', {
  serial: number('Rises with each entry'),
  at: time('When'),
  actor: nullable(string('An account name; null for the server’s command line')),
  action: oneOf('What was done', auditActions),
  subject: string('A package id or an account name'),
  note: string('A version, an account name or the actor’s words'),
});
export type AuditEntry = ValueOf<typeof auditEntryView>;

const lobbyPinView = record('A package of the game', {
  ...pinMembers,
  name: string('Its name'),
  size: number('The bytes of its archive'),
  source: oneOf('Where a joiner gets it', pinSources),
  plugins: many('What needs consent before it is fetched', pluginView),
});
export type LobbyPin = ValueOf<typeof lobbyPinView>;

export const lobbyView = record('A shared game setup', {
  id: string('The secret of its link'),
  title: string('Its title'),
  host: personView,
  expiresAt: time('When it and its private packages are erased'),
  wish: lobbyFormMembers.wish,
  pins: many('Its packages', lobbyPinView),
});
export type Lobby = ValueOf<typeof lobbyView>;
