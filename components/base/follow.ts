import type { ReactiveControllerHost } from 'lit';

export interface Subscribable {
  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

/** Renders `host` again whenever a service changes. `source` is asked at each update, so the service may be swapped. */
export function follow(host: ReactiveControllerHost & Element, source: () => Subscribable | undefined): void {
  let followed: Subscribable | undefined;
  let stop: (() => void) | undefined;
  function switchTo(next: Subscribable | undefined): void {
    if (next === followed) return;
    stop?.();
    followed = next;
    stop = next?.subscribe(() => host.requestUpdate());
  }
  host.addController({
    hostConnected: () => host.requestUpdate(),
    hostUpdate: () => switchTo(host.isConnected ? source() : undefined),
    hostDisconnected: () => switchTo(undefined),
  });
}
