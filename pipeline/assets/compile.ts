import type { SeatColours } from '#schemas/seat-colours.ts';
import { budgets } from './budgets.ts';
import { defaultScale, pictureName, type BundleFrame, type BundlePage, type BundleSound } from './bundle-format.ts';
import { layOut, paste, type PageLayout } from './image/atlas.ts';
import { blankPixels, type Pixels } from './image/pixels.ts';
import { encodePng } from './image/png.ts';
import { openSprite, type Sprite } from './image/sprite.ts';
import { tinted } from './image/tint.ts';
import type { ImageJob, ReadFile, SoundJob } from './jobs.ts';
import { baselineFormat } from './sound/open-sound.ts';
import { prepareSound } from './sound/prepare-sound.ts';

export interface Jobs {
  readonly images: readonly ImageJob[];
  readonly sounds: readonly SoundJob[];
}

export interface CompileOptions {
  readonly scale?: number;
  /** Bakes every masked picture in each of these. */
  readonly tints?: readonly SeatColours[];
  /** Takes each file as soon as it is made, so that no more than one page is held at a time. */
  readonly write: (name: string, bytes: Uint8Array) => void | Promise<void>;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Results by job id. A picture that cannot be used has no frame. */
export interface Compiled {
  readonly pages: BundlePage[];
  readonly frames: Map<string, BundleFrame>;
  readonly sounds: Map<string, BundleSound>;
}

const distinct = <Job extends SoundJob>(jobs: readonly Job[]) => [
  ...new Map(jobs.map((job) => [job.id, job])).values(),
];

class Compiler {
  readonly result: Compiled = { pages: [], frames: new Map(), sounds: new Map() };
  #done = 0;

  constructor(
    private readonly read: ReadFile,
    private readonly options: CompileOptions,
    private readonly total: number,
  ) {}

  /** Reports no more than a hundred times, since each report may cross a thread. */
  #advance(): void {
    const percent = () => Math.floor((100 * this.#done) / this.total);
    const before = percent();
    this.#done++;
    if (percent() > before) this.options.onProgress?.(this.#done, this.total);
  }

  async #writePng(name: string, pixels: Pixels): Promise<string> {
    await this.options.write(name, await encodePng(pixels));
    return name;
  }

  async images(jobs: readonly ImageJob[]): Promise<void> {
    const sprites: Sprite[] = [];
    const scale = this.options.scale ?? defaultScale;
    let pixels = 0;
    for (const job of jobs) {
      const sprite = await openSprite(job, this.read, scale);
      pixels += sprite ? sprite.width * sprite.height : 0;
      // The package check refuses a pack past this budget, but a draft can be one.
      if (sprite && pixels <= budgets.atlasPixels * Math.max(1, scale / defaultScale) ** 2) sprites.push(sprite);
      else this.#advance();
    }
    for (const layout of layOut(sprites, ({ masked }) => masked)) await this.#page(layout);
  }

  async #page(layout: PageLayout<Sprite>): Promise<void> {
    const page = this.result.pages.length;
    const colours = blankPixels(layout);
    let masks: Pixels | undefined;
    for (const { item, x, y } of layout.placed) {
      const { colour, mask } = (await item.draw()) ?? {};
      this.#advance();
      if (!colour) continue;
      const frame = { page, x, y, width: item.width, height: item.height, masked: mask !== undefined };
      this.result.frames.set(item.job.id, frame);
      paste(colours, colour, x, y);
      if (!mask) continue;
      paste((masks ??= blankPixels(layout)), mask, x, y);
      for (const tint of this.options.tints ?? []) {
        await this.#writePng(pictureName(frame, tint), tinted(colour, mask, tint));
      }
    }
    const file = await this.#writePng(`pages/${page}.png`, colours);
    const mask = masks && { mask: await this.#writePng(`pages/${page}.mask.png`, masks) };
    this.result.pages.push({ file, ...mask, width: layout.width, height: layout.height });
  }

  async sound(job: SoundJob): Promise<void> {
    const bytes = await this.read(job.file);
    const sound = await prepareSound(job, bytes);
    const variants = [];
    for (const [format, content] of [[sound?.format, bytes] as const, [baselineFormat, sound?.baseline] as const]) {
      if (!format || !content) continue;
      const file = `sounds/${this.result.sounds.size}.${format.extension}`;
      await this.options.write(file, content);
      variants.push({ file, type: format.type });
    }
    this.result.sounds.set(job.id, { milliseconds: sound?.milliseconds ?? 0, variants });
    this.#advance();
  }
}

/** Makes atlas pages and playable sounds. The same jobs in the same order give the same bytes (MOD-505). */
export async function compile(jobs: Jobs, read: ReadFile, options: CompileOptions): Promise<Compiled> {
  const [images, sounds] = [distinct(jobs.images), distinct(jobs.sounds)];
  const compiler = new Compiler(read, options, images.length + sounds.length);
  await compiler.images(images);
  for (const job of sounds) await compiler.sound(job);
  return compiler.result;
}
