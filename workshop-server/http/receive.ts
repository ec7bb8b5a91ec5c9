import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import { own } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import type { Config } from '../config.ts';
import { common, refusal } from '../refusals.ts';

const text = messages('workshopUpload', {
  /** An upload was cut off. */
  tooLarge: 'The upload is larger than the {max, number} bytes that this workshop takes.',
  /** An upload was cut off. */
  screenshotTooLarge: 'A screenshot is larger than the {max, number} bytes that this workshop takes.',
  /** An upload has files that the request does not take. {part} is a technical name. */
  tooManyFiles: 'The upload may have {max, plural, =0 {no file} one {one file} other {# files}} named “{part}”.',
});

export const longestForm = 1024 * 1024;
/** What is read and dropped after a refusal, and for how long, so that the sender gets to hear it. */
const [lingerBytes, lingerTime] = [8 * 1024 * 1024, 5000];
const longestSilence = 60_000;

export const malformed = (reason: string) => refusal(400, 'MOD-820', say(common.malformed, { reason }));

/** Stops reading a request that has been refused. */
export function cutOff(request: IncomingMessage): void {
  if (request.complete) return;
  let dropped = 0;
  request.unpipe().on('data', (chunk: Buffer) => (dropped += chunk.length) > lingerBytes && request.pause());
  request.resume();
  setTimeout(() => request.complete || request.socket.destroy(), lingerTime).unref();
}

export interface Received {
  /** The JSON text of the part `form`. */
  form: string;
  readonly files: Record<string, string[]>;
}

/** Writes a multipart body's files into a folder, under names of its own. It gives up at the first byte too many. */
export async function receive(
  request: IncomingMessage,
  allowed: Readonly<Record<string, number>>,
  folder: string,
  { caps, screenshotBytes }: Config,
): Promise<Received> {
  const { screenshots = 0, ...archives } = allowed;
  const most = longestForm + screenshots * screenshotBytes + (Object.keys(archives).length > 0 ? caps.archive : 0);
  const tooLarge = (max: number, message = text.tooLarge) => refusal(413, 'MOD-885', say(message, { max }));
  if (Number(request.headers['content-length']) > most) throw tooLarge(Math.min(most, caps.archive));
  if (!/^multipart\/form-data;.*boundary=[^;\s]/i.test(request.headers['content-type'] ?? ''))
    throw malformed('multipart/form-data');

  const received: Received = { form: '{}', files: Object.fromEntries(Object.keys(allowed).map((part) => [part, []])) };
  const writes: Promise<void>[] = [];
  const stopping = new AbortController();
  let [total, archiveTotal] = [0, 0];

  async function* limited(part: string, file: Readable): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of file.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if (part !== 'screenshots' && (archiveTotal += chunk.length) > caps.archive) throw tooLarge(caps.archive);
      if (part === 'screenshots' && (size += chunk.length) > screenshotBytes)
        throw tooLarge(screenshotBytes, text.screenshotTooLarge);
      yield chunk;
    }
  }

  const streams: Readable[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      const parser = parserFor(request);
      const brokeOff = () => reject(malformed('multipart/form-data'));
      parser.on('field', (name, value) => name === 'form' && (received.form = value));
      parser.on('file', (part, file) => {
        streams.push(file.on('error', brokeOff));
        const [paths, max = 0] = [own(received.files, part), own(allowed, part)];
        if (!paths || paths.length >= max)
          return reject(refusal(400, 'MOD-830', say(text.tooManyFiles, { part: part.slice(0, 40), max })));
        if (stopping.signal.aborted) return;
        const path = join(folder, String(writes.length));
        paths.push(path);
        writes.push(pipeline(limited(part, file), createWriteStream(path), { signal: stopping.signal }));
        writes.at(-1)!.catch(reject);
      });
      parser.on('finish', resolve).on('error', brokeOff);
      request.on('close', () => request.complete || brokeOff());
      if (request.destroyed) brokeOff();
      request.setTimeout(longestSilence, () => request.destroy());
      request.on('data', (chunk: Buffer) => (total += chunk.length) > most && reject(tooLarge(most)));
      request.pipe(parser);
    });
    await Promise.all(writes);
    return received;
  } finally {
    request.unpipe().socket.setTimeout(0);
    stopping.abort();
    for (const stream of streams) stream.destroy();
    await Promise.allSettled(writes);
  }
}

function parserFor({ headers }: IncomingMessage) {
  try {
    return new Busboy({ headers: headers as BusboyHeaders, limits: { fieldSize: longestForm } });
  } catch {
    throw malformed('multipart/form-data');
  }
}
