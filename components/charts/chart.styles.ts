import { css } from 'lit';

/** Text, axes and legends. A chart keeps its direction in a right-to-left page. */
export const chartStyles = css`
  svg.chart {
    display: block;
    direction: ltr;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }
  svg.chart text {
    fill: var(--elc-text);
    dominant-baseline: central;
  }
  svg.chart .axis text,
  svg.chart text.muted {
    fill: var(--elc-muted);
  }
  svg.chart .axis line {
    stroke: var(--elc-line);
  }
`;
