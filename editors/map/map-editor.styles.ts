import { css } from 'lit';

export const editorStyles = css`
  .middle,
  .panels {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .toolbar {
    gap: 2px;
    padding: 4px 6px;
  }
  .toolbar > select {
    max-inline-size: 8.5rem;
    margin-inline: 4px;
  }
  progress {
    inline-size: 4rem;
    margin-inline: 4px;
  }
  .counts {
    min-block-size: 24px;
    padding-inline: 6px;
    color: var(--elc-muted);
    font-weight: inherit;
  }

  .toolbox,
  .panel {
    overflow: hidden auto;
  }
  .toolbox > * {
    padding: 8px;
  }
  .toolbox > :not(:last-child) {
    border-block-end: 1px solid var(--elc-line);
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(calc(var(--elc-control) + 2px), 1fr));
    justify-items: center;
    gap: 2px;
  }
  .toolbox > .stack {
    gap: 6px;
  }
  .swatches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.9rem, 1fr));
    gap: 1px;
    max-block-size: 15rem;
    overflow-y: auto;
  }
  .swatch {
    justify-content: start;
    padding-inline: 3px;
    outline-offset: -2px;
    font-weight: inherit;
  }
  .swatch[aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--elc-accent);
  }
  .swatch elc-sprite {
    --size: 22px;
    border-radius: 4px;
  }
  .swatch .icon {
    margin-inline: 3px;
  }
  .features {
    grid-auto-flow: column;
    grid-template: repeat(3, auto) / repeat(2, minmax(0, 1fr));
  }
  .toolbox {
    container-type: size;
  }
  /* In a low window the terrains give up their names, so that the tool's options stay in sight. */
  @container (block-size < 600px) {
    .swatches:not(.features, .named) {
      grid-template-columns: repeat(auto-fill, minmax(calc(var(--elc-control) + 2px), 1fr));
    }
    .swatches:not(.features, .named) .swatch {
      justify-content: center;
      gap: 0;
      padding: 0;
    }
    .swatches:not(.features, .named) .clip {
      inline-size: 0;
    }
  }
  h2 {
    font-size: inherit;
  }

  .panel {
    padding: 10px;
    outline-offset: -2px;
  }
  .panel > * {
    flex: none;
  }
  .panel elc-form {
    --field-width: 6.5rem;
  }
  .panel table {
    inline-size: 100%;
  }
  .panel :is(th, td) {
    padding-inline: 3px;
  }
  .panel li.row {
    gap: 4px;
    padding-block: 1px;
  }
  .link {
    justify-content: start;
    max-inline-size: 100%;
    min-block-size: 24px;
    padding-inline: 4px;
    font-weight: inherit;
    text-align: start;
    white-space: normal;
  }
  .link[aria-current='step'] {
    background-color: var(--elc-accent-wash);
    color: var(--elc-accent);
    font-weight: 600;
  }
  .cargo {
    padding-inline-start: 18px;
  }
  .panel .swatch {
    min-inline-size: 0;
    text-align: start;
  }
  .panels > .toolbar {
    flex-wrap: wrap;
    gap: 0;
  }
  .seed {
    align-items: end;
    gap: 2px;
  }
  .verdict {
    align-items: start;
  }
  .verdict > .icon {
    margin-block-start: 2px;
  }
`;
