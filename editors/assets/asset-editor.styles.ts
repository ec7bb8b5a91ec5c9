import { css } from 'lit';

export const assetEditorStyles = css`
  :host {
    position: relative;
  }
  nav {
    display: flex;
    flex-direction: column;
    gap: 1px;
    overflow: auto;
    padding: 8px 6px;
  }
  nav a {
    position: relative;
    flex: none;
    min-block-size: var(--elc-control);
    padding-inline: 8px;
    border-radius: var(--elc-radius);
    color: inherit;
    text-decoration: none;
  }
  nav a:hover {
    background: var(--elc-hover);
  }
  nav a[aria-current='true'] {
    background: var(--elc-accent-wash);
    font-weight: 550;
  }
  nav a small {
    white-space: nowrap;
  }
  nav hr {
    inline-size: 100%;
    margin-block: 5px;
    border: 0;
    border-block-start: 1px solid var(--elc-line);
  }
  nav .shown-with {
    gap: 4px;
    margin-block-start: auto;
    padding: 12px 4px 0;
  }
  .keys {
    display: flex;
    flex-direction: column;
    min-block-size: 0;
  }
  .keys > .about {
    padding: 8px 10px 2px;
  }
  .keys > :last-child {
    flex: 1;
  }
  .toolbar input[type='search'] {
    flex: 1 1 7rem;
    max-inline-size: 16rem;
  }
  .empty p {
    max-inline-size: 28rem;
  }
  .empty > .icon {
    inline-size: 36px;
    block-size: 36px;
  }
  .drop {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    place-content: end center;
    padding: 24px;
    border: 2px dashed var(--elc-accent);
    pointer-events: none;
  }
  .drop p {
    padding: 8px 14px;
    border-radius: var(--elc-radius);
    background: var(--elc-accent);
    color: var(--elc-on-accent);
  }
`;
