import { expect } from 'chai';
import { html } from 'lit';
import { checkShape } from '#engine/shape.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { withChanges } from '#schemas/json.ts';
import { manifestField } from '#schemas/manifest.ts';
import { unitField } from '#schemas/unit.ts';
import { expectAccessible, mount } from '#tests/support/element.ts';
import './form.ts';

const rifles = { ...defaultOf(unitField), id: 'rifles', name: 'Rifles' };

async function liveForm(field, value) {
  const form = await mount(html`<elc-form .field=${field} .value=${value}></elc-form>`);
  form.addEventListener('elc-change', ({ detail }) => {
    form.value = withChanges(form.value, detail.changes);
    form.problems = checkShape(field, form.value);
  });
  const control = (pointer) => form.shadowRoot.getElementById(pointer);
  const type = (pointer, typed) => {
    control(pointer).value = typed;
    control(pointer).dispatchEvent(new Event('input'));
    return form.updateComplete;
  };
  return { form, control, type };
}

describe('elc-form', () => {
  it('keeps a number out of range, and says so under its field', async () => {
    const { form, control, type } = await liveForm(unitField, rifles);
    await type('/hits', '25');
    expect(form.value.hits).to.equal(25);
    expect(control('/hits').getAttribute('aria-invalid')).to.equal('true');
    expect(control('/hits#notes').textContent).to.contain('Hits is 25, but must be from 1 to 20.');
    await expectAccessible(form);
  });

  it('leaves a leading zero alone while it is typed, and follows a new value', async () => {
    const { form, control, type } = await liveForm(unitField, rifles);
    await type('/def', '07');
    expect([form.value.def, control('/def').value]).to.deep.equal([7, '07']);
    form.value = rifles;
    await form.updateComplete;
    expect(control('/def').value).to.equal('3');
  });

  it('writes flags and choice lists, and leaves out what is off', async () => {
    const { form, control } = await liveForm(unitField, rifles);
    for (const pointer of [
      '/flags/capture',
      '/flags/radar',
      '/flags/radar',
      '/carryDomains#air',
      '/carryDomains#land',
    ]) {
      control(pointer).click();
      await form.updateComplete;
    }
    expect([form.value.flags, form.value.carryDomains]).to.deep.equal([{ capture: true }, ['land', 'air']]);
  });

  it('opens help that names the owning rule', async () => {
    const { form, control } = await liveForm(unitField, rifles);
    control('/flak').dispatchEvent(new KeyboardEvent('keydown', { key: 'F1', bubbles: true }));
    await form.updateComplete;
    expect(control('/flak#notes').querySelector('elc-rule-link').rule).to.equal('US-230');
  });

  it('edits lists and tables, and shows markup as text', async () => {
    const manifest = { ...defaultOf(manifestField), name: '<img src=x>', dependencies: { 'a.b': '^1.0.0' } };
    const { form, control, type } = await liveForm(manifestField, manifest);
    control('/authors').querySelector('.add').click();
    await form.updateComplete;
    await type('/authors/1', 'second');
    const key = control('/dependencies').querySelector('input');
    key.value = 'c.d';
    key.dispatchEvent(new Event('change'));
    expect([form.value.authors, form.value.dependencies]).to.deep.equal([['', 'second'], { 'c.d': '^1.0.0' }]);
    expect(form.shadowRoot.querySelector('img')).to.equal(null);
  });

  it('draws a draft of any shape', async () => {
    for (const draft of [null, 5, [], { hits: {}, flags: 3, carryDomains: 'x', class: 'dragon' }]) {
      const { control } = await liveForm(unitField, draft);
      expect(control('/hits')).to.be.instanceOf(HTMLInputElement);
    }
  });
});
