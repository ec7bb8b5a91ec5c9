import { css } from 'lit';
import { groupHeight } from './grid-layout.ts';

export const gridStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-block-size: 0;
    min-inline-size: 0;
    background: var(--elc-surface);
  }
  .filter {
    flex: 9 1 6rem;
    inline-size: 6rem;
    max-inline-size: 15rem;
  }
  .sum {
    inline-size: 7.5rem;
  }
  footer {
    min-block-size: 30px;
    padding: 2px 10px;
    border-block-start: 1px solid var(--elc-line);
  }
  footer [role='status']:not(:has(*)):empty {
    display: none;
  }
  .tally {
    margin-inline-start: auto;
    white-space: nowrap;
  }
  [role='grid'] {
    position: relative;
    flex: 1 1 auto;
    min-block-size: 0;
    overflow: auto;
    outline: none;
    user-select: none;
    font-variant-numeric: tabular-nums;
    isolation: isolate;
  }
  .head {
    position: sticky;
    inset-block-start: 0;
    z-index: 4;
    display: flex;
    flex-direction: column;
    color: var(--elc-muted);
    font-size: 0.75rem;
    font-weight: 600;
  }
  .body {
    position: relative;
  }
  .groups,
  [role='row'] {
    position: relative;
    display: flex;
    inline-size: 100%;
  }
  .groups {
    block-size: ${groupHeight}px;
  }
  .head [role='row'] {
    flex: 1;
  }
  .body [role='row'] {
    position: absolute;
    block-size: var(--row);
  }
  .groups > *,
  [role='row'] > * {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    block-size: 100%;
    padding-inline: 8px;
    border: solid var(--elc-line);
    border-width: 0;
    border-inline-end-width: 1px;
    border-block-end-width: 1px;
    background-color: var(--elc-surface);
    box-shadow: none;
  }
  [role='columnheader'],
  .cursor,
  .has-error,
  .has-warning {
    position: relative;
  }
  .head :is(.group, [role='columnheader']) {
    padding: 0;
    background-color: var(--elc-sunken);
  }
  .group span {
    position: sticky;
    padding-inline: 8px;
    color: var(--elc-text);
    white-space: nowrap;
  }
  :is(.groups, [role='row']) > .frozen {
    position: sticky;
    inset-inline-start: 0;
    z-index: 2;
    border-inline-end-color: var(--elc-control-line);
    font-weight: 550;
  }
  .label {
    flex: 1;
    align-self: stretch;
    align-content: center;
    overflow: hidden;
    padding-inline: 8px;
    overflow-wrap: anywhere;
    line-height: 1.2;
    cursor: cell;
  }
  .head .lit {
    color: var(--elc-accent);
  }
  .sort {
    position: absolute;
    inset-inline-start: 0;
    inset-block-end: 0;
    inline-size: 16px;
    min-block-size: 16px;
    padding: 0;
    border: 0;
    color: var(--elc-accent);
    opacity: 0;
  }
  :not(.integer, .boolean) > .sort {
    inset-inline: auto 5px;
  }
  .sort .icon {
    inline-size: 12px;
    block-size: 12px;
  }
  :is(:hover, [aria-sort]) > .sort {
    opacity: 1;
  }
  .grip {
    position: absolute;
    inset-block: 0;
    inset-inline-end: -1px;
    inline-size: 5px;
    cursor: col-resize;
    touch-action: none;
  }
  .integer {
    justify-content: end;
    text-align: end;
  }
  .boolean {
    justify-content: center;
    text-align: center;
  }
  :not(.integer) > .value,
  .absent > .value {
    overflow: hidden;
    max-block-size: 100%;
    text-overflow: ellipsis;
  }
  .value {
    white-space: nowrap;
    unicode-bidi: plaintext;
  }
  :host([wrap]) .value {
    white-space: pre-wrap;
  }
  .faint,
  .absent {
    color: var(--elc-muted);
  }
  [role='row'] > .absent {
    padding-inline: 2px 6px;
    background-color: var(--elc-sunken);
    font-size: 0.7rem;
    font-style: italic;
  }
  .box {
    display: grid;
    place-content: center;
    inline-size: 15px;
    block-size: 15px;
    border: 1px solid var(--elc-control-line);
    border-radius: 4px;
    font-size: 0;
    cursor: pointer;
  }
  .box.true {
    border-color: transparent;
    background: var(--elc-accent);
    color: var(--elc-on-accent);
  }
  .box.true::before {
    content: '';
    inline-size: 5px;
    block-size: 9px;
    border: solid;
    border-width: 0 2px 2px 0;
    transform: translateY(-1px) rotate(45deg);
  }
  [role='row'] > .has-error {
    --mark: var(--elc-error);
    background-color: var(--elc-error-wash);
  }
  [role='row'] > .has-warning {
    --mark: var(--elc-warning);
    background-color: var(--elc-warning-wash);
  }
  :is(.has-error, .has-warning)::after {
    content: '';
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 0;
    border: 4px solid transparent;
    border-block-start-color: var(--mark);
    border-inline-start-color: var(--mark);
  }
  [role='row'] > [aria-selected='true']:not(.cursor) {
    background-color: var(--elc-accent-wash);
  }
  [role='row'] > .cursor {
    z-index: 1;
    box-shadow: inset 0 0 0 1px var(--elc-control-line);
  }
  [role='row'] > .cursor.frozen {
    z-index: 3;
  }
  [role='grid']:focus-within .cursor {
    box-shadow: inset 0 0 0 2px var(--elc-accent);
  }
  .editor {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 0;
    inline-size: 100%;
    min-block-size: 100%;
    padding-block: 0;
    border-radius: 0;
    outline-offset: -2px;
    text-align: inherit;
  }
  textarea.editor {
    min-inline-size: 18rem;
    padding-block: 4px;
    box-shadow: var(--elc-shadow);
  }
  .body .current {
    z-index: 3;
  }
  @media (forced-colors: active) {
    [aria-selected='true'] {
      outline: 1px solid Highlight;
      outline-offset: -2px;
    }
    .cursor {
      outline-width: 3px;
    }
  }
`;
