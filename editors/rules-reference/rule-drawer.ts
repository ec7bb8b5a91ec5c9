import '@shoelace-style/shoelace/dist/components/drawer/drawer.js';
import type { SlDrawer } from '@shoelace-style/shoelace';
import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { messages } from '#schemas/message.ts';
import { hrefOf } from '../shell/router.ts';
import './rule-text.ts';

const text = messages('ruleDrawer', {
  /** Title of the side panel that explains one rule. */
  title: 'Rules reference',
  /** Link from that panel to the screen with every rule. */
  all: 'See all the rules',
});

/** One rule, beside the work that raised the question. */
@customElement('elc-rule-drawer')
export class RuleDrawer extends ElcElement {
  static override styles = css`
    :host {
      display: contents;
    }
    sl-drawer {
      --size: 34rem;
      --header-spacing: 16px 20px 8px;
      --sl-z-index-drawer: 900;
    }
  `;

  /** A new object opens it again, also for the same rule. */
  @property({ attribute: false }) shown = { rule: '' };
  @query('sl-drawer') private drawer!: SlDrawer;

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('shown')) void this.drawer.updateComplete.then(() => this.drawer.show());
  }

  override render() {
    const { rule } = this.shown;
    return html`<sl-drawer label=${this.t(text.title)}>
      <elc-rule-text rule=${rule}></elc-rule-text>
      <a slot="footer" class="button" href=${hrefOf(['rules'], { rule })} @click=${() => this.drawer.hide()}
        >${this.t(text.all)}</a
      >
    </sl-drawer>`;
  }
}
