import { html } from 'lit';
import type { Slot } from '#components/form/form-context.ts';
import type { ProjectElement } from './project-element.ts';

/**
 * A form's control for an id that other things name. It renames when the user leaves it or presses Enter, since an id
 * passes through other ids while it is typed. `rename` tells whether the new id was accepted.
 */
export function renameControl(host: ProjectElement, { pointer, value }: Slot, rename: (id: string) => boolean) {
  const current = typeof value === 'string' ? value : '';
  const onChange = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (!rename(input.value.trim())) input.value = current;
  };
  return html`<input
    id=${pointer}
    spellcheck="false"
    autocomplete="off"
    aria-describedby="${pointer}#notes"
    ?readonly=${host.readOnly}
    .value=${current}
    @change=${onChange}
  />`;
}
