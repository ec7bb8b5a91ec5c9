import { css } from 'lit';

export const footerHeight = 70;

export const matrixStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) ${footerHeight}px / minmax(0, 1fr);
  }
  .scroller {
    position: relative;
    overflow: auto;
    direction: ltr;
    outline-offset: -2px;
    cursor: crosshair;
  }
  .sheet {
    min-inline-size: 100%;
    min-block-size: 100%;
  }
  canvas {
    position: sticky;
    inset: 0;
    display: block;
    /* These bring the theme's colours to the canvas, and their transition tells of a change of theme. */
    border: 0 solid;
    border-color: var(--elc-side-a) var(--elc-side-b) var(--elc-line) var(--elc-surface);
    transition: color 1ms;
    color: var(--elc-text);
  }
  .cursor {
    position: absolute;
    outline: 2px solid var(--elc-text);
    pointer-events: none;
  }
  footer {
    gap: 2px;
    overflow: hidden;
    padding: 2px 10px;
    font-size: 0.75rem;
    line-height: 1.25;
  }
  .scale {
    inline-size: 64px;
    block-size: 10px;
    border-radius: 5px;
    background: linear-gradient(to right, var(--elc-side-b), var(--elc-line), var(--elc-side-a));
  }
`;
