import { ContextConsumer } from '@lit/context';
import type { LitElement } from 'lit';
import { commandsContext } from '../base/services.ts';
import type { Command } from './command-registry.ts';

/** Puts an element's commands in the palette and on their shortcuts for as long as it is in the page. */
export function offerCommands(host: LitElement, source: () => readonly Command[]): void {
  const registry = new ContextConsumer(host, { context: commandsContext });
  let withdraw: (() => void) | undefined;
  host.addController({
    hostConnected: () => (withdraw = registry.value?.offer(source)),
    hostDisconnected: () => withdraw?.(),
  });
}
