import { css } from 'lit';

export const mixEditorStyles = css`
  .mixes {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .mixes ul,
  .work {
    overflow: auto;
  }
  .mixes ul {
    padding: 6px;
  }
  .mixes li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    inline-size: 100%;
    padding: 6px 8px;
    text-align: start;
  }
  .mixes li button[aria-current='true'] {
    background-color: var(--elc-accent-wash);
  }
  .mixes .toolbar {
    justify-content: space-between;
    gap: 0;
    border-block: 1px solid var(--elc-line);
  }
  .beside {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(21rem, 2fr) minmax(0, 3fr);
  }
  elc-mix-preview {
    border-inline-start: 1px solid var(--elc-line);
  }
  .work {
    padding: 12px 14px;
  }
  .work > * {
    flex: none;
    max-inline-size: 44rem;
  }
  .bar {
    display: flex;
    grid-column: 1 / -1;
    gap: 1px;
    overflow: hidden;
    block-size: 10px;
    border-radius: 5px;
    background: var(--elc-line);
  }
  .work .bar {
    block-size: 22px;
  }
  .shares {
    display: grid;
    grid-template-columns: auto minmax(5rem, max-content) minmax(0, 1fr) 4.5rem;
    align-items: center;
    gap: 4px 10px;
  }
  .swatch {
    inline-size: 16px;
    block-size: 16px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--elc-line);
  }
  input[type='range'] {
    min-block-size: 24px;
  }
`;
