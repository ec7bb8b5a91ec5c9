import type { ContentType } from '../content-types.ts';
import { aiWorld } from './generated/ai.ts';
import { worldgenWorld } from './generated/worldgen.ts';
import type { WitWorld } from './model.ts';

/** The world that the plugins of each content type implement (MOD-570). */
export const pluginWorlds: Readonly<Partial<Record<ContentType, WitWorld>>> = {
  aiPlayers: aiWorld,
  mapGenerators: worldgenWorld,
};

/** Kinds that a later version may load, and this one must not. */
export const reservedKinds: readonly string[] = ['scenario-script', 'victory'];
