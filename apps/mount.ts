import '@fontsource-variable/noto-sans/wght.css';
import '#components/base/theme.css';
import { registerIconLibrary } from '@shoelace-style/shoelace/dist/utilities/icon-library.js';
import { Shell, type HostPage } from '#editors/shell/shell.ts';
import { provideServices } from './services.ts';

// Shoelace's own system icons are `data:` addresses, which the Content-Security-Policy does not let it fetch.
const icons = import.meta.glob<string>('./icons/*.svg', { eager: true, query: '?url', import: 'default' });
registerIconLibrary('system', { resolver: (name) => icons[`./icons/${name}.svg`] ?? '' });

/** Builds the services and puts the shell in the page. */
export async function mount(page: HostPage): Promise<void> {
  const loaded = new Promise((resolve) => addEventListener('load', resolve));
  const { language, ...services } = provideServices(document.body);
  await language.ready;
  const shell = document.body.appendChild(Object.assign(new Shell(), { page }));
  await loaded;
  // The other scripts' font rules are large, and no first screen waits for them.
  const [{ startBackground }] = await Promise.all([import('./background.ts'), import('./fonts.css')]);
  startBackground({ ...services, notify: shell.notify }, new URL(import.meta.url).pathname);
}
