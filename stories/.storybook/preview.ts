import '@fontsource-variable/noto-sans/wght.css';
import '#components/base/theme.css';
import type { Preview } from '@storybook/web-components-vite';
import { provideServices } from '../../apps/services.ts';

provideServices(document.body);

const preview: Preview = {
  globalTypes: { theme: { toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true } } },
  initialGlobals: { theme: 'light' },
  decorators: [
    (story, { globals }) => {
      document.documentElement.classList.toggle('sl-theme-dark', globals.theme === 'dark');
      document.documentElement.style.colorScheme = globals.theme as string;
      return story();
    },
  ],
};

export default preview;
