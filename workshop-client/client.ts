import { addressOf } from '#pipeline/library/download.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { conform } from '#schemas/field-values.ts';
import { isList, isObject } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { problemsInAnswer } from './refusal.ts';
import { apiPrefix, pathMembersOf, routes } from './routes.ts';
import type { FilesOf, InputOf, OutputOf, Route, RouteName } from './routes.ts';
import { upload, type CallOptions } from './upload.ts';
import type { Lobby, LobbyPin } from './views.ts';

const text = messages('workshopClient', {
  /** The workshop's server did not answer. */
  unreachable: 'The workshop at {server} cannot be reached. Everything else works without it.',
  /** A server answered, but not as a workshop would. {status} is a number such as 502. */
  notAWorkshop: '{server} did not answer as a workshop (HTTP status {status}). Check the address, or try again later.',
});

/** A call that failed. Its problems point into the call's input, or into the uploaded package. */
export class WorkshopError extends ProblemError {
  /** @param status The HTTP status, or 0 if no workshop answered. 401 means that the token is no longer good. */
  constructor(
    readonly status: number,
    problems: readonly Problem[],
  ) {
    super(problems);
  }
}

/** For `catch`: gives undefined in place of an answer with one status. */
export const unlessStatus = (status: number) => (thrown: unknown) => {
  if (!(thrown instanceof WorkshopError && thrown.status === status)) throw thrown;
  return undefined;
};

const noWorkshop = (message: Message) => new WorkshopError(0, [error('MOD-820', '', message)]);

/** A workshop's address in one form, from that of its editor or its API. Throws a `ProblemError` if it is none. */
export function serverAddress(typed: string): string {
  const { origin, pathname } = addressOf(typed.trim());
  return origin + pathname.replace(/(\/(api|client))?\/*$/, '');
}

type Values = Record<string, unknown>;

export class WorkshopClient {
  readonly server: string;

  constructor(
    server: string,
    private readonly token?: string,
  ) {
    this.server = serverAddress(server);
  }

  /** Where a route is. Give the address of a `packageFile` to `Download`, which resumes and shows progress. */
  urlOf<Name extends RouteName>(name: Name, input: InputOf<Name>): string {
    const route: Route = routes[name];
    const values = input as Values;
    const path = route.path.replace(/:(\w+)/g, (_match, member: string) => encodeURIComponent(String(values[member])));
    const entries = route.method === 'GET' ? Object.entries(this.restOf(route, values)) : [];
    const pairs = entries.flatMap(([member, value]) => [value].flat().map((each) => [member, String(each)]));
    return `${this.server}${apiPrefix}${path}${pairs.length > 0 ? '?' : ''}${new URLSearchParams(pairs).toString()}`;
  }

  /** Where a joiner fetches one of a lobby's packages; undefined for a built-in. */
  urlOfPin(lobby: Pick<Lobby, 'id'>, { source, id, version, packageHash }: LobbyPin): string | undefined {
    if (source === 'private') return this.urlOf('lobbyFile', { lobby: lobby.id, hash: packageHash });
    return source === 'catalogue' ? this.urlOf('packageFile', { id, version }) : undefined;
  }

  /** Throws a `WorkshopError`, or the signal's reason. Whatever the server sends, the result has its declared type. */
  async call<Name extends RouteName>(
    name: Name,
    input: InputOf<Name> & FilesOf<Name, Blob>,
    options: CallOptions = {},
  ): Promise<OutputOf<Name>> {
    const route: Route = routes[name];
    const { server } = this;
    const brokeOff = (): never => {
      options.signal?.throwIfAborted();
      throw noWorkshop(say(text.unreachable, { server }));
    };
    options.signal?.throwIfAborted();
    const response = await this.send(route, this.urlOf(name, input), input, options).catch(brokeOff);
    if (route.output === 'file' && response.ok) return (await response.blob().catch(brokeOff)) as OutputOf<Name>;
    const body: unknown = await response.json().catch(() => options.signal?.throwIfAborted());
    const { ok, status } = response;
    if (ok && route.output !== 'file' && (isObject(body) || isList(body)))
      return conform(route.output, body) as OutputOf<Name>;
    const problems = problemsInAnswer(body);
    throw problems.length > 0
      ? new WorkshopError(status, problems)
      : noWorkshop(say(text.notAWorkshop, { server, status }));
  }

  /** What goes in the query or the body. */
  private restOf(route: Route, values: Values): Values {
    const inPath = pathMembersOf(route);
    const members = Object.keys(route.input).filter((each) => !inPath.includes(each) && values[each] !== undefined);
    return Object.fromEntries(members.map((member) => [member, values[member]]));
  }

  private send(route: Route, url: string, values: Values, options: CallOptions): Promise<Response> {
    const { method, files } = route;
    const headers: Record<string, string> = {};
    if (this.token && route.output !== 'file') headers.authorization = `Bearer ${this.token}`;
    const json = method === 'POST' || method === 'PUT' ? JSON.stringify(this.restOf(route, values)) : undefined;
    if (files) {
      const body = new FormData();
      body.append('form', json!);
      for (const part of Object.keys(files)) for (const file of values[part] as Blob[]) body.append(part, file, part);
      return upload(url, { method, headers, body, ...options });
    }
    if (json) headers['content-type'] = 'application/json';
    // A redirect would carry a password to wherever it leads.
    return fetch(url, { method, headers, body: json, signal: options.signal, credentials: 'omit', redirect: 'error' });
  }
}
