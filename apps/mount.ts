import '@fontsource-variable/noto-sans/wght.css';
import '#components/base/theme.css';
import { registerIconLibrary } from '@shoelace-style/shoelace/dist/utilities/icon-library.js';
import { Shell, type HostPage } from '#editors/shell/shell.ts';
import { provideServices } from './services.ts';

// Shoelace's own system icons are `data:` addresses, which the Content-Security-Policy does not let it fetch.
const icons = import.meta.glob<string>('./icons/*.svg', { eager: true, query: '?url', import: 'default' });
registerIconLibrary('system', { resolver: (name) => icons[`./icons/${name}.svg`] ?? '' });

const loaded = new Promise((resolve) =>
  document.readyState === 'complete' ? resolve(null) : addEventListener('load', resolve),
);

/** Builds the services and puts the shell inside an element. */
export async function mountIn(root: HTMLElement, page: HostPage) {
  const { language, ...services } = provideServices(root);
  await language.ready;
  const shell = root.appendChild(Object.assign(new Shell(), { page }));
  // The other scripts' font rules are large, and no first screen waits for them.
  void loaded.then(() => import('./fonts.css'));
  return { ...services, shell, notify: shell.notify };
}

/** Makes the shell the whole page, and starts what works in the background of one. */
export async function mount(page: HostPage): Promise<void> {
  const services = await mountIn(document.body, page);
  await loaded;
  (await import('./background.ts')).startBackground(services, new URL(import.meta.url).pathname);
}
