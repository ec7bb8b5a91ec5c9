import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { checkShape } from '#engine/shape.ts';
import type { Field } from '#schemas/fields.ts';
import { isObject, own } from '#schemas/json.ts';
import { routes, type Route, type RouteName } from '#workshop-client/routes.ts';
import { record } from '#workshop-client/wire.ts';
import { ownedItem } from '../catalogue.ts';
import { callerOf, type Caller } from '../credentials.ts';
import { accountHandlers } from '../handlers/accounts.ts';
import { discoveryHandlers } from '../handlers/discovery.ts';
import type { Handlers, StoredFile } from '../handlers/handler.ts';
import { lobbyHandlers } from '../handlers/lobbies.ts';
import { markHandlers } from '../handlers/marks.ts';
import { moderationHandlers } from '../handlers/moderation.ts';
import { publishingHandlers } from '../handlers/publishing.ts';
import { transferHandlers } from '../handlers/transfers.ts';
import { networkOf, spend, TooOften } from '../rate-limit.ts';
import { common, refusal, refuseAny } from '../refusals.ts';
import type { Workshop } from '../workshop.ts';
import { malformed, receive } from './receive.ts';
import { sendFile } from './send-file.ts';

const handlers: Handlers = {
  ...accountHandlers,
  ...discoveryHandlers,
  ...publishingHandlers,
  ...markHandlers,
  ...transferHandlers,
  ...moderationHandlers,
  ...lobbyHandlers,
};

const mostUploadsAtOnce = 8;

/** A query holds only text. */
function fromQuery(field: Field | undefined, value: unknown): unknown {
  if (field?.kind === 'list') return [value].flat();
  return field?.kind === 'integer' && typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw malformed('JSON');
  }
}

function inputOf({ input: members }: Route, params: object, given: unknown, isQuery = false): object {
  if (!isObject(given)) throw malformed('JSON');
  const entries = Object.entries(given).map(([name, value]) => [
    name,
    isQuery ? fromQuery(own(members, name), value) : value,
  ]);
  const input = { ...(Object.fromEntries(entries) as object), ...params };
  refuseAny(400, checkShape(record('The request', members), input));
  return input;
}

async function requireAccess({ db }: Workshop, route: Route, params: { id?: string }, caller?: Caller): Promise<void> {
  if (route.access === 'anyone') return;
  if (!caller) throw refusal(401, 'MOD-830', common.signIn);
  if (route.access === 'moderator' && caller.role !== 'moderator') throw refusal(403, 'MOD-880', common.notModerator);
  if (route.access !== 'owner') return;
  refuseAny(400, checkShape(route.input.id!, params.id, {}, '/id'));
  await ownedItem(db, params.id!, caller.name);
}

/** Makes each route's function, which checks access, then rates, then input, and only then calls its handler. */
export function dispatcher(shop: Workshop) {
  const uploading = new Map<string, number>();

  async function withUploadFolder(account: string, work: (folder: string) => Promise<unknown>): Promise<unknown> {
    const count = (change: number) => {
      const now = (uploading.get(account) ?? 0) + change;
      if (now > 0) uploading.set(account, now);
      else uploading.delete(account);
      return now;
    };
    try {
      if (count(1) > mostUploadsAtOnce) throw new TooOften(60);
      await spend(shop, 'publish', account);
      const folder = await mkdtemp(join(shop.incoming, 'upload-'));
      return await work(folder).finally(() => rm(folder, { recursive: true, force: true }));
    } finally {
      count(-1);
    }
  }

  return (name: RouteName) => async (request: FastifyRequest, reply: FastifyReply) => {
    const route: Route = routes[name];
    const handle = handlers[name] as (call: object) => Promise<unknown>;
    const params = request.params as object;
    const caller = await callerOf(shop.db, request.headers.authorization);
    const call = { shop, caller, network: networkOf(request.ip) };
    await requireAccess(shop, route, params, caller);
    const { files: allowed, method } = route;
    if (allowed) {
      return withUploadFolder(caller!.name, async (folder) => {
        const { form, files } = await receive(request.raw, allowed, folder, shop.config);
        return handle({ ...call, input: inputOf(route, params, fromJson(form)), files, folder });
      });
    }
    // `releases` only reads, and is a POST for the length of its list.
    if (method !== 'GET' && name !== 'releases') await spend(shop, 'write', caller?.name ?? `at ${call.network}`);
    const given = method === 'GET' ? { ...(request.query as object) } : fromJson((request.body as string) || '{}');
    const answer = await handle({ ...call, input: inputOf(route, params, given, method === 'GET') });
    return route.output === 'file' ? sendFile(shop.store, answer as StoredFile, request, reply) : (answer ?? {});
  };
}
