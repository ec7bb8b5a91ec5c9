import { Option, type Command } from 'commander';
import { contentTypes } from '#schemas/content-types.ts';
import { sizeTiers } from '#schemas/generation.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import type { SearchQuery } from '#workshop-client/routes.ts';
import { sortOrders } from '#workshop-client/words.ts';
import { dataOption, integerOption, jsonOption, repeated } from '../options.ts';
import { format, print, printJson, printTable } from '../output.ts';
import { chosenServer, serverOption, type ServerOptions } from '../workshop-login.ts';

const text = messages('cli.search', {
  /** Help for the command. */
  about: 'search a workshop',
  /** Help for the arguments. */
  words: 'words of a name, id, tag, description or creator',
  /** Help for --tag. */
  tag: 'only items with this tag; may be repeated',
  /** Help for --type. */
  type: 'only items that hold this kind of content',
  /** Help for --size. */
  size: 'only items with a map or scenario of this size',
  /** Help for --seats. */
  seats: 'only items with a map or scenario for this many seats',
  /** Help for --creator. */
  creator: 'only the items of this account',
  /** Help for --sort. */
  sort: 'the order of the results',
  /** Help for --limit. */
  limit: 'how many to show',
  /** Help for --offset. */
  offset: 'how many to skip',
  /** One result's figures. {stars} is the mean rating. */
  figures:
    '{downloads, plural, one {# download} other {# downloads}}{ratings, plural, =0 {} other {, {stars, number, ::.0} of 5}}',
  /** The last line. */
  total: '{total, plural, =0 {Nothing matches.} other {{shown, number} of # shown.}}',
});

type Options = ServerOptions & Omit<SearchQuery, 'text' | 'tags'> & { tag?: string[]; json?: boolean };

async function search(words: string[], options: Options): Promise<void> {
  const client = new WorkshopClient(chosenServer(options));
  const { total, items } = await client.call('search', { ...options, text: words.join(' '), tags: options.tag });
  const withUrls = items.map((item) => ({ ...item, url: client.urlOf('packageFile', item) }));
  if (options.json) return printJson({ total, items: withUrls });
  printTable(
    items.map(({ id, version, owner, name, downloads, ratingCount: ratings, ratingSum }) => {
      const figures = format(text.figures, { downloads, ratings, stars: ratingSum / Math.max(1, ratings) });
      return [id, version, owner.name, figures, name];
    }),
  );
  print(text.total, { total, shown: items.length });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .argument('[words...]', format(text.words))
    .option('--tag <tag>', format(text.tag), repeated)
    .addOption(new Option('--type <type>', format(text.type)).choices(contentTypes.names))
    .addOption(new Option('--size <tier>', format(text.size)).choices(sizeTiers.names))
    .addOption(integerOption('--seats <n>', text.seats, 2, MAX_SEATS))
    .option('--creator <name>', format(text.creator))
    .addOption(new Option('--sort <order>', format(text.sort)).choices(sortOrders.names))
    .addOption(integerOption('--limit <n>', text.limit, 1, 100))
    .addOption(integerOption('--offset <n>', text.offset, 0, 10_000))
    .addOption(serverOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(search);
}
