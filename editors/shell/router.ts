import { createContext } from '@lit/context';

export type Params = Readonly<Record<string, string | undefined>>;

/** A place in the app, kept in the address's fragment as `#/a/b?name=value`. */
export interface Route {
  readonly path: readonly string[];
  readonly params: Params;
}

export function hrefOf(path: readonly string[], params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = new URLSearchParams(given).toString();
  return `#/${path.map(encodeURIComponent).join('/')}${query && `?${query}`}`;
}

export function routeOf(hash: string): Route {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  // Unlike `decodeURIComponent`, this does not throw on a stray per cent sign.
  const decode = (step: string) => new URLSearchParams(`step=${step}`).get('step')!;
  return { path: path.split('/').filter(Boolean).map(decode), params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Keeps the user's place in the address, so that Back, Forward and reload find it again. */
export class Router {
  route = routeOf(location.hash);
  readonly #listeners = new Set<() => void>();

  constructor() {
    addEventListener('popstate', () => this.#arrive());
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  go(path: readonly string[], params: Params = {}, how: 'push' | 'replace' = 'push'): void {
    const href = hrefOf(path, params);
    if (href === location.hash) return;
    history[`${how}State`](null, '', href);
    this.#arrive();
  }

  /** Changes some parameters of the present place, with no new entry for Back. Undefined removes one. */
  setParams(params: Params): void {
    this.go(this.route.path, { ...this.route.params, ...params }, 'replace');
  }

  #arrive(): void {
    this.route = routeOf(location.hash);
    for (const listener of [...this.#listeners]) listener();
  }
}

export const routerContext = createContext<Router>('elc-router');
