import type { StorybookConfig } from '@storybook/web-components-vite';

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../**/*.stories.ts'],
  // The built-in packages, for the stories of whole screens. `npm run build` makes them.
  staticDirs: [{ from: '../../dist/content', to: '/content' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => ({ ...vite, worker: { format: 'es' } }),
};

export default config;
