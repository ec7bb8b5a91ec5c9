import { css } from 'lit';

/** For the templates of `controls.ts`. */
export const controlStyles = css`
  .control {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-inline-size: 0;
  }
  .control > span:first-child,
  legend {
    padding: 0;
    color: var(--elc-muted);
  }
  fieldset {
    min-inline-size: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .check {
    min-block-size: 24px;
  }
  .figure {
    min-inline-size: 3ch;
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  input[type='range'] {
    block-size: 24px;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 10px;
  }
  .chip {
    display: inline-block;
    flex: none;
    inline-size: 14px;
    block-size: 14px;
    border: 1px solid var(--elc-control-line);
    border-radius: 3px;
    vertical-align: -2px;
  }
`;
