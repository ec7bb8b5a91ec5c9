import { html, nothing } from 'lit';
import { ClipboardPaste, Save, Trash2 } from 'lucide';
import { sizeOf } from '#authoring/map/clip.ts';
import { iconButton } from '#components/base/buttons.ts';
import { unlessTyping } from '#components/base/unless-typing.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { messages } from '#schemas/message.ts';
import { slotCommands } from '../clipboard-commands.ts';
import { clipboard, slotNumbers } from '../clipboard.ts';
import { valueOf } from '../controls.ts';
import type { RenderPanel } from '../panel-list.ts';

const text = messages('mapSlots', {
  /** Explains the clipboard slots. */
  hint: 'Select part of the map and keep it in a slot. Its number key then pastes it, on any map.',
  /** Says what a paste would lay down. */
  holding: 'The clipboard holds {width} × {height} tiles of {name}.',
  /** The size of what a slot holds. */
  size: '{width} × {height}',
  /** Name of a slot's text box. */
  name: 'Name of slot {number}',
  /** In place of a slot's name. */
  empty: 'Empty',
  /** Button. */
  clear: 'Empty slot {number}',
});

export const renderSlots: RenderPanel = (editor) => {
  const { t } = editor;
  const { clip } = clipboard;
  const row = (number: number) => {
    const slot = clipboard.slots.get(number);
    const [recall, store] = slotCommands(editor, number);
    const keep = commandButton(editor, { ...store, icon: Save });
    if (!slot)
      return html`<li class="row"><kbd>${number}</kbd><span class="grow muted">${t(text.empty)}</span>${keep}</li>`;
    const rename = (event: Event) => clipboard.keep(number, { ...slot, name: valueOf(event).trim() || slot.name });
    return html`<li class="row">
      <kbd>${number}</kbd>
      <input
        class="grow"
        aria-label=${t(text.name, { number })}
        title=${t(text.size, { ...sizeOf(slot.clip) })}
        .value=${unlessTyping(slot.name)}
        @change=${rename}
      />
      ${commandButton(editor, { ...recall, icon: ClipboardPaste })}
      ${iconButton(Trash2, t(text.clear, { number }), () => clipboard.keep(number, undefined))}${keep}
    </li>`;
  };
  return html`<p class="muted">${t(text.hint)}</p>
    ${clip ? html`<p>${t(text.holding, { ...sizeOf(clip), name: clip.map.name })}</p>` : nothing}
    <ul class="plain">
      ${slotNumbers.map(row)}
    </ul>`;
};
