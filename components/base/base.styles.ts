import { css } from 'lit';

/** Native controls and a few layout classes, in the colours of `theme.css`. Every `ElcElement` has these. */
export const baseStyles = css`
  :host {
    display: block;
  }
  :host,
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--elc-accent);
    outline-offset: 1px;
  }
  h1,
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
  }
  h1,
  h2,
  h3,
  h4 {
    font-weight: 650;
    line-height: 1.25;
  }
  h1 {
    font-size: 1.5rem;
  }
  h2 {
    font-size: 1rem;
  }
  h3,
  h4 {
    font-size: inherit;
  }
  a {
    color: var(--elc-accent);
  }
  code,
  kbd {
    font: 0.92em var(--elc-mono);
  }
  kbd {
    padding: 1px 5px;
    border: 1px solid var(--elc-line);
    border-radius: 4px;
    background: var(--elc-sunken);
    color: var(--elc-muted);
    white-space: nowrap;
  }
  .icon {
    flex: none;
    inline-size: 16px;
    block-size: 16px;
  }

  button,
  .button,
  input,
  select,
  textarea {
    min-block-size: var(--elc-control);
    border: 1px solid var(--elc-control-line);
    border-radius: var(--elc-radius);
    background: var(--elc-surface);
    color: var(--elc-text);
    font: inherit;
  }
  input,
  select,
  textarea {
    min-inline-size: 0;
    padding: 3px 7px;
  }
  input[type='number'] {
    font-variant-numeric: tabular-nums;
  }
  input:is([type='checkbox'], [type='radio'], [type='range']) {
    min-block-size: 0;
    margin: 0;
    padding: 0;
    accent-color: var(--elc-accent);
  }
  input:is([type='checkbox'], [type='radio']) {
    flex: none;
    inline-size: 16px;
    block-size: 16px;
  }
  :is(input, textarea)[readonly],
  select:disabled {
    border-color: var(--elc-line);
    background: var(--elc-sunken);
    color: var(--elc-text);
    opacity: 1;
  }
  [aria-invalid='true'] {
    border-color: var(--elc-error);
    box-shadow: inset 0 0 0 1px var(--elc-error);
  }
  ::placeholder {
    color: var(--elc-muted);
  }

  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 0 10px;
    border-color: var(--elc-line);
    background: var(--elc-raised);
    font-weight: 550;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }
  :is(button:enabled, .button):hover {
    background-image: linear-gradient(var(--elc-hover) 0 0);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  :is(button, .button).primary {
    border-color: transparent;
    background-color: var(--elc-accent);
    color: var(--elc-on-accent);
  }
  :is(button, .button).quiet {
    border-color: transparent;
    background-color: transparent;
  }
  :is(button, .button).square {
    flex: none;
    inline-size: var(--elc-control);
    padding: 0;
  }
  button.danger {
    color: var(--elc-error);
  }
  :is(button, .button):is([aria-pressed='true'], [aria-current='page']) {
    background-color: var(--elc-accent-wash);
    color: var(--elc-accent);
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 3px 8px;
    border-block-end: 1px solid var(--elc-line);
    text-align: start;
  }
  th {
    color: var(--elc-muted);
    font-weight: 550;
  }
  .number {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  summary {
    min-block-size: 24px;
    align-content: center;
    color: var(--elc-muted);
    cursor: pointer;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .grow {
    flex: 1;
    min-inline-size: 0;
  }
  .plain {
    padding: 0;
    list-style: none;
  }
  .muted {
    color: var(--elc-muted);
  }
  .error {
    color: var(--elc-error);
  }
  .warning {
    color: var(--elc-warning);
  }
  .success {
    color: var(--elc-success);
  }
  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .toolbar {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 10px;
    border-block-end: 1px solid var(--elc-line);
    background: var(--elc-surface);
  }
  .card {
    padding: 12px 14px;
    border: 1px solid var(--elc-line);
    border-radius: 10px;
    background: var(--elc-surface);
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 0 7px;
    border-radius: 10px;
    background: var(--elc-hover);
    font-size: 0.75rem;
    font-weight: 550;
    white-space: nowrap;
  }
  .badge.error {
    background: var(--elc-error-wash);
  }
  .badge.warning {
    background: var(--elc-warning-wash);
  }
  .badge.success {
    background: var(--elc-success-wash);
  }
  .badge .icon {
    inline-size: 12px;
    block-size: 12px;
  }
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 10px;
    padding: 32px;
    color: var(--elc-muted);
    text-align: center;
  }
  .visually-hidden {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  sl-menu-item::part(base) {
    padding-block: 5px;
  }
  sl-menu-item .icon {
    margin-inline-end: 8px;
  }
`;
