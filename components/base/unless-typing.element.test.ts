import { expect } from 'chai';
import { html, render } from 'lit';
import { unlessTyping } from './unless-typing.ts';

it('a render keeps text that is being typed, and puts back the value once it is committed', () => {
  const host = document.createElement('div');
  const show = () => render(html`<input .value=${unlessTyping('kept')} />`, host);
  show();
  const box = host.querySelector('input');
  box.value = 'typed';
  box.dispatchEvent(new Event('input'));
  show();
  expect(box.value).to.equal('typed');
  box.dispatchEvent(new Event('change'));
  show();
  expect(box.value).to.equal('kept');
});
