import { registerTranslation, type Translation } from '@shoelace-style/shoelace/dist/utilities/localize.js';
import type { LanguageService } from '#editors/language/language-service.ts';
import { messages } from '#schemas/message.ts';

const text = messages('shoelace', {
  /** Name of the button that closes a dialog or a side panel. */
  close: 'Close',
  /** Name of the divider between two panels. */
  resize: 'Resize',
  /** Name of a progress bar. */
  progress: 'Progress',
  /** Name of a spinner. */
  loading: 'Loading',
});

/** Shoelace's own few words come from our catalogue too. */
export function translateShoelace({ choice, format }: LanguageService): void {
  const words = Object.fromEntries(Object.entries(text).map(([name, message]) => [name, format(message)]));
  registerTranslation({ $code: choice.locale, ...words } as unknown as Translation);
}
