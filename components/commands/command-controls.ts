import '@shoelace-style/shoelace/dist/components/dropdown/dropdown.js';
import '@shoelace-style/shoelace/dist/components/menu-item/menu-item.js';
import '@shoelace-style/shoelace/dist/components/menu/menu.js';
import type { SlSelectEvent } from '@shoelace-style/shoelace';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { IconNode } from 'lucide';
import type { ElcElement } from '../base/elc-element.ts';
import { icon } from '../base/icon.ts';
import { keysLabel, type Command } from './command-registry.ts';

type Look = 'icon' | 'quiet' | 'plain' | 'primary';
const classes = { icon: 'quiet square', quiet: 'quiet', plain: '', primary: 'primary' };

/** A command as a toolbar button, with its shortcut in the tooltip. */
export function commandButton({ t }: ElcElement, command: Command, look: Look = 'icon') {
  const label = t(command.label);
  const keys = command.keys?.[0];
  return html`<button
    type="button"
    class=${classes[look]}
    aria-label=${look === 'icon' ? label : nothing}
    aria-pressed=${command.pressed ?? nothing}
    title=${keys ? `${label} (${keysLabel(keys)})` : label}
    ?disabled=${command.disabled}
    @click=${() => command.run()}
  >
    ${command.icon ? icon(command.icon) : nothing}${look === 'icon' ? nothing : label}
  </button>`;
}

/** A button that opens some commands as a menu. */
export function commandMenu(
  { t }: ElcElement,
  shape: IconNode,
  label: string,
  commands: readonly Command[],
  look: Look = 'icon',
) {
  const onSelect = (event: SlSelectEvent) => commands.find(({ id }) => id === event.detail.item.value)?.run();
  const item = (command: Command) =>
    html`<sl-menu-item
      value=${command.id}
      type=${command.pressed === undefined ? 'normal' : 'checkbox'}
      .checked=${live(command.pressed ?? false)}
      ?disabled=${command.disabled}
    >
      ${command.icon ? html`<span slot="prefix" class="row">${icon(command.icon)}</span>` : nothing}${t(command.label)}
      ${command.keys?.[0] ? html`<kbd slot="suffix">${keysLabel(command.keys[0])}</kbd>` : nothing}
    </sl-menu-item>`;
  return html`<sl-dropdown hoist distance="4">
    <button
      slot="trigger"
      type="button"
      class=${classes[look]}
      aria-label=${look === 'icon' ? label : nothing}
      title=${label}
    >
      ${icon(shape)}${look === 'icon' ? nothing : label}
    </button>
    <sl-menu @sl-select=${onSelect}>${commands.map(item)}</sl-menu>
  </sl-dropdown>`;
}
