import { packPlugin, type PackedPlugin } from '#authoring/game/match.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { PackageSource } from '#pipeline/check/source.ts';
import type { ContentPin, GamePlan } from '#pipeline/game/saved-game.ts';
import { supplyOf } from '#pipeline/library/pins.ts';
import { pluginsOfType } from '#pipeline/plugins/named-plugins.ts';
import { stockAi, type AiName } from '#schemas/ai-players.ts';
import type { Workbench } from '../project/workbench.ts';
import { contentOf } from '../setup/content.ts';

/** Finds the packages of one game. A package that it pins is used in that version or not at all. */
export class GameContent {
  constructor(
    private readonly library: PackageLibrary,
    private readonly pins: readonly ContentPin[],
    private readonly workbench?: Workbench,
  ) {}

  async find(id: string): Promise<PackageSource | undefined> {
    const pin = this.pins.find((each) => each.id === id);
    const current = await contentOf(this.library, this.workbench)(id);
    if (!pin || current?.pin?.packageHash === pin.packageHash) return current?.source;
    const { record } = supplyOf(await this.library.view(), pin, true);
    return record && this.library.open(record.packageHash);
  }

  /** Those that are at hand. */
  async pack(names: readonly AiName[]): Promise<PackedPlugin[]> {
    const sources = await Promise.all([...new Set(names.map((name) => name.package))].map((id) => this.find(id)));
    const plugins = sources.flatMap((source) => (source ? pluginsOfType(source, 'aiPlayers') : []));
    const wanted = plugins.filter((ai) => names.some((name) => name.package === ai.package && name.key === ai.key));
    return Promise.all(wanted.map(packPlugin));
  }
}

/** Every AI that a game may need. The stock AI takes the seat of one that keeps faulting. */
export function aisOf({ players }: Pick<GamePlan, 'players'>): AiName[] {
  const named = players.flatMap((player) => (player.kind === 'ai' ? [player.ai] : []));
  return named.length > 0 ? [...named, stockAi] : [];
}
