import '@fontsource-variable/noto-sans/wght.css';
import '#components/base/theme.css';
import { registerIconLibrary } from '@shoelace-style/shoelace/dist/utilities/icon-library.js';
import { Shell, type HostPage } from '#editors/shell/shell.ts';
import { provideServices } from './services.ts';

// Shoelace's own system icons are `data:` addresses, which the Content-Security-Policy does not let it fetch.
const icons = import.meta.glob<string>('./icons/*.svg', { eager: true, query: '?url', import: 'default' });
registerIconLibrary('system', { resolver: (name) => icons[`./icons/${name}.svg`] ?? '' });

/** Builds the services and puts the shell in the page. */
export function mount(page: HostPage): void {
  const services = provideServices(document.body);
  const shell = document.body.appendChild(Object.assign(new Shell(), { page }));
  const start = async () =>
    (await import('./background.ts')).startBackground(
      { ...services, notify: shell.notify },
      new URL(import.meta.url).pathname,
    );
  addEventListener('load', () => void start());
}
