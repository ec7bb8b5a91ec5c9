import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, test } from '../support/journey.ts';

const [cors, corp] = [{ 'access-control-allow-origin': '*' }, { 'cross-origin-resource-policy': 'cross-origin' }];
const isolation = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

test('a cross-origin-isolated page names the header that its workshop lacks when it starts', async ({
  page,
  server,
}) => {
  let headers = {};
  const workshop = createServer((_request, response) => response.writeHead(200, headers).end());
  const proxy = createServer(({ url }, response) =>
    request(new URL(url, server.url), (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, { ...answer.headers, ...isolation })),
    ).end(),
  );
  await Promise.all([workshop, proxy].map((each) => once(each.listen(0, '127.0.0.1'), 'listening')));
  const [chosen, site] = [workshop, proxy].map((each) => `http://127.0.0.1:${each.address().port}`);
  await page.addInitScript((stored) => localStorage.setItem('elc.workshop', JSON.stringify(stored)), {
    format: 1,
    server: chosen,
    sessions: [],
    consented: [],
  });
  try {
    for (const [sent, words] of [
      [cors, /no answer from .* had the header Cross-Origin-Resource-Policy/],
      [corp, /does not send the header Access-Control-Allow-Origin/],
    ]) {
      headers = sent;
      await page.goto(`${site}/client/`);
      await expect(page.getByText(words)).toBeVisible();
    }
  } finally {
    for (const each of [workshop, proxy]) each.close().closeAllConnections();
  }
});
