import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline } from 'node:stream';
import { AwsV4Signer } from 'aws4fetch';
import type { Bucket } from '../config.ts';
import type { FileStore } from './file-store.ts';

const patience = 60_000;

/** An S3-compatible bucket. Node's own client streams several times faster than its `fetch`. */
export function bucketStore({ url, ...credentials }: Bucket): FileStore {
  const cache = new Map<string, ArrayBuffer>();

  async function send(method: string, key: string, extra: Record<string, string> = {}, body?: Blob) {
    const signed = await new AwsV4Signer({ ...credentials, service: 's3', method, url: url + key, cache }).sign();
    const headers = { ...Object.fromEntries(signed.headers), ...extra };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const client = signed.url.protocol === 'https:' ? https : http;
      const request = client.request(signed.url, { method, headers, timeout: patience }, resolve).on('error', reject);
      request.on('timeout', () => request.destroy(new Error(`The bucket did not answer ${method}`)));
      if (body) pipeline(body.stream(), request, (fault) => fault && reject(fault));
      else request.end();
    });
    const { statusCode = 0 } = response;
    if (statusCode < 300 || (method === 'DELETE' && statusCode === 404)) return response;
    response.resume();
    throw new Error(`The bucket answered ${method} with HTTP ${statusCode}`);
  }

  const sendOnly = async (...request: Parameters<typeof send>) => void (await send(...request)).resume();

  return {
    put: (key, content) => sendOnly('PUT', `/${key}`, { 'content-length': String(content.size) }, content),
    read: (key, range) => send('GET', `/${key}`, range && { range: `bytes=${range.start}-${range.end}` }),
    remove: (key) => sendOnly('DELETE', `/${key}`),
    check: () => sendOnly('HEAD', ''),
  };
}
