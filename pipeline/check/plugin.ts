import { pluginWorlds } from '#schemas/wit/worlds.ts';
import { checkPlugin } from '../plugins/check-plugin.ts';
import type { FileChecker } from './checker.ts';

export const pluginChecker: FileChecker = {
  async check(_document, context) {
    return checkPlugin(await context.bytes(context.path), pluginWorlds[context.item.type]!);
  },
};
