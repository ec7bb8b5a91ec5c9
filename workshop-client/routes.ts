import { contentTypes } from '#schemas/content-types.ts';
import { nullable, optional, type Field, type GroupField, type Members, type ValueOf } from '#schemas/fields.ts';
import { sizeTiers } from '#schemas/generation.ts';
import { seatCountField } from '#schemas/map.ts';
import * as form from './forms.ts';
import * as view from './views.ts';
import { many, number, oneOf, record, string, truth } from './wire.ts';
import { caseStates, sortOrders, standings } from './words.ts';

export const apiVersion = 1;
export const apiPrefix = '/api';

/** Who may call a route. `owner` is the account that owns the item in its path. */
export type Access = 'anyone' | 'account' | 'owner' | 'moderator';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  readonly access: Access;
  readonly summary: string;
  /** Members that the path names go there. The rest are the query of a GET, and otherwise a JSON body. */
  readonly input: Members;
  /** The most files under each name. Such a route takes multipart/form-data, with its JSON in a first part, `form`. */
  readonly files?: Readonly<Record<string, number>>;
  /** A JSON value, or the bytes of a file. */
  readonly output: Field | 'file';
}

const route =
  (method: Route['method']) =>
  <Who extends Access, Input extends Members, Output extends Route['output']>(
    path: string,
    access: Who,
    summary: string,
    input: Input,
    output: Output,
  ) => ({ method, path, access, summary, input, output });

const [get, post, put, remove] = [route('GET'), route('POST'), route('PUT'), route('DELETE')];

const { itemIdField: id, versionField: version, accountNameField: name, passwordField: password } = form;
const { newPasswordField: newPassword, hashField: hash } = form;
const { note } = form.decisionMembers;
const label = optional(form.tokenLabelField);
const lobby = string('The id of a lobby', 64);
const offset = optional(number('How many to skip', 0, 10_000));
const done = record('It is done', {});
const session = record('A session', view.sessionMembers);
const items = many('Items', view.summaryView);

const searchInput = {
  text: optional(string('Words of the name, id, tags, description or creator; the last may be unfinished', 2000)),
  tags: optional(many('Tags, all of which it must have', string('A tag', 200), 10)),
  type: optional(oneOf('A content type that it holds', contentTypes)),
  size: optional(oneOf('The size tier of one of its maps or scenarios', sizeTiers)),
  seats: optional(seatCountField),
  maxBytes: optional(number('The largest download')),
  creator: optional(name),
  translates: optional(id),
  locale: optional(string('A language that it translates into', 40)),
  sort: optional(oneOf('The order', sortOrders)),
  offset,
  limit: optional(number('How many to give; 24 if absent', 1, 100)),
};

/** The whole API. The server's routing and checks, the OpenAPI document and the client all come from this table. */
// prettier-ignore
export const routes = {
  service: get('/service', 'anyone', 'The name, caps and limits of this workshop', {}, view.serviceView),
  health: get('/health', 'anyone', 'Succeeds if the database and the file store answer', {}, done),

  register: post('/accounts', 'anyone', 'Make an account, and sign in',
    { name, displayName: optional(form.displayNameField), password: newPassword, label },
    record('A first session', { ...view.sessionMembers, recoveryCodes: view.recoveryCodesView })),
  signIn: post('/sessions', 'anyone', 'Get a token for a password', { name, password, label }, session),
  signOut: remove('/sessions/current', 'account', 'Revoke the token of this request', {}, done),
  recover: post('/recovery', 'anyone', 'Replace a lost password with a recovery code, and revoke every token',
    { name, code: form.recoveryCodeField, newPassword, label }, session),
  account: get('/me', 'account', 'The signed-in account', {}, view.accountView),
  editProfile: put('/me', 'account', 'Change the creator page',
    { displayName: form.displayNameField, about: form.biographyField }, view.accountView),
  changePassword: put('/me/password', 'account', 'Change the password, and revoke every other token',
    { password, newPassword }, done),
  renewRecoveryCodes: post('/me/recovery-codes', 'account', 'Replace the recovery codes',
    { password }, view.recoveryCodesView),
  tokens: get('/me/tokens', 'account', 'Every token of the account', {}, many('Tokens', view.tokenView)),
  createToken: post('/me/tokens', 'account', 'Make a token for the command line',
    { label: form.tokenLabelField, password }, session),
  revokeToken: remove('/me/tokens/:token', 'account', 'Revoke a token', { token: string('Its id', 64) }, done),

  search: get('/items', 'anyone', 'Search the catalogue', searchInput,
    record('A page of results', { total: number('How many match'), items })),
  tags: get('/tags', 'anyone', 'The most used tags', {},
    many('Tags', record('A tag', { tag: string('The tag'), count: number('Its items') }))),
  item: get('/items/:id', 'anyone', 'An item, with its versions and translations', { id }, view.itemView),
  creator: get('/creators/:name', 'anyone', 'A creator; search by creator for their items', { name }, view.creatorView),
  releases: post('/releases', 'anyone',
    'Every downloadable version of these ids and of all that they may need. Unknown ids are left out',
    { ids: many('Package ids', id, 1000) }, many('Releases', view.releaseView)),
  packageFile: get('/items/:id/versions/:version/package.elcmod', 'anyone',
    'The archive of a version, which never changes. Takes a Range', { id, version }, 'file' as const),
  picture: get('/pictures/:hash', 'anyone', 'A screenshot, thumbnail or minimap', { hash }, 'file' as const),

  publish: {
    ...post('/items', 'account', 'Publish a version. Its id and version are those of its manifest',
      { ...form.publishFormField.members, keptScreenshots: form.keptScreenshotsField }, view.itemView),
    files: { screenshots: form.mostScreenshots, package: 1 },
  },
  editListing: {
    ...put('/items/:id', 'owner', 'Change how an item is shown',
      { id, ...form.listingField.members, keptScreenshots: form.keptScreenshotsField }, view.itemView),
    files: { screenshots: form.mostScreenshots },
  },
  listVersion: put('/items/:id/versions/:version/listed', 'owner', 'Delist a version, or list it again',
    { id, version, isListed: truth('Whether to list it') }, view.itemView),
  ownItems: get('/me/items', 'account', 'What the account owns, listed or not', {}, items),

  recordDownload: post('/items/:id/downloads', 'anyone', 'Count an install, which lets an account rate the item',
    { id, version }, done),
  downloads: get('/me/downloads', 'account', 'What the account has downloaded', {}, items),
  rate: put('/items/:id/rating', 'account', 'Rate a downloaded item, or with null withdraw the rating',
    { id, stars: nullable(form.starsField) }, view.summaryView),
  subscriptions: get('/me/subscriptions', 'account', 'Subscriptions, those with an update first', {}, items),
  subscribe: put('/me/subscriptions/:id', 'account',
    'Subscribe, pinned or with automatic updates. This also marks the latest version as seen',
    { id, pinned: nullable(version) }, view.summaryView),
  unsubscribe: remove('/me/subscriptions/:id', 'account', 'End a subscription', { id }, done),

  transfers: get('/me/transfers', 'account', 'Offers from and to the account', {}, many('Offers', view.transferView)),
  offerTransfer: post('/items/:id/transfer', 'owner', 'Offer an item to another account',
    { id, to: name, password }, view.transferView),
  acceptTransfer: post('/me/transfers/:id', 'account', 'Accept an offer', { id, password }, view.itemView),
  cancelTransfer: remove('/me/transfers/:id', 'account', 'Withdraw or decline an offer', { id }, done),

  report: post('/items/:id/reports', 'anyone', 'Report an item', { id, ...form.reportFormField.members }, done),
  appeal: post('/items/:id/appeals', 'owner', 'Contest a delisting or a takedown, once',
    { id, text: form.appealTextField }, view.itemView),
  reports: get('/moderation/reports', 'moderator', 'Reports, 100 at a time; the open ones if no state is given',
    { state: optional(oneOf('Their state', caseStates)), offset }, many('Reports', view.reportView)),
  dismissReport: post('/moderation/reports/:report/dismissal', 'moderator', 'Reject a report',
    { report: string('Its id', 64), note: optional(note) }, done),
  moderate: put('/moderation/items/:id', 'moderator', 'Restore, delist, take down or delete. Closes its open reports',
    { id, standing: oneOf('Its new standing', standings), ...form.decisionMembers }, view.itemView),
  appeals: get('/moderation/appeals', 'moderator', 'Appeals, 100 at a time; the open ones if no state is given',
    { state: optional(oneOf('Their state', caseStates)), offset }, many('Appeals', view.appealView)),
  decideAppeal: put('/moderation/appeals/:appeal', 'moderator', 'Accept an appeal, restoring the item, or reject it',
    { appeal: string('Its id', 64), isAccepted: truth('Whether to accept it'), note }, done),
  suspend: put('/moderation/accounts/:name', 'moderator', 'Bar an account from signing in, or reinstate it',
    { name, isSuspended: truth('Whether to bar it'), note }, done),
  auditLog: get('/moderation/audit', 'moderator', 'The audit log, newest first, 100 at a time',
    { before: optional(number('A serial')), subject: optional(string('A package id or an account name', 64)) },
    many('Entries', view.auditEntryView)),

  createLobby: {
    ...post('/lobbies', 'account', 'Share a setup. Send each pinned package that is neither built in nor published',
      form.lobbyFormMembers, view.lobbyView),
    files: { packages: 32 },
  },
  lobbies: get('/me/lobbies', 'account', 'The lobbies that the account hosts', {}, many('Lobbies', view.lobbyView)),
  lobby: get('/lobbies/:lobby', 'anyone', 'A shared setup', { lobby }, view.lobbyView),
  lobbyFile: get('/lobbies/:lobby/packages/:hash', 'anyone', 'A private package, by its package hash. Takes a Range',
    { lobby, hash }, 'file' as const),
  closeLobby: remove('/me/lobbies/:lobby', 'account', 'Erase a lobby and its private packages', { lobby }, done),
} satisfies Record<string, Route>;

type Routes = typeof routes;
export type RouteName = keyof Routes;

export type AccessOf<Name extends RouteName> = Routes[Name]['access'];
export type InputOf<Name extends RouteName> = ValueOf<GroupField<Routes[Name]['input']>>;
export type OutputOf<Name extends RouteName> = Routes[Name]['output'] extends 'file'
  ? Blob
  : ValueOf<Routes[Name]['output']>;

/** The files of an upload, as `File`s of some kind, under the names that its route gives. */
export type FilesOf<Name extends RouteName, File> = Routes[Name] extends { files: infer Files }
  ? { readonly [Part in keyof Files]: readonly File[] }
  : unknown;

export type SearchQuery = InputOf<'search'>;

export const pathMembersOf = ({ path }: Route): string[] => [...path.matchAll(/:(\w+)/g)].map((match) => match[1]!);
