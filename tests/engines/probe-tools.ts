/** How bytes reach a probe. */
export const toText = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');

export const fromText = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** The function that starts a plugin's worker on this engine. */
export async function pluginWorkerStarter(name: 'plugin' | 'ai' = 'plugin'): Promise<() => any> {
  if ('document' in globalThis) {
    const { startBrowserWorker, startBrowserAiWorker } = await import('#pipeline/plugins/browser-worker.ts');
    return name === 'ai' ? startBrowserAiWorker : startBrowserWorker;
  }
  const { startWorker } = await import('#pipeline/node/worker.ts');
  return () => startWorker(name);
}
