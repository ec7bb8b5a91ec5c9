import { consume, type ContextType } from '@lit/context';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { messages } from '#schemas/message.ts';
import { ElcElement } from './elc-element.ts';
import { showRuleContext } from './services.ts';

const text = messages('ruleLink', {
  /** Tooltip of a rule id such as US-140, which opens the rules reference. */
  open: 'Read rule {rule}',
});

/** A rule id that opens the rules reference there. */
@customElement('elc-rule-link')
export class RuleLink extends ElcElement {
  static override styles = css`
    :host {
      display: inline-block;
    }
    button {
      min-block-size: 24px;
      padding: 0 4px;
      color: var(--elc-accent);
      font: 0.75rem var(--elc-mono);
      text-decoration: underline dotted;
    }
  `;

  @property() rule = '';
  @consume({ context: showRuleContext }) showRule?: ContextType<typeof showRuleContext>;

  override render() {
    const label = this.t(text.open, { rule: this.rule });
    return html`<button type="button" class="quiet" title=${label} @click=${() => this.showRule?.(this.rule)}>
      ${this.rule}
    </button>`;
  }
}
