import { css } from 'lit';
import { follow } from '#components/base/follow.ts';
import { ModElement } from '../mod-manager/mod-element.ts';
import { modStyles } from '../mod-manager/mod.styles.ts';
import { workshop } from './workshop-service.ts';

export const workshopStyles = [
  modStyles,
  css`
    .page {
      max-inline-size: 72rem;
    }
    .page.narrow {
      max-inline-size: 48rem;
    }
    .page > header h2,
    .page > h2 {
      font-size: 1.375rem;
    }
    .stack > :is(button, .button) {
      align-self: start;
    }
    button,
    .button {
      max-inline-size: 100%;
      white-space: normal;
    }
    select {
      max-inline-size: 100%;
    }
    .hash {
      user-select: all;
    }
    label.stack {
      gap: 3px;
    }
    .scrolls {
      overflow-x: auto;
    }
  `,
];

/** An element that shows the workshop beside the library. It renders again when either changes. */
export class WorkshopElement extends ModElement {
  constructor() {
    super();
    follow(this, () => workshop);
  }
}
