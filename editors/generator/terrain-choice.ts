import { html } from 'lit';
import type { ItemName } from '#authoring/project/references.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import { contentTypes } from '#schemas/content-types.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';

/** The choice of a terrain set, for the `settings` slot of a generator panel. */
export function terrainChoice(host: ElcElement, value: ItemName, choose: (name: ItemName) => void) {
  const label = host.t(contentTypes.terms.terrainSets.label);
  const onChoose = ({ detail }: CustomEvent<ItemChoice>) => choose({ package: detail.package, key: detail.key });
  return html`<span slot="caption" aria-hidden="true">${label}</span>
    <elc-item-picker
      slot="settings"
      type="terrainSets"
      label=${label}
      .value=${value}
      @elc-choose-item=${onChoose}
    ></elc-item-picker>`;
}
