import { ContextConsumer } from '@lit/context';
import type { ReactiveControllerHost } from 'lit';
import { artContext, type Art, type ArtScope, type ArtService } from './art-service.ts';

/** Keeps an element supplied with the art of a scope. `scope` is asked at each update, and compared by value. */
export class ArtController {
  /** Undefined until the art is known, and where no service is provided. */
  value: Art | undefined;
  #watched: { service: ArtService; scope: string; stop(): void } | undefined;

  constructor(host: ReactiveControllerHost & HTMLElement, scope: () => ArtScope) {
    const consumer = new ContextConsumer(host, { context: artContext, subscribe: true });
    const watch = (service: ArtService | undefined) => {
      const wanted = scope();
      const name = JSON.stringify(wanted);
      if (service === this.#watched?.service && name === this.#watched?.scope) return;
      this.#watched?.stop();
      const receive = (art: Art) => {
        this.value = art;
        host.requestUpdate();
      };
      this.#watched = service && { service, scope: name, stop: service.watch(wanted, receive) };
    };
    host.addController({
      hostConnected: () => host.requestUpdate(),
      hostUpdate: () => watch(host.isConnected ? consumer.value : undefined),
      hostDisconnected: () => watch(undefined),
    });
  }
}
