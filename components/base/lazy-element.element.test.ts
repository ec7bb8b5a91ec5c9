import { expect } from 'chai';
import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lazyElement } from './lazy-element.ts';

it('an element whose code arrives after its place has gone is never made', async () => {
  let made = 0;
  class Late extends HTMLElement {
    number = ++made;
  }
  customElements.define('test-late', Late);
  const loaded = Promise.resolve(Late);
  const host = document.createElement('div');
  for (const key of [1, 2]) render(keyed(key, html`${lazyElement(() => loaded)}`), host);
  await loaded;
  expect([made, host.querySelectorAll('test-late').length]).to.deep.equal([1, 1]);
});
