import { css } from 'lit';

/** What the Mod Manager's pages share. */
export const modStyles = css`
  :host {
    overflow-wrap: anywhere;
  }
  .page {
    max-inline-size: 56rem;
    margin-inline: auto;
    padding: 20px clamp(12px, 3vw, 24px) 48px;
    gap: 16px;
  }
  section.card {
    padding: 14px 16px;
  }
  .rows > li {
    padding-block: 6px;
  }
  .rows > li + li {
    border-block-start: 1px solid var(--elc-line);
  }
  .facts {
    display: grid;
    grid-template-columns: minmax(5rem, max-content) minmax(0, 1fr);
    align-items: baseline;
    gap: 6px 16px;
  }
  th {
    white-space: nowrap;
  }
  dt {
    color: var(--elc-muted);
  }
  .banner {
    padding: 8px 12px;
    border-radius: var(--elc-radius);
    background: var(--elc-accent-wash);
  }
  .banner.trouble {
    background: var(--elc-warning-wash);
  }
  .banner > p,
  .lead {
    flex: 1 1 14rem;
    min-inline-size: 0;
  }
  progress,
  meter {
    inline-size: 100%;
    accent-color: var(--elc-accent);
  }
  .prose {
    white-space: pre-line;
  }
`;
