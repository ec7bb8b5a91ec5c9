import { css, html } from 'lit';
import type { ElcElement } from '#components/base/elc-element.ts';
import type { Vocabulary } from '#schemas/vocabulary.ts';

/** Switches for some states. `normal` stands for none, and is the only one on when no other is. */
export function stateSwitches(
  host: ElcElement,
  all: Vocabulary,
  on: readonly string[],
  set?: (states: string[]) => void,
) {
  const toggle = (name: string) => {
    const states = all.names.filter(
      (each) => name !== 'normal' && each !== 'normal' && on.includes(each) !== (each === name),
    );
    set?.(states.length === 0 && all.names.includes('normal') ? ['normal'] : states);
  };
  return all.names.map(
    (name) =>
      html`<button
        type="button"
        class="state"
        aria-pressed=${on.includes(name)}
        title=${host.t(all.terms[name]!.help)}
        ?disabled=${!set}
        @click=${() => toggle(name)}
      >
        ${host.t(all.terms[name]!.label)}
      </button>`,
  );
}

export const stateStyles = css`
  .states {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  button.state {
    min-block-size: calc(var(--elc-control) - 4px);
    padding-inline: 8px;
    border-radius: 14px;
    color: var(--elc-muted);
    font-size: 0.75rem;
    font-weight: 400;
    opacity: 1;
  }
  button.state[aria-pressed='true'] {
    border-color: var(--elc-accent);
    background: var(--elc-accent);
    color: var(--elc-on-accent);
    font-weight: 650;
  }
`;
