/** How bytes reach a probe. */
export const toText = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');

export const fromText = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** The function that starts a plugin's worker on this engine. */
export async function pluginWorkerStarter(): Promise<() => any> {
  if ('document' in globalThis) return (await import('#pipeline/plugins/browser-worker.ts')).startBrowserWorker;
  const { startWorker } = await import('#pipeline/node/worker.ts');
  return () => startWorker('plugin');
}
