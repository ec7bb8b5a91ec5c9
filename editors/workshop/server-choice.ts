import type { ElcElement } from '#components/base/elc-element.ts';
import { optional, text as textField } from '#schemas/fields.ts';
import { messages, term } from '#schemas/message.ts';
import { serverAddress, WorkshopClient } from '#workshop-client/client.ts';
import { askToSend } from './call-form.ts';
import { workshop } from './workshop-service.ts';

export const serverText = messages('workshop.server', {
  /** Button, command and title of a dialog. */
  choose: 'Choose the workshop',
  /** Explains that dialog. */
  about: 'Anyone can host a workshop. Each has its own catalogue and its own accounts.',
  /** Main button of that dialog. */
  use: 'Use this workshop',
});

const address = optional(
  textField(
    term('workshop.address', 'Address', 'Such as https://mods.example.org. Leave it empty for this page’s own.'),
    'MOD-890',
    { maxLength: 2000 },
  ),
);

/** An address is kept only if a workshop answers there. This page's own can always be chosen. */
export function chooseServer(host: ElcElement): Promise<boolean> {
  return askToSend(host, {
    heading: serverText.choose,
    about: serverText.about,
    confirm: serverText.use,
    members: { address },
    initial: { address: workshop.server },
    async send({ address: typed = location.origin }) {
      const server = serverAddress(typed.includes('://') ? typed : `https://${typed}`);
      if (server !== location.origin) await new WorkshopClient(server).call('service', {});
      workshop.choose(server);
    },
  });
}
