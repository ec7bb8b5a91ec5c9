import { vocabulary, type NameOf } from '#schemas/vocabulary.ts';

export const sortOrders = vocabulary('workshopSort', 'MOD-850', {
  relevance: ['Best match', 'Matches in the name first, then the most downloaded.'],
  rating: ['Top rated', 'Many good ratings count for more than a few.'],
  downloads: ['Most downloaded', 'Each account counts once.'],
  recent: ['Recently updated', 'The newest release first.'],
});
export type SortOrder = NameOf<typeof sortOrders>;

export const roles = vocabulary('workshopRole', 'MOD-880', {
  member: ['Member', 'Can publish, subscribe and rate.'],
  moderator: ['Moderator', 'Also decides on reports and appeals.'],
});
export type Role = NameOf<typeof roles>;

export const standings = vocabulary('workshopStanding', 'MOD-880', {
  listed: ['Listed', 'Anyone can find and download it.'],
  delisted: ['Delisted', 'Hidden from search. Subscribers, links and games in progress keep working.'],
  takenDown: ['Taken down', 'Hidden, and cannot be downloaded. Its files are kept in case of an appeal.'],
  deleted: ['Deleted', 'Its files are erased for good. Only for malware or illegal content.'],
});
export type Standing = NameOf<typeof standings>;

export const reportReasons = vocabulary('workshopReason', 'MOD-880', {
  broken: ['Broken or misleading', 'It does not work, or is not what it says.'],
  spam: ['Spam', 'Advertising, or an id taken only to hold it.'],
  abuse: ['Abusive', 'Harassment or hateful content.'],
  copyright: ['Copyright', 'It uses work without permission. This includes DMCA notices.'],
  malware: ['Malware', 'It tries to harm players or their computers.'],
  illegal: ['Illegal content', 'It breaks the law.'],
  other: ['Something else', 'Explain it in the details.'],
});
export type ReportReason = NameOf<typeof reportReasons>;

export const caseStates = vocabulary('workshopCase', 'MOD-880', {
  open: ['Open', 'No moderator has decided yet.'],
  accepted: ['Accepted', 'A moderator agreed, and acted.'],
  rejected: ['Rejected', 'A moderator disagreed.'],
});
export type CaseState = NameOf<typeof caseStates>;

export const auditActions = vocabulary('workshopAudit', 'MOD-880', {
  publish: ['Published', 'A version was published.'],
  delistVersion: ['Version delisted', 'Its owner hid a version.'],
  relistVersion: ['Version listed again', 'Its owner showed a version again.'],
  transfer: ['Transferred', 'The item has a new owner.'],
  listed: ['Restored', 'A moderator listed the item again.'],
  delisted: ['Delisted', 'A moderator hid the item.'],
  takenDown: ['Taken down', 'A moderator blocked its downloads.'],
  deleted: ['Deleted', 'A moderator erased its files.'],
  dismissReport: ['Report dismissed', 'A moderator rejected a report.'],
  appeal: ['Appealed', 'The owner contested a decision.'],
  rejectAppeal: ['Appeal rejected', 'A moderator let the decision stand.'],
  suspend: ['Account suspended', 'It can no longer sign in.'],
  reinstate: ['Account reinstated', 'It can sign in again.'],
  grantModerator: ['Made a moderator', 'Done on the server’s command line.'],
  revokeModerator: ['No longer a moderator', 'Done on the server’s command line.'],
});
export type AuditAction = NameOf<typeof auditActions>;

export const pinSources = vocabulary('lobbySource', 'MOD-870', {
  builtIn: ['Built in', 'It comes with the game.'],
  catalogue: ['Workshop', 'It is published on this workshop.'],
  private: ['Private', 'Only those with the link can fetch it.'],
});
export type PinSource = NameOf<typeof pinSources>;
