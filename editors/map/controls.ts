import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import type { ElcElement } from '#components/base/elc-element.ts';
import type { Slot } from '#components/form/form-context.ts';
import type { Message } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { Vocabulary } from '#schemas/vocabulary.ts';

// Controls for choices that are not part of a document, and so have no field description for `<elc-form>`.

type Host = Pick<ElcElement, 't'>;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const labelled = ({ t }: Host, label: Message, control: unknown) =>
  html`<label class="control"><span>${t(label)}</span>${control}</label>`;

export function select<Name extends string>(
  options: readonly (readonly [Name, string])[],
  value: Name,
  choose: (name: Name) => unknown,
  label?: string,
) {
  return html`<select aria-label=${label ?? nothing} @change=${(event: Event) => choose(valueOf(event) as Name)}>
    ${options.map(([name, words]) => html`<option value=${name} .selected=${live(name === value)}>${words}</option>`)}
  </select>`;
}

export const optionsOf = <Name extends string>({ t }: Host, { names, terms }: Vocabulary<Name>) =>
  names.map((name) => [name, t(terms[name].label)] as const);

export const terrainOptions = ({ terrains }: TerrainSet) => terrains.map(({ id, name }) => [id, name] as const);

export function checkbox(
  { t }: Host,
  label: Message,
  checked: boolean,
  change: (checked: boolean) => unknown,
  type = 'checkbox',
) {
  const onChange = (event: Event) => change((event.target as HTMLInputElement).checked);
  return html`<label class="row check"
    ><input type=${type} .checked=${live(checked)} @change=${onChange} />${t(label)}</label
  >`;
}

interface Bounds {
  readonly min: number;
  readonly max: number;
}

export function slider(
  host: Host,
  label: Message,
  value: number,
  { min, max }: Bounds,
  change: (value: number) => unknown,
) {
  const onInput = (event: Event) => change(Number(valueOf(event)));
  const input = html`<input
    class="grow"
    type="range"
    aria-label=${host.t(label)}
    min=${min}
    max=${max}
    .value=${live(String(value))}
    @input=${onInput}
  />`;
  return labelled(
    host,
    label,
    html`<span class="row">${input}<span class="figure" aria-hidden="true">${value}</span></span>`,
  );
}

/** `change` hears of every keystroke, with NaN for a box that holds no whole number in range. */
export function numberBox(
  host: Host,
  label: Message,
  value: number,
  { min, max }: Bounds,
  change: (value: number) => unknown,
) {
  const onInput = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    input.ariaInvalid = String(!input.validity.valid);
    change(input.validity.valid ? input.valueAsNumber : NaN);
  };
  const show = (input?: Element) => {
    if (!(input instanceof HTMLInputElement) || Number.isNaN(value) || input.valueAsNumber === value) return;
    if (input.matches(':focus:invalid')) return;
    input.valueAsNumber = value;
    input.ariaInvalid = 'false';
  };
  return labelled(
    host,
    label,
    html`<input type="number" required min=${min} max=${max} ${ref(show)} @input=${onInput} />`,
  );
}

/** The boxes whose text has not been reported yet, which a render must leave alone. */
const beingTyped = new WeakSet<EventTarget>();

/**
 * A form's box for a text or a number. Typing passes through values that an edit would refuse, so it reports only when
 * it is left. An optional member that is left empty is absent.
 */
export function boxUntilLeft(
  host: Pick<ElcElement, 'requestUpdate'> & { readonly readOnly: boolean },
  { field, pointer, value }: Slot,
  change: (value: string | number | undefined) => unknown,
  placeholder?: number,
) {
  if (field.kind !== 'integer' && field.kind !== 'text') return undefined;
  const isNumber = field.kind === 'integer';
  const onChange = (event: Event) => {
    beingTyped.delete(event.target!);
    const typed = valueOf(event).trim();
    change(typed === '' ? (field.optional ? undefined : '') : isNumber ? Number(typed) : typed);
    host.requestUpdate();
  };
  const show = (input?: Element) => {
    if (input instanceof HTMLInputElement && !beingTyped.has(input))
      input.value = String((value as string | number | undefined) ?? '');
  };
  return html`<input
    id=${pointer}
    type=${isNumber ? 'number' : 'text'}
    min=${isNumber ? field.min : nothing}
    max=${isNumber ? field.max : nothing}
    placeholder=${placeholder ?? nothing}
    ?readonly=${host.readOnly}
    ${ref(show)}
    @input=${({ target }: Event) => beingTyped.add(target!)}
    @blur=${({ target }: Event) => beingTyped.delete(target!)}
    @change=${onChange}
  />`;
}
