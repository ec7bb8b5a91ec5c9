import { WorkshopClient, WorkshopError } from '#workshop-client/client.ts';
import { routes, type RouteName } from '#workshop-client/routes.ts';
import { changeStored, onStoredElsewhere, readStored, type Stored } from './stored.ts';

/** Calls that are not a GET, and still change nothing that a page shows. */
const questions: readonly RouteName[] = ['releases', 'report'];

/** The chosen workshop and who is signed in to it, the same in every tab. It calls nothing until it is asked to. */
class WorkshopService {
  /** Rises whenever what was fetched before may be out of date. */
  revision = 0;
  #stored = readStored();
  readonly #listeners = new Set<() => void>();

  constructor() {
    onStoredElsewhere(() => this.refresh());
  }

  get server(): string {
    return this.#stored.server ?? location.origin;
  }

  /** The name of the account that is signed in. */
  get accountName(): string | undefined {
    return this.#session?.name;
  }

  get consented(): readonly string[] {
    return this.#stored.consented;
  }

  get token(): string | undefined {
    return this.#session?.token;
  }

  get client(): WorkshopClient {
    return new WorkshopClient(this.server, this.token);
  }

  get #session() {
    return this.#stored.sessions.find(({ server }) => server === this.server);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A token that the server no longer accepts is forgotten. */
  readonly call: WorkshopClient['call'] = async (name, input, options) => {
    const session = this.#session;
    try {
      const result = await this.client.call(name, input, options);
      if (routes[name].method !== 'GET' && !questions.includes(name)) this.refresh();
      return result;
    } catch (thrown) {
      const isRevoked = thrown instanceof WorkshopError && thrown.status === 401 && !('password' in input);
      if (isRevoked && session && session.token === this.token) this.keepSession(undefined);
      throw thrown;
    }
  };

  choose(server: string): void {
    this.#change({ server: server === location.origin ? undefined : server });
  }

  keepSession(session: { readonly token: string; readonly account: { readonly name: string } } | undefined): void {
    const { server } = this;
    const others = readStored().sessions.filter((each) => each.server !== server);
    this.#change({
      sessions: session ? [...others, { server, token: session.token, name: session.account.name }] : others,
    });
  }

  keepConsent(consented: readonly string[]): void {
    this.#change({ consented });
  }

  refresh(): void {
    this.#stored = readStored();
    this.revision++;
    for (const listener of [...this.#listeners]) listener();
  }

  #change(changes: Partial<Stored>): void {
    changeStored(changes);
    this.refresh();
  }
}

export const workshop = new WorkshopService();
