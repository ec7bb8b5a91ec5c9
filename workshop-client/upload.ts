export interface CallOptions {
  /** Bytes sent so far, of an upload. */
  readonly onProgress?: (sent: number, total: number) => void;
  readonly signal?: AbortSignal;
}

interface Upload extends CallOptions {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body: FormData;
}

/** In a browser, only XMLHttpRequest tells how an upload is getting on. */
function uploadFromPage(url: string, { method, headers, body, signal, onProgress }: Upload): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded, total);
    request.onload = () => resolve(new Response(request.responseText || null, { status: request.status }));
    request.onerror = request.onabort = () => reject(new TypeError(url));
    signal?.addEventListener('abort', () => request.abort(), { once: true });
    request.send(body);
  });
}

function uploadAsStream(url: string, { method, headers, body, signal, onProgress }: Upload): Promise<Response> {
  const encoded = new Response(body);
  const total = [...body.values()].reduce((sum, part) => sum + (part instanceof Blob ? part.size : 0), 0);
  let sent = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onProgress?.(Math.min((sent += chunk.length), total), total);
      controller.enqueue(chunk);
    },
  });
  const init = {
    method,
    signal,
    headers: { ...headers, 'content-type': encoded.headers.get('content-type')! },
    body: encoded.body!.pipeThrough(counter),
    duplex: 'half',
    redirect: 'error' as const,
  };
  return fetch(url, init);
}

export const upload = typeof XMLHttpRequest === 'undefined' ? uploadAsStream : uploadFromPage;
