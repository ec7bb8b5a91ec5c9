import { css } from 'lit';

export const formStyles = css`
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--field-width, 7.5rem), 1fr));
    grid-auto-flow: dense;
    align-items: end;
    gap: 4px 10px;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .field.text {
    grid-column: span 2;
  }
  .field.wide,
  .frame,
  .notes {
    grid-column: 1 / -1;
  }
  .caption {
    display: flex;
    align-items: center;
    min-block-size: 24px;
    color: var(--elc-muted);
    font-size: 0.75rem;
    line-height: 1.2;
  }
  .caption > :is(label, span) {
    min-inline-size: 0;
    overflow-wrap: break-word;
  }
  .boolean .caption {
    min-block-size: var(--elc-control);
    color: inherit;
    font-size: inherit;
  }
  .boolean label {
    padding: 4px 0;
    padding-inline-start: 6px;
  }
  .frame {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .frame > .caption {
    margin-block-start: 4px;
    font-weight: 650;
  }
  .restrictive > .caption {
    color: var(--elc-warning);
  }
  .restrictive > p {
    font-size: 0.75rem;
  }
  .help {
    flex: none;
    inline-size: 24px;
    min-block-size: 24px;
    padding: 0;
    color: var(--elc-control-line);
  }
  .help:is(:hover, [aria-expanded='true']),
  .field:is(:hover, :focus-within) .help {
    color: var(--elc-accent);
  }
  .help .icon {
    inline-size: 13px;
    block-size: 13px;
  }
  input[type='range'] {
    inline-size: 0;
    min-block-size: var(--elc-control);
    border: 0;
    background: none;
  }
  .reading {
    min-inline-size: 3ch;
  }
  textarea {
    min-block-size: 3.6em;
    max-block-size: 16em;
    field-sizing: content;
    resize: vertical;
  }
  .notes {
    display: flex;
    flex-direction: column;
    gap: 4px;
    margin-block: 2px;
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
  .explanation {
    padding: 3px 8px;
    border-radius: var(--elc-radius);
    background: var(--elc-accent-wash);
  }
  .problem {
    display: flex;
    gap: 6px;
  }
  .problem button {
    min-block-size: 24px;
    padding-inline: 6px;
  }
  .entry {
    display: flex;
    align-items: start;
    gap: 4px;
    margin-block: 2px;
  }
  .entry > :is(input, select, textarea) {
    flex: 1;
  }
  .nested {
    padding: 4px 10px 8px;
    border: 1px solid var(--elc-line);
    border-radius: var(--elc-radius);
  }
  .add {
    align-self: start;
    padding-inline: 4px;
    color: var(--elc-accent);
  }
  :host([explained]) {
    container-type: inline-size;
  }
  :host([explained]) .help {
    display: none;
  }
  :host([explained]) .explanation {
    padding: 0;
    background: none;
    color: var(--elc-muted);
  }
  :host([explained]) .fields {
    grid-template-columns: minmax(0, 1fr);
  }
  :host([explained]) .field {
    grid-column: 1;
  }
  @container (width > 26rem) {
    :host([explained]) .fields {
      grid-template-columns: 11rem minmax(0, 1fr);
      column-gap: 14px;
    }
    :host([explained]) .notes {
      grid-column: 2;
    }
  }
`;
