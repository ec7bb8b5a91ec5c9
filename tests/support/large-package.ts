import { randomBytes } from 'node:crypto';
import { manifestFor, rawZip } from './archives.ts';
import { stockUnits } from './stock.ts';

/**
 * About 100 MB: 1,500 files as hard to compress as pictures, and 500 JSON files the size of a unit set. Half of the
 * pictures have a little slack, as real ones do, so the archiver's Huffman coding has to be undone.
 */
export function largePackage() {
  const pictures = Array.from({ length: 1500 }, (_unused, index) => {
    const content = randomBytes(30_000 + ((index * 7919) % 60_000));
    if (index % 2) for (let at = 0; at < content.length; at += 16) content[at] = 0;
    return { name: `art/${index % 30}/picture_${index}.png`, content };
  });
  const documents = Array.from({ length: 499 }, (_unused, index) => ({
    name: `data/set_${index}.json`,
    content: { ...stockUnits, revision: index },
  }));
  return rawZip([{ name: 'manifest.json', content: manifestFor('bench.large') }, ...pictures, ...documents]);
}
