import { consume, type ContextType } from '@lit/context';
import { LitElement, type CSSResultGroup, type CSSResultOrNative } from 'lit';
import { state } from 'lit/decorators.js';
import { baseStyles } from './base.styles.ts';
import { formatContext } from './services.ts';

/** The base of every element: the shared look of native controls, and `t` to put a message into words. */
export class ElcElement extends LitElement {
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    return super.finalizeStyles([baseStyles, styles ?? []]);
  }

  @consume({ context: formatContext, subscribe: true })
  @state()
  t!: ContextType<typeof formatContext>;

  /** Sends an event that crosses shadow roots. Declare its type in `HTMLElementEventMap`. */
  emit<Name extends keyof HTMLElementEventMap>(
    name: Name,
    detail: HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never,
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
