import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PackagePlus } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';
import { ModElement } from './mod-element.ts';
import './package-details.ts';
import './package-list.ts';
import { rowsOf } from './package-rows.ts';

const text = messages('mods.packagesPage', {
  /** Heading shown beside the list while no package is chosen. */
  heading: '{count, plural, =0 {No mods yet} one {# mod installed} other {# mods installed}}',
  /** Under that heading. */
  hint: 'Drop .elcmod or .zip files anywhere here to install them, or choose a package to see what is in it.',
});

/** The list of packages, with the chosen one's details beside it or, on a narrow screen, in its place. */
@customElement('elc-packages-page')
export class PackagesPage extends ModElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(18rem, 26rem) minmax(0, 1fr);
    }
    elc-package-list {
      border-inline-end: 1px solid var(--elc-line);
    }
    elc-package-details {
      overflow: auto;
    }
    .empty .icon {
      inline-size: 40px;
      block-size: 40px;
      stroke-width: 1.25;
    }
    .empty p {
      max-inline-size: 24rem;
    }
    @media (width < 760px) {
      :host {
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      elc-package-list:not([selected='']),
      .empty {
        display: none;
      }
    }
  `;

  override render() {
    const rows = rowsOf(this.view);
    const { id = '' } = this.router.route.params;
    const selected = rows.has(id) ? id : '';
    const hint = html`<div class="empty">
      ${icon(PackagePlus)}
      <h2>${this.t(text.heading, { count: rows.size - this.view.builtIns.length })}</h2>
      <p>${this.t(text.hint)}</p>
    </div>`;
    return html`<elc-package-list selected=${selected}></elc-package-list>
      ${selected ? html`<elc-package-details .packageId=${selected}></elc-package-details>` : hint}`;
  }
}
