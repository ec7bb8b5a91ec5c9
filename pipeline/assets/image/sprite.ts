import { messages, say, type Message } from '#schemas/message.ts';
import { budgets } from '../budgets.ts';
import { defaultScale } from '../bundle-format.ts';
import { attempt, remember, type Finding } from '../findings.ts';
import type { ImageJob, ReadFile } from '../jobs.ts';
import { openPicture } from './open-picture.ts';
import type { Picture } from './picture.ts';
import { sameSize, withLongestSide, type Pixels, type Size } from './pixels.ts';
import { compileMask } from './tint.ts';

const text = messages('sprite', {
  /** A remark on a picture. */
  scaledDown:
    'It is {width, number} × {height, number} pixels, and was scaled down to {newWidth, number} × {newHeight, number}.',
  /** Why a tint mask cannot be used. */
  maskShape: 'It is {mask}, which is not the shape of its picture, {picture}.',
  /** A remark on a tint mask. */
  maskSize: 'It is {mask}, and was scaled to the size of its picture, {picture}.',
  /** The size of a picture. */
  size: '{width, number} × {height, number}',
  /** A remark on a tint mask. */
  blank: 'It has no red or green over the picture, so nothing takes a seat’s colours.',
  /** A remark on a tint mask. */
  grey: 'It is mostly white or grey, which mixes both colours. Use red for the foreground and green for the background.',
});

interface SpritePixels {
  readonly colour: Pixels;
  readonly mask?: Pixels;
}

/** A picture with its mask, measured and not yet decoded. */
export interface Sprite extends Size {
  readonly job: ImageJob;
  readonly masked: boolean;
  /** Undefined when the picture is damaged. */
  draw(): Promise<SpritePixels | undefined>;
}

const sizeText = ({ width, height }: Size) => say(text.size, { width, height });
const unusable = (part: Finding['part']) => ({ severity: 'error', part, rule: 'MOD-500' }) as const;

/** Within 2%, or within the pixel that rounding can cost a small picture. */
function sameShape(a: Size, b: Size): boolean {
  const [one, other] = [withLongestSide(a, 100), withLongestSide(b, 100)];
  const slack = Math.max(2, a.width > 32 || a.height > 32 ? 0 : 100 / Math.max(a.width, a.height, 16));
  return Math.abs(one.width - other.width) <= slack && Math.abs(one.height - other.height) <= slack;
}

/** Undefined when the picture cannot be used. All that is found, now or in drawing, is remembered under the job's id. */
export async function openSprite(job: ImageJob, read: ReadFile, scale: number): Promise<Sprite | undefined> {
  const findings: Finding[] = [];
  const warn = (part: Finding['part'], rule: string, reason: Message) =>
    void findings.push({ severity: 'warning', part, rule, reason });

  async function open(part: Finding['part']): Promise<Picture | undefined> {
    const file = job[part];
    const opened = file && (await attempt(findings, unusable(part), async () => openPicture(await read(file))));
    for (const reason of opened?.warnings ?? []) warn(part, 'MOD-095', reason);
    return opened;
  }

  const picture = await open('file');
  let mask = await open('mask');
  if (!picture) return void remember(job.id, { findings, pixels: 0 });

  const sizeAt = (deviceScale: number) => {
    const wanted = picture.vector ? job.size * deviceScale : Math.max(picture.width, picture.height);
    return withLongestSide(picture, Math.min(wanted, budgets.pictureSide));
  };
  const size = sizeAt(scale);
  if (!picture.vector && !sameSize(size, picture)) {
    const { width, height } = picture;
    warn('file', 'MOD-500', say(text.scaledDown, { width, height, newWidth: size.width, newHeight: size.height }));
  }
  if (mask && !sameSize(mask, picture)) {
    const sizes = { mask: sizeText(mask), picture: sizeText(picture) };
    if (!sameShape(mask, picture)) {
      findings.push({ ...unusable('mask'), reason: say(text.maskShape, sizes) });
      mask = undefined;
    } else if (!mask.vector && !picture.vector && !sameSize(mask, size)) {
      warn('mask', 'MOD-500', say(text.maskSize, sizes));
    }
  }

  async function draw(): Promise<SpritePixels | undefined> {
    const colour = await attempt(findings, unusable('file'), () => picture!.draw(size));
    const weights = colour && mask && (await attempt(findings, unusable('mask'), () => mask.draw(size)));
    const oddity = colour && weights && compileMask(weights, colour);
    if (oddity) warn('mask', 'MOD-420', text[oddity]);
    const { width, height } = sizeAt(defaultScale);
    remember(job.id, { findings, pixels: width * height });
    return colour && { colour, mask: weights };
  }
  return { ...size, job, masked: mask !== undefined, draw };
}
