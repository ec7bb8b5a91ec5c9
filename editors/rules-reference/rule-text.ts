import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import '#components/base/rule-link.ts';
import { ruleById } from '#engine/reference/areas.ts';
import { companionFields, rootFields } from '#schemas/documents.ts';
import type { Field } from '#schemas/fields.ts';
import { manifestField } from '#schemas/manifest.ts';
import { messages, type Term } from '#schemas/message.ts';

const text = messages('ruleText', {
  /** Shown for a rule id that the reference lacks. */
  unknown: 'The reference has no entry for {rule}.',
  /** The values that a number field allows. */
  range: '{min, number} to {max, number}',
});

/** A name in a file that a rule owns. */
interface Owned extends Term {
  readonly name: string;
  readonly field?: Field;
}

const owned = new Map<string, Map<string, Owned>>();

function collect(field: Field, name?: string): void {
  const note = (rule: string, entry: Owned) =>
    owned.set(rule, (owned.get(rule) ?? new Map<string, Owned>()).set(entry.name, entry));
  if (name !== undefined && field.kind !== 'group') note(field.rule, { ...field, name, field });
  if (field.kind === 'group') for (const [member, inner] of Object.entries(field.members)) collect(inner, member);
  if (field.kind === 'list') collect(field.item);
  if (field.kind === 'table') for (const inner of [field.key, field.entry]) collect(inner);
  if (field.kind === 'choice' || field.kind === 'flags') {
    for (const [word, about] of Object.entries(field.vocabulary.terms))
      note(field.vocabulary.rule, { ...about, name: word });
  }
}

for (const field of [manifestField, ...Object.values(rootFields), ...Object.values(companionFields)]) collect(field);

/** The fields and closed names that a rule owns, from their descriptions. */
export const ownedBy = (rule: string): Owned[] => [...(owned.get(rule)?.values() ?? [])];

/** One rule of the reference. Another rule's id in its text is a link. */
@customElement('elc-rule-text')
export class RuleText extends ElcElement {
  static override styles = css`
    p {
      margin-block: 4px;
      line-height: 1.6;
      white-space: pre-line;
    }
    h3 {
      font-size: 0.9375rem;
    }
    h3 code {
      margin-inline-end: 8px;
      color: var(--elc-muted);
      font-weight: 400;
    }
    table {
      inline-size: 100%;
    }
    th,
    td {
      padding-inline: 0 10px;
      vertical-align: baseline;
    }
    td:last-child {
      padding: 0;
      white-space: nowrap;
    }
  `;

  @property() rule = '';

  #renderOwned({ name, help, field }: Owned) {
    const range =
      field?.kind === 'integer' && !field.managed ? this.t(text.range, { min: field.min, max: field.max }) : nothing;
    return html`<tr>
      <th scope="row"><code>${name}</code></th>
      <td>${this.t(help)}</td>
      <td class="number muted">${range}</td>
    </tr>`;
  }

  override render() {
    const entry = ruleById(this.rule);
    if (!entry) return html`<p class="muted">${this.t(text.unknown, { rule: this.rule })}</p>`;
    const parts = this.t(entry.text).split(/\b([A-Z]{2,3}-\d{3,4})\b/);
    const linked = parts.map((part, index) =>
      index % 2 === 1 && ruleById(part) ? html`<elc-rule-link rule=${part}></elc-rule-link>` : part,
    );
    const names = ownedBy(this.rule);
    return html`<h3><code>${entry.id}</code>${this.t(entry.title)}</h3>
      <p>${linked}</p>
      ${
        names.length > 0
          ? html`<table>
              ${names.map((each) => this.#renderOwned(each))}
            </table>`
          : nothing
      }`;
  }
}
