import { css } from 'lit';

// A map's west is on the left in every language, so what lies on it is placed by physical sides.
export const mapViewStyles = css`
  :host {
    display: block;
    position: relative;
    min-block-size: 160px;
    block-size: 100%;
    overflow: clip;
    contain: strict;
    background: light-dark(#d5d9df, #0e1013);
  }
  .surface,
  .surface canvas,
  .minimap div,
  .ruler > div {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
  }
  .surface {
    direction: ltr;
    touch-action: none;
    user-select: none;
    outline: none;
  }
  .surface:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--elc-accent);
  }
  .surface.grabbing {
    cursor: grab;
  }
  .surface.panning {
    cursor: grabbing;
  }
  .notes,
  .ruler {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 0;
    pointer-events: none;
  }
  .notes,
  .minimap div,
  .ruler > div {
    will-change: transform;
  }
  .notes > *,
  .ruler span,
  .minimap span {
    position: absolute;
  }
  .notes svg {
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .label,
  .count {
    color: #ffffff;
    background: #171b22d9;
    font-size: 11px;
    font-weight: 600;
    line-height: 15px;
    white-space: nowrap;
  }
  .label {
    translate: -50% 0;
    max-inline-size: 150px;
    padding-inline: 5px;
    overflow: clip;
    text-overflow: ellipsis;
    border-radius: 3px;
    border-block-end: 2px solid var(--seat, transparent);
  }
  .count {
    translate: -50% -50%;
    min-inline-size: 15px;
    text-align: center;
    border-radius: 8px;
    outline: 1px solid #ffffff;
  }
  .count,
  .hits {
    z-index: 1;
  }
  .hits {
    block-size: 6px;
    border: 1px solid #171b22;
    border-radius: 2px;
    background: linear-gradient(to right, var(--health) var(--share), #171b22 0);
  }
  .ring,
  .cursor {
    translate: -50% -50%;
    aspect-ratio: 1;
    border: 3px solid var(--seat, #ffffff);
    box-shadow:
      0 0 0 1.5px #171b22,
      inset 0 0 0 1.5px #171b22;
  }
  .ring {
    border-radius: 50%;
  }
  .cursor {
    --seat: #ffd24a;
    border-radius: 3px;
  }
  .surface:not(:focus) .cursor {
    display: none;
  }
  .ruler {
    overflow: clip;
    /* Under an opaque strip, Chromium's software compositor drops the opposite side of a WebGL canvas. */
    background: color-mix(in srgb, var(--elc-surface) 94%, transparent);
    color: var(--elc-muted);
    font-size: 10px;
    line-height: 16px;
    font-variant-numeric: tabular-nums;
  }
  .columns {
    inline-size: 100%;
    block-size: 16px;
  }
  .columns span {
    translate: -50% 0;
  }
  .rows {
    inline-size: 28px;
    block-size: 100%;
  }
  .rows span {
    translate: 0 -50%;
    inset-inline-end: 3px;
  }
  .rows::after {
    content: '';
    position: absolute;
    inline-size: 100%;
    block-size: 16px;
    background: inherit;
  }
  .corner {
    position: absolute;
    inset-block-end: 10px;
    inset-inline-end: 10px;
    display: flex;
    align-items: end;
    gap: 6px;
    pointer-events: none;
  }
  .corner > * {
    pointer-events: auto;
    border: 1px solid var(--elc-control-line);
    border-radius: var(--elc-radius);
    background: var(--elc-raised);
  }
  .zoom {
    display: grid;
  }
  .minimap {
    position: relative;
    box-sizing: content-box;
    overflow: clip;
    contain: strict;
    cursor: pointer;
    touch-action: none;
  }
  .minimap canvas {
    display: block;
    inline-size: 100%;
    block-size: 100%;
  }
  .minimap span {
    min-inline-size: 5px;
    min-block-size: 5px;
    border: 1.5px solid #ffffff;
    outline: 1px solid #171b2299;
  }
  .empty {
    position: absolute;
    inset: 0;
    background: var(--elc-surface);
  }
`;
