import { html, nothing } from 'lit';
import { CircleX, TriangleAlert } from 'lucide';
import { messages } from '#schemas/message.ts';
import { isError, type Problem, type Severity } from '#schemas/problem.ts';
import type { ElcElement } from '../base/elc-element.ts';
import { icon } from '../base/icon.ts';

const text = messages('severity', {
  /** A count of problems that stop a package from being installed. */
  error: '{count, plural, one {# error} other {# errors}}',
  /** A count of problems that do not stop a package from being played. */
  warning: '{count, plural, one {# warning} other {# warnings}}',
});

export const severityIcon = (severity: Severity) => icon(severity === 'error' ? CircleX : TriangleAlert);

/** A badge each for the errors and the warnings, if there are any. A compact badge shows only its number. */
export function problemBadges({ t }: ElcElement, problems: readonly Problem[], look: 'compact' | 'full' = 'compact') {
  const errors = problems.filter(isError).length;
  const badge = (severity: Severity, count: number) => {
    if (count === 0) return nothing;
    const label = t(text[severity], { count });
    return html`<span class="badge ${severity}" role="img" aria-label=${label} title=${label}>
      ${severityIcon(severity)}${look === 'full' ? label : count}
    </span>`;
  };
  return html`${badge('error', errors)}${badge('warning', problems.length - errors)}`;
}
