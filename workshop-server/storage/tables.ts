import type { GameWish } from '#schemas/game-wish.ts';
import type { Manifest } from '#schemas/manifest.ts';
import type { Facts, ItemSummary, LobbyPin } from '#workshop-client/views.ts';
import type { AuditAction, CaseState, ReportReason, Role, Standing } from '#workshop-client/words.ts';

/** Both databases store a truth as 0 or 1, a time as milliseconds since 1970, and a structure as JSON text. */
type Truth = number;

declare const parsed: unique symbol;
export type Json<Value> = string & { readonly [parsed]?: Value };

export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value);
export const fromJson = <Value>(json: Json<Value>) => JSON.parse(json) as Value;

export interface AccountRow {
  name: string;
  displayName: string;
  about: string;
  password: string;
  role: Role;
  isSuspended: Truth;
  createdAt: number;
}

export interface Screenshot {
  readonly full: string;
  readonly thumbnail: string;
}

export interface Decision {
  readonly id: string;
  readonly reason: ReportReason;
  readonly note: string;
  readonly decidedAt: number;
}

export interface ItemRow {
  id: string;
  owner: string;
  name: string;
  description: string;
  tags: Json<readonly string[]>;
  screenshots: Json<readonly Screenshot[]>;
  /** As a moderator left it. */
  standing: Standing;
  decision: Json<Decision> | null;
  createdAt: number;
  updatedAt: number;
  downloads: number;
  ratingCount: number;
  ratingSum: number;
  /** This and the next three are derived by `deriveItem`. */
  card: Json<Card>;
  size: number;
  /** What the search index holds of it, a token a line; empty while it is hidden. */
  words: string;
  wordsRevision: number;
  /** The write that last changed it. */
  revision: number;
}

export interface VersionRow {
  item: string;
  version: string;
  manifest: Json<Manifest>;
  facts: Json<Facts>;
  packageHash: string;
  simHash: string;
  file: string;
  size: number;
  minimap: string | null;
  changelog: string;
  publishedAt: number;
  isListed: Truth;
}

/** What one account has done with one item. It is subscribed while `seen` is set. */
export interface MarkRow {
  account: string;
  item: string;
  downloaded: string | null;
  stars: number | null;
  pinned: string | null;
  seen: string | null;
}

/** Each stored file. One with no `holder` is still arriving or is no longer wanted, and goes at `expiresAt`. */
export interface FileRow {
  key: string;
  kind: 'package' | 'picture';
  size: number;
  account: string;
  /** The id of an item or of a lobby. Only the first has a dot. */
  holder: string | null;
  expiresAt: number;
}

export interface LobbyRow {
  id: string;
  host: string;
  title: string;
  wish: Json<GameWish>;
  pins: Json<readonly (LobbyPin & { readonly file?: string })[]>;
  expiresAt: number;
}

export interface Tables {
  accounts: AccountRow;
  items: ItemRow;
  versions: VersionRow;
  marks: MarkRow;
  files: FileRow;
  lobbies: LobbyRow;
  tokens: { id: string; digest: string; account: string; label: string; createdAt: number; usedAt: number };
  recoveryCodes: { account: string; digest: string };
  transfers: { item: string; from: string; to: string; expiresAt: number };
  reports: {
    id: string;
    item: string;
    by: string | null;
    reason: ReportReason;
    details: string;
    contact: string;
    createdAt: number;
    state: CaseState;
  };
  /** An appeal has the id of the decision that it contests. */
  appeals: { id: string; item: string; by: string; text: string; createdAt: number; state: CaseState; answer: string };
  audit: { serial: number; at: number; actor: string | null; action: AuditAction; subject: string; note: string };
  attempts: { key: string; count: number; expiresAt: number };
  /** One row: the count of writes. */
  clock: { revision: number };
}

/** What a list shows of an item, taken from its latest version. */
export type Card = Pick<
  ItemSummary,
  'summary' | 'types' | 'locales' | 'license' | 'version' | 'thumbnail' | 'standing'
>;
