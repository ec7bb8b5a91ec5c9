import { explain, type Impasse } from '../resolve/explain.ts';
import { solve } from '../resolve/solve.ts';
import type { PackageRecord } from '../store/record.ts';
import { usableRecords, wishesFor, type Request } from './arrange.ts';
import type { Release } from './updates.ts';
import type { LibraryView } from './view.ts';

/**
 * Which of the offered releases must be fetched for a package to work beside all that is enabled (MOD-860). What is
 * installed is used wherever it fits.
 */
export function releasesToFetch<Offer extends Release>(
  view: LibraryView,
  request: Request,
  offered: readonly Offer[],
): Offer[] | Impasse {
  const atHand = usableRecords(view);
  const hashes = new Set(atHand.map(({ packageHash }) => packageHash));
  const builtIn = new Set(view.builtIns.map(({ manifest }) => manifest.id));
  const absent = offered.filter(({ manifest, packageHash }) => !hashes.has(packageHash) && !builtIn.has(manifest.id));
  const solution = solve<Release | PackageRecord>(
    [...atHand, ...absent],
    wishesFor(view, [request], true),
    ({ packageHash }) => hashes.has(packageHash),
  );
  if ('facts' in solution) return explain(solution.facts);
  const isAsked = ({ manifest }: Offer) => Number(manifest.id === request.id);
  return absent
    .filter((each) => solution.chosen.get(each.manifest.id) === each)
    .sort((a, b) => isAsked(b) - isAsked(a));
}
