import { messages, say } from '#schemas/message.ts';
import { blobSource } from '../archive/byte-source.ts';
import { failure } from '../problem-error.ts';
import type { Holding } from '../store/reader.ts';
import { builtInIndexName, type BuiltInIndex } from '../store/record.ts';

const text = messages('servedBuiltIns', {
  /** The game's own content did not load. */
  unavailable: 'The built-in content could not be loaded from {url}. Check the connection, and reload the page.',
});

export const builtInUrl = (name: string): string => `/content/${name}`;

export async function fetchContent(name: string): Promise<Response> {
  const url = builtInUrl(name);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw failure('MOD-060', say(text.unavailable, { url }));
  return response;
}

let index: Promise<BuiltInIndex> | undefined;

/** The built-in packages, as the page's own server has them under `/content/`. */
export const servedBuiltIns: Holding = {
  shelf: { open: async (name) => blobSource(await (await fetchContent(name)).blob()) },
  async records() {
    index ??= fetchContent(builtInIndexName).then((response) => response.json() as Promise<BuiltInIndex>);
    index.catch(() => (index = undefined));
    return (await index).packages;
  },
};
