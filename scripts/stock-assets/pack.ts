import { readdirSync } from 'node:fs';
import { encodeWav } from '#pipeline/assets/sound/wav.ts';
import type { AssetPack, PackImage } from '#schemas/asset-pack.ts';
import { filesOf } from './draw.ts';
import { stockDrawings } from './pictures.ts';
import { stockSounds } from './sounds.ts';
import { sampleRate } from './synth.ts';

/** A metropolis is drawn larger than its tile. */
const citySize = 88;

/** The generated files of the stock asset pack, by their path in its folder. Its name pools are not generated. */
export function stockPackFiles(): Map<string, string | Uint8Array> {
  const files = new Map<string, string | Uint8Array>();
  const images: Record<string, PackImage> = {};
  for (const [key, drawing] of Object.entries(stockDrawings())) {
    const { picture, mask } = filesOf(drawing);
    const [file, maskFile] = [`images/${key}.svg`, `images/${key}.mask.svg`];
    files.set(file, picture);
    if (mask) files.set(maskFile, mask);
    images[key] = { file, ...(mask && { mask: maskFile }), ...(key.startsWith('city.') && { size: citySize }) };
  }
  const { samples, keys } = stockSounds();
  for (const [name, sound] of samples) files.set(`sounds/${name}.wav`, encodeWav([sound], 1, sampleRate));
  const pools = readdirSync('content/elc.base/art/names').sort();
  const pack: AssetPack = {
    schemaVersion: 1,
    images,
    sounds: Object.fromEntries([...keys].map(([key, name]) => [key, { file: `sounds/${name}.wav` }])),
    names: Object.fromEntries(pools.map((name) => [name.replace(/\.json$/, ''), { file: `names/${name}` }])),
  };
  return files.set('assets.json', JSON.stringify(pack, null, 2));
}
