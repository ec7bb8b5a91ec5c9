/**
 * Runs the same code on Node, Chromium and Firefox (MOD-600). A probe is a module whose default export takes and gives
 * JSON. In a browser it is bundled, and so is each `NAME.worker.ts` that it starts.
 */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename, resolve } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { globSync } from 'tinyglobby';
import which from 'which';
import { launchOptions } from '#tests/support/chromium.ts';

function firefoxPath(): string {
  const path =
    process.env.FIREFOX ?? which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox', { nothrow: true });
  return path ?? assert.fail('This suite needs Firefox: put it on the PATH, or name it in FIREFOX');
}

const launchers = {
  chromium() {
    const { executablePath, args } = launchOptions();
    return puppeteer.launch({
      executablePath,
      args: [...args, '--no-sandbox'],
      timeout: 120_000,
      protocolTimeout: 600_000,
    });
  },
  firefox: () =>
    puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath(), timeout: 120_000, protocolTimeout: 600_000 }),
};

export type Browser = keyof typeof launchers;

async function bundle(name: string): Promise<string | undefined> {
  const [entry] = /^[\w-]+\.(probe|worker)\.ts$/.test(name)
    ? globSync(`**/${name}`, { ignore: ['node_modules', 'dist'] })
    : [];
  if (!entry) return undefined;
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    write: false,
    external: ['node:*', '#pipeline/node/*'],
  });
  return outputFiles[0].text;
}

/** Opens a blank page whose origin serves the probes. `run` gives what a probe gives. */
export async function openBrowser(name: Browser) {
  const server = createServer(async (request, response) => {
    const script = await bundle(basename(request.url!));
    response.setHeader('content-type', script ? 'text/javascript' : 'text/html');
    response.end(script ?? '<!doctype html><title>Probe</title>');
  });
  const browser = await launchers[name]();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as any).port}/`);
  return {
    async run(probe: string, input: unknown) {
      const call = `import('/${basename(probe)}').then((probe) => probe.default(${JSON.stringify(input)})).then(JSON.stringify)`;
      return JSON.parse((await page.evaluate(call)) as string);
    },
    async close() {
      await browser.close();
      server.close().closeAllConnections();
    },
  };
}

/** Call it once in a test file. It gives a function that asserts that the engines agree on a probe, and gives their answer. */
export function everyEngine() {
  const browsers = new Map<Browser, ReturnType<typeof openBrowser>>();
  after(() => Promise.allSettled([...browsers.values()].map(async (opening) => (await opening).close())));
  return async (probe: string, input: unknown) => {
    const { default: inNode } = await import(pathToFileURL(resolve(probe)).href);
    const expected = JSON.parse(JSON.stringify(await inNode(JSON.parse(JSON.stringify(input)))));
    for (const name of Object.keys(launchers) as Browser[]) {
      if (!browsers.has(name)) browsers.set(name, openBrowser(name));
      const found = await (await browsers.get(name)!).run(probe, input);
      assert.deepEqual({ [name]: found }, { [name]: expected });
    }
    return expected;
  };
}
