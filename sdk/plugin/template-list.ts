import type { ContentType } from '#schemas/content-types.ts';
import { messages } from '#schemas/message.ts';

const text = messages('pluginSdk.templates', {
  /** A plugin's folder has been written. The commands stay as they are. */
  started: 'Started {id} in {folder}. There, run “npm install”, then “npm test” to build and try it.',
});

export const pluginStarted = text.started;

/** The kinds of plugin that can be started. Each is some folders of `templates/`, laid together (MOD-670). */
export const pluginTemplates = {
  generator: { type: 'mapGenerators', folders: ['generator', 'generator-assemblyscript'] },
  'generator-rust': { type: 'mapGenerators', folders: ['generator', 'rust', 'generator-rust'] },
  ai: { type: 'aiPlayers', folders: ['ai', 'ai-assemblyscript'] },
  'ai-rust': { type: 'aiPlayers', folders: ['ai', 'rust', 'ai-rust'] },
} satisfies Record<string, { type: ContentType; folders: string[] }>;

export type TemplateName = keyof typeof pluginTemplates;
