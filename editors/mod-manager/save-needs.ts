import { messages, say } from '#schemas/message.ts';
import type { ModHost } from './mod-element.ts';
import { showNeeds } from './needs-list.ts';

const text = messages('mods.saveNeeds', {
  /** Title of a dialog. {name} is a saved game's file. */
  heading: 'What {name} needs',
});

/** Shows the packages that a saved game pins, with the ways to get those that are missing. */
export async function showSaveNeeds(host: ModHost, file: File): Promise<void> {
  await showNeeds(
    host,
    say(text.heading, { name: file.name }),
    await host.library.ask((api) => api.savePins(file)),
    true,
  );
}
