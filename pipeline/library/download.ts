import { messages, say } from '#schemas/message.ts';
import { intakeLimits } from '../archive/limits.ts';
import type { Bytes } from '../check/source.ts';
import { failure, ProblemError } from '../problem-error.ts';

const text = messages('download', {
  /** An address is not one that can be fetched. */
  badAddress: '“{url}” is not an address that starts with https:// or http://, with no user name or password in it.',
  /** A secure page may not load from an insecure address. */
  insecure: '{origin} uses plain HTTP, which a page served over HTTPS may not read. Use its https:// address.',
  /** A server did not answer. */
  unreachable: '{origin} cannot be reached. Check the address and the connection.',
  /** A server answers, but does not let this page read its files. */
  noCors:
    '{origin} is not set up to serve packages: it does not send the header Access-Control-Allow-Origin for {page}, so its files cannot be read or verified. Ask its operator to send that and Cross-Origin-Resource-Policy: cross-origin, or download the file and install that.',
  /** A server is down, or lacks a header that a page with stricter security settings needs. A browser does not say which. */
  noCorp:
    'This page is cross-origin isolated, and no answer from {origin} had the header Cross-Origin-Resource-Policy: cross-origin. If that server is up, ask its operator to send that and Access-Control-Allow-Origin.',
  /** A server answered with an error. {status} is a number such as 404. */
  status: '{origin} answered with the HTTP status {status}{status, plural, =404 {: there is no such file} other {}}.',
  /** A download is larger than any package may be. */
  tooLarge: 'The download is larger than the limit of {max, number} bytes.',
  /** A download broke off. */
  interrupted: 'The download from {origin} broke off after {received, number} bytes.',
});

/** A download that broke off, and that the same `Download` can take up again. */
export class Interrupted extends ProblemError {}

export interface DownloadOptions {
  /** `total` is absent when the server does not tell it. */
  readonly onProgress?: (received: number, total?: number) => void;
  readonly signal?: AbortSignal;
}

/** Nothing of the player's goes along: no cookie and no referrer. */
const anonymous: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer' };
const attemptsWithoutProgress = 2;

export function addressOf(url: string): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (address && /^https?:$/.test(address.protocol) && !address.username && !address.password) return address;
  throw failure('MOD-125', say(text.badAddress, { url }));
}

const answers = (href: string, mode: RequestMode, signal?: AbortSignal) =>
  fetch(href, { ...anonymous, method: 'HEAD', cache: 'no-store', mode, signal }).then(
    () => true,
    () => false,
  );

/**
 * A browser hides why a fetch failed. If an opaque request gets through, the server is up and its headers are at fault.
 * From a cross-origin-isolated page, that request gets through only with CORP.
 */
async function whyUnreadable({ href, origin, protocol, hostname }: URL, signal?: AbortSignal): Promise<ProblemError> {
  const page = typeof location === 'undefined' ? undefined : location.origin;
  if (page?.startsWith('https:') && protocol === 'http:' && !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname))
    return failure('MOD-125', say(text.insecure, { origin }));
  const isForeign = page !== undefined && page !== origin;
  if (isForeign && (await answers(href, 'no-cors', signal)))
    return failure('MOD-125', say(text.noCors, { origin, page }));
  const mayLackCorp = isForeign && crossOriginIsolated && navigator.onLine;
  return failure('MOD-125', say(mayLackCorp ? text.noCorp : text.unreachable, { origin }));
}

/** Why this page cannot use a content origin, if it cannot. `url` is any address there that is served as packages are. */
export async function originFault(url: string): Promise<ProblemError | undefined> {
  const address = addressOf(url);
  const answered = await Promise.all([answers(address.href, 'cors'), answers(address.href, 'no-cors')]);
  return answered.includes(false) ? whyUnreadable(address) : undefined;
}

/** A readable, successful response, or a problem that names the cause (MOD-125). */
export async function fetchReadable(url: string, init: RequestInit = {}): Promise<Response> {
  const address = addressOf(url);
  const response = await fetch(address, { ...anonymous, ...init }).catch(() => undefined);
  init.signal?.throwIfAborted();
  if (!response) throw await whyUnreadable(address, init.signal ?? undefined);
  if (!response.ok) throw failure('MOD-125', say(text.status, { origin: address.origin, status: response.status }));
  return response;
}

/** What tells one version of a file from the next, as far as a page may read it. */
export const editionOf = ({ headers }: Response): string =>
  `${headers.get('etag') ?? ''} ${headers.get('last-modified') ?? ''}`.trim();

/** One file being fetched. It keeps what has arrived, so `run` after an interruption or a pause asks only for the rest. */
export class Download {
  edition = '';
  private pieces: Blob[] = [];
  private received = 0;
  private total?: number;

  constructor(readonly url: string) {}

  async run({ onProgress, signal }: DownloadOptions = {}): Promise<Blob> {
    for (
      let [failures, furthest] = [0, this.received];
      failures < attemptsWithoutProgress;
      furthest = Math.max(furthest, this.received)
    ) {
      const response = await this.request(signal);
      if (response && (await this.receive(response, onProgress))) return new Blob(this.pieces);
      signal?.throwIfAborted();
      failures = this.received > furthest ? 0 : failures + 1;
    }
    const message = say(text.interrupted, { origin: new URL(this.url).origin, received: this.received });
    throw new Interrupted(failure('MOD-125', message).problems);
  }

  /** Undefined when a server that has answered before does not answer now. */
  private async request(signal?: AbortSignal): Promise<Response | undefined> {
    const init = { signal, cache: 'no-store' } as const;
    if (this.received > 0) {
      const rest = await fetch(this.url, {
        ...anonymous,
        ...init,
        headers: { range: `bytes=${this.received}-` },
      }).catch(() => undefined);
      if (!rest) return undefined;
      const length = rest.headers.get('content-length');
      const fits = this.total === undefined || length === null || this.received + Number(length) === this.total;
      if (rest.status === 206 && fits && editionOf(rest) === this.edition) return rest;
      await rest.body?.cancel();
    }
    const response = await fetchReadable(this.url, init);
    const length = response.headers.has('content-encoding') ? null : response.headers.get('content-length');
    [this.pieces, this.received, this.edition] = [[], 0, editionOf(response)];
    this.total = length === null ? undefined : Number(length);
    return response;
  }

  /** False if the connection broke. */
  private async receive(response: Response, onProgress: DownloadOptions['onProgress']): Promise<boolean> {
    const reader = response.body?.getReader();
    const fresh: Bytes[] = [];
    // A browser can keep a Blob on disk, which it cannot do for arrays.
    const keep = () => this.pieces.push(new Blob(fresh.splice(0)));
    for (;;) {
      if (Math.max(this.received, this.total ?? 0) > intakeLimits.totalSize) {
        await reader?.cancel();
        throw failure('MOD-085', say(text.tooLarge, { max: intakeLimits.totalSize }));
      }
      const step = await reader?.read().catch(() => undefined);
      if (!step?.value) {
        keep();
        return !reader || step !== undefined;
      }
      if (fresh.push(step.value) >= 64) keep();
      this.received += step.value.length;
      onProgress?.(this.received, this.total);
    }
  }
}
