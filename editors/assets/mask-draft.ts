import { proxy } from 'comlink';
import { blankMask } from '#authoring/assets/mask-paint.ts';
import { assignFiles, packIn } from '#authoring/assets/pack-edits.ts';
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

  /** Saves the mask as it is now. Strokes are saved in the order in which they were made. */
  commit(label: Message): void {
    const { host } = this;
    const key = this.key();
    const encoding = assetWorker().encodePng(this.pixels!.mask);
    const save = async () => {
      const blob = await host.workbench.session.addBlob(await encoding);
      if (blob.hash === this.#job?.mask?.hash) return;
      host.apply(label, assignFiles(host.item, [{ slot: 'mask', key, blob, extension: 'png' }]));
      if (key === this.key()) this.#shown = this.#job?.id;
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
