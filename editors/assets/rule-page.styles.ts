import { css } from 'lit';
import { stateStyles } from './state-switches.ts';

/** For the two pages that list entries beside a preview. */
export const rulePageStyles = [
  stateStyles,
  css`
    .page {
      overflow: auto;
      padding: 12px 14px;
    }
    .page > * {
      flex: none;
      max-inline-size: 52rem;
    }
    .page > h2:not(:first-child) {
      margin-block-start: 12px;
    }
    .page > button {
      align-self: start;
    }
  `,
];
