import Fastify, { LogController, type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';
import { isLoopbackName } from '#authoring/keeping/mirror-protocol.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { WorkshopError } from '#workshop-client/client.ts';
import { apiPrefix, routes, type RouteName } from '#workshop-client/routes.ts';
import type { Config } from './config.ts';
import { HOUR } from './credentials.ts';
import { dispatcher } from './http/dispatch.ts';
import { apiHeaders, preflightHeaders } from './http/headers.ts';
import { cutOff, longestForm } from './http/receive.ts';
import { TooOften } from './rate-limit.ts';
import { common, notFound, refusal, unavailable } from './refusals.ts';
import { tidy } from './storage/upkeep.ts';
import { openWorkshop } from './workshop.ts';

const text = messages('workshopServer', {
  /** A page from elsewhere tried to change a workshop that is meant for one computer. ELC_PROXIES is a setting. */
  foreignPage:
    'This workshop serves only its own computer. To host it behind a proxy, its operator must set ELC_PROXIES.',
});

const mostProblems = 200;
const format = createFormatter();

function refusalFor(thrown: unknown, request: FastifyRequest): WorkshopError {
  if (thrown instanceof WorkshopError) return thrown;
  if (thrown instanceof ProblemError) return new WorkshopError(422, thrown.problems);
  const { statusCode = 500, code: reason } = thrown as FastifyError;
  if (statusCode < 500) return refusal(statusCode, 'MOD-820', say(common.malformed, { reason }));
  const { name, message, stack } = thrown as Error;
  // Not the whole error: a database's holds the values of its row.
  request.log.error({ fault: { name, code: reason, message, stack } }, 'request failed');
  return unavailable();
}

function refuse(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, problems } = refusalFor(thrown, request);
  const shown = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a))).slice(0, mostProblems);
  cutOff(request.raw);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (thrown instanceof TooOften) reply.header('retry-after', thrown.seconds);
  void reply
    .code(status)
    .headers(apiHeaders)
    .send({ problems: shown.map((problem) => ({ ...problem, detail: format(problem.message) })) });
}

const isForeign = (origin?: string) =>
  origin !== undefined && !(URL.canParse(origin) && isLoopbackName(new URL(origin).hostname));

/** The workshop's API, ready to answer. `logStream` takes one line of JSON at a time. */
export async function createWorkshopServer(config: Config, logStream: { write(line: string): void } = process.stderr) {
  const app = Fastify({
    logger: { level: config.logLevel, stream: logStream },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: (_address: string, hop: number) => hop < config.proxies,
    bodyLimit: longestForm / 4,
    exposeHeadRoutes: false,
    forceCloseConnections: true,
    routerOptions: { maxParamLength: 700 },
    frameworkErrors: refuse,
  });
  const shop = await openWorkshop(config, app.log);

  // Each route reads its own body, once it knows who is calling.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('multipart/form-data', (_request, _body, done) => done(null));
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) => done(null, body));
  app.setErrorHandler(refuse).setNotFoundHandler((request, reply) => refuse(notFound(), request, reply));
  app.addHook('onRequest', async ({ method, headers }, reply) => {
    reply.headers(apiHeaders);
    if (config.isPrivate && !['GET', 'HEAD', 'OPTIONS'].includes(method) && isForeign(headers.origin))
      throw refusal(403, 'MOD-890', text.foreignPage);
  });
  // The pattern and not the address, which may hold the secret of a lobby or what someone searched for.
  app.addHook('onResponse', async ({ log, method, routeOptions, ip }, { statusCode: status, elapsedTime }) => {
    log.info({ method, route: routeOptions.url, status, ms: Math.round(elapsedTime), ip }, 'request');
  });

  const handlerOf = dispatcher(shop);
  for (const [name, { method, path }] of Object.entries(routes)) {
    const methods = method === 'GET' ? [method, 'HEAD'] : method;
    app.route({ method: methods, url: apiPrefix + path, handler: handlerOf(name as RouteName) });
  }
  app.options(`${apiPrefix}/*`, (_request, reply) => reply.code(204).headers(preflightHeaders).send());
  let document: Promise<object> | undefined;
  app.get(
    `${apiPrefix}/openapi.json`,
    () => (document ??= import('./http/openapi.ts').then((each) => each.openApiDocument())),
  );

  let upkeep: Promise<unknown> = Promise.resolve();
  const keepUp = () => {
    upkeep = Promise.all([tidy(shop), shop.search.current()]).catch((err: unknown) =>
      app.log.error({ err }, 'upkeep failed'),
    );
  };
  keepUp();
  const timer = setInterval(keepUp, HOUR).unref();
  app.addHook('onClose', async () => {
    clearInterval(timer);
    await Promise.all([upkeep, shop.scanner.stop()]);
    await shop.db.destroy();
  });
  await app.ready();
  return { app, shop };
}
