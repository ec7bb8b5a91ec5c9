import type { Command } from 'commander';
import { changelogOf } from '#authoring/diff/changelog.ts';
import { compareItems, comparePackages, versionsIn, type PackageChanges } from '#authoring/diff/packages.ts';
import { countOf, type Files } from '#authoring/diff/versions.ts';
import { draftOf } from '#authoring/project/conversion.ts';
import { requireSound } from '#pipeline/package/validate.ts';
import { manifestField } from '#schemas/manifest.ts';
import { messages, verbatim } from '#schemas/message.ts';
import { changedItemAsJson, differenceAsJson, arenaFor } from '../changes.ts';
import { openPackage } from '../open.ts';
import { jsonOption, pathArgument } from '../options.ts';
import { format, print, printJson } from '../output.ts';
import { pickItem, pickNamed } from '../pick.ts';

const text = messages('cli.diff', {
  /** Help for the command. */
  about: 'print what changed from one package to another, and which matchups flipped',
  /** Help for --item. */
  item: 'compare only this item of the later package',
  /** Starts the error for an unknown --item. */
  itemLabel: 'Item',
  /** Help for --against. */
  against: 'with --item: the key of the earlier package’s item, if it differs',
  /** Help for --terrain. */
  terrain: 'where the defender stands in each matchup (default: on its lowest-defence terrain)',
  /** Help for --by-cost. */
  byCost: 'weigh each matchup by what the two units cost',
  /** The whole output, when the packages are alike. */
  same: 'No differences.',
});

interface Options {
  item?: string;
  against?: string;
  terrain?: string;
  byCost?: boolean;
  json?: boolean;
}

async function compare(before: Files, after: Files, options: Options): Promise<PackageChanges> {
  const arena = { ...(await arenaFor(after, options.terrain)), byCost: options.byCost };
  if (options.item === undefined) return comparePackages(before, after, arena);
  const later = pickNamed(
    new Map(versionsIn(after).map((each) => [each.item.key, each])),
    options.item,
    text.itemLabel,
    'MOD-040',
  );
  const item = pickItem(before, later.item.type, options.against ?? options.item, '--against');
  const changes = await compareItems({ files: before, item }, later, arena);
  return { manifest: [], added: [], removed: [], changed: countOf(changes) > 0 ? [changes] : [] };
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument('<before>'))
    .addArgument(pathArgument('<after>'))
    .option('--item <key>', format(text.item))
    .option('--against <key>', format(text.against))
    .option('--terrain <id>', format(text.terrain))
    .option('--by-cost', format(text.byCost))
    .addOption(jsonOption())
    .action(async (before: string, after: string, options: Options) => {
      const open = async (path: string) => (await draftOf(await requireSound(await openPackage(path)))).project;
      const changes = await compare(await open(before), await open(after), options);
      if (!options.json) {
        const changelog = changelogOf(changes, format, Infinity);
        return print(changelog ? verbatim(changelog) : text.same);
      }
      const manifest = changes.manifest.map((difference) => differenceAsJson(manifestField, difference));
      printJson({ ...changes, manifest, changed: changes.changed.map(changedItemAsJson) });
    });
}
