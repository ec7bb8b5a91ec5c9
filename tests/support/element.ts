import { ContextProvider } from '@lit/context';
import { expect } from 'chai';
import { render } from 'lit';
import { commandsContext, formatContext, notifyContext } from '#components/base/services.ts';
import { CommandRegistry } from '#components/commands/command-registry.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';

/** A box that provides the basic services, and any `[context, value]` pairs, to what is rendered in it. */
export function serviceRoot(...provided) {
  const root = document.createElement('main');
  const services = [
    [formatContext, createFormatter()],
    [commandsContext, new CommandRegistry()],
    [notifyContext, () => undefined],
  ];
  for (const [context, initialValue] of new Map([...services, ...provided]))
    new ContextProvider(root, { context, initialValue });
  return root;
}

/** Renders a template in place of the last one, and gives its first element once that has updated. */
export async function mount(template, ...provided) {
  const root = serviceRoot(...provided);
  document.querySelector('main')?.remove();
  document.body.append(root);
  render(template, root);
  await root.firstElementChild.updateComplete;
  return root.firstElementChild;
}

/** Every match inside an element, through all shadow roots. */
export function findAll(root, selector) {
  const inside = [...(root.shadowRoot?.querySelectorAll('*') ?? []), ...root.querySelectorAll('*')];
  const below = (element) => (element.shadowRoot ? findAll(element.shadowRoot, selector) : []);
  return inside.flatMap((element) => [...(element.matches(selector) ? [element] : []), ...below(element)]);
}

/** Waits until `read` gives something truthy, and returns that. */
export async function until(read) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline;) {
    const value = await read();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Never true: ${read}`);
}

/** Fails on any WCAG 2.2 AA violation that axe finds in an element. */
export async function expectAccessible(element) {
  const { default: axe } = await import('axe-core');
  const { violations } = await axe.run(element, { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] });
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.failureSummary}`))).to.deep.equal([]);
}
