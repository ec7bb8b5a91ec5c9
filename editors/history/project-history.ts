import { html } from 'lit';
import { ask } from '#components/base/dialog.ts';
import type { Message } from '#schemas/message.ts';
import type { ProjectElement } from '../project/project-element.ts';
import './checkpoint-list.ts';

/** Every checkpoint of the project, which is the way back to an earlier manifest or to a deleted item. */
export const showProjectHistory = (host: ProjectElement, heading: Message) =>
  ask(host, { heading, body: () => html`<elc-checkpoint-list></elc-checkpoint-list>` });
