import { proxy } from 'comlink';
import { blankMask, isBlank } from '#authoring/assets/mask-paint.ts';
import { assignFiles, packIn, removeAsset } from '#authoring/assets/pack-edits.ts';
import type { Pixels } from '#pipeline/assets/image/pixels.ts';
import { largestScale } from '#pipeline/assets/bundle-format.ts';
import { jobsOf, type ImageJob, type ReadFile } from '#pipeline/assets/jobs.ts';
import type { Message } from '#schemas/message.ts';
import type { PackView } from './pack-view.ts';
import { assetWorker } from './service/asset-worker.ts';

/**
 * The pixels of a picture and of its mask while that is painted. Each stroke becomes an undo step of the project, and
 * any other change to the picture or mask, such as an undo, loads them afresh.
 */
export class MaskDraft {
  /** Undefined while they load, and null when the picture cannot be used. */
  pixels: { readonly picture: Pixels; readonly mask: Pixels } | null | undefined;
  #shown: string | undefined;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: PackView,
    private readonly key: () => string,
  ) {
    host.addController({ hostUpdate: () => void this.#follow() });
  }

  /** Saves the mask as it is now, or removes it if it marks nothing. Strokes are saved in the order in which they were made. */
  commit(label: Message): void {
    const { host } = this;
    const key = this.key();
    const { mask } = this.pixels!;
    const encoding = isBlank(mask) ? undefined : assetWorker().encodePng(mask);
    const save = async () => {
      const blob = encoding && (await host.workbench.session.addBlob(await encoding));
      if (blob?.hash === this.#job?.mask?.hash) return;
      const { item } = host;
      host.apply(
        label,
        blob
          ? assignFiles(item, [{ slot: 'mask', key, blob, extension: 'png' }])
          : removeAsset(item, 'images', key, 'mask'),
      );
      this.#shown = this.#job?.id;
    };
    this.#saving = this.#saving.then(save, save);
  }

  get #job(): ImageJob | undefined {
    const { project, item, packPath } = this.host;
    const pack = packIn(project, item);
    const images = Object.fromEntries(Object.entries(pack.images).filter(([key]) => key === this.key()));
    return jobsOf({ ...pack, images, sounds: {} }, packPath, (path) => project.blobs.get(path)).images[0]?.[1];
  }

  async #follow(): Promise<void> {
    const job = this.#job;
    if (!job) this.pixels = null;
    if (job?.id === this.#shown) return;
    this.#shown = job?.id;
    const read: ReadFile = (file) => this.host.workbench.session.readBlob(file);
    const drawn = job && (await assetWorker().draw(job, proxy(read), largestScale));
    if (job?.id !== this.#shown) return;
    this.pixels = drawn ? { picture: drawn.colour, mask: drawn.mask ?? blankMask(drawn.colour) } : null;
    this.host.requestUpdate();
  }
}
