import type { GameSetup } from '#engine/game/setup.ts';
import { flatten, isMapDraft } from '#engine/map/game-map.ts';
import {
  layerParameters,
  termsLayer,
  type LayeredParameters,
  type ParameterLayers,
} from '#engine/presets/parameters.ts';
import { forcesOf, parametersOf } from '#engine/scenario/setup.ts';
import { checkSetsTogether } from '#engine/units/cross-check.ts';
import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import type { ContentPin, Player } from '#pipeline/game/saved-game.ts';
import { chunkPathOf, readMap, type WholeMap } from '#pipeline/map/codec.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { commandLibraryField } from '#schemas/command-library.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import type { GameWish, SeatWish } from '#schemas/game-wish.ts';
import { own } from '#schemas/json.ts';
import { mapField } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { error, inFile, isError, warning, type Problem } from '#schemas/problem.ts';
import { rulePresetField } from '#schemas/rule-preset.ts';
import { isScenario, scenarioField, scenarioMembers, type ScenarioLayer } from '#schemas/scenario.ts';
import { termsPresetField } from '#schemas/terms-preset.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import type { ItemName } from '../project/references.ts';
import type { MapRecipe, Match, PackedPlugin } from './match.ts';
import { optionsOf, seatsWithin } from './wish.ts';

const text = messages('arrange', {
  /** Game setup names content that is not there. {type} is such as "Unit set". */
  missing: '{type} “{key}” of {package} is not installed. Install that package, or choose another.',
  /** The rule preset that a unit set suggests is not there. */
  noSuggestion:
    'This unit set suggests the rule preset “{key}” of {package}, which is not installed. The game goes without it.',
});

/** A package that a game may use. An open project, or a package in developer mode, has no pin. */
export interface FoundPackage {
  readonly source: PackageSource;
  readonly pin?: ContentPin;
}

export type FindContent = (id: string) => Promise<FoundPackage | undefined>;

/** An item that a game uses. */
export interface UsedItem extends ItemName, FoundPackage {
  readonly type: ContentType;
  readonly path: string;
}

export interface Arrangement {
  readonly match: Match;
  readonly layers: ParameterLayers;
  readonly parameters: LayeredParameters;
  readonly used: readonly UsedItem[];
  /** What it shows players, if the game is one's. Its seats are the game's, whatever was wished for (MOD-780). */
  readonly scenario?: ItemName & Pick<ScenarioLayer, 'seats' | 'briefing'>;
  /** Warnings only. */
  readonly problems: readonly Problem[];
}

/** Opens items by identity, and notes each one, or its absence. */
class Gathering {
  readonly used: UsedItem[] = [];
  readonly problems: Problem[] = [];

  constructor(private readonly find: FindContent) {}

  async look(type: ContentType, name: ItemName): Promise<UsedItem | undefined> {
    const found = await this.find(name.package);
    const path = found && own(own(manifestOf(found.source).content, type), name.key);
    if (!found || path === undefined) return undefined;
    const item = { ...found, package: name.package, key: name.key, type, path };
    if (!this.used.some((each) => each.package === item.package && each.path === path)) this.used.push(item);
    return item;
  }

  async need(type: ContentType, name: ItemName | undefined, pointer: string): Promise<UsedItem | undefined> {
    const item = name && (await this.look(type, name));
    if (name && !item)
      this.problems.push(
        error('MOD-100', pointer, say(text.missing, { ...name, type: contentTypes.terms[type].label })),
      );
    return item;
  }
}

const documentOf = (item: UsedItem | undefined) => item?.source.documents.get(item.path);

async function packed({ source, path, package: id, key }: UsedItem): Promise<PackedPlugin> {
  return { package: id, key, hash: source.blobs.get(path)?.hash ?? '', bytes: await source.readBlob(path) };
}

const boards = new WeakMap<object, WholeMap>();

/** A map of a project is a draft, and one of a package is its file. */
async function boardOf({ source, path, type }: UsedItem): Promise<WholeMap> {
  const document = source.documents.get(path) as object;
  if (!boards.has(document)) {
    const chunkPath = isMapDraft(document) ? undefined : chunkPathOf(document, path);
    const read = isMapDraft(document)
      ? { map: flatten(document), problems: [] }
      : readMap(
          document,
          chunkPath ? await source.readBlob(chunkPath) : undefined,
          type === 'maps' ? mapField : scenarioField,
        );
    if (!read.map) throw new ProblemError(inFile(path, read.problems));
    boards.set(document, read.map);
  }
  return boards.get(document)!;
}

async function recipeOf(wish: GameWish, generator: UsedItem): Promise<MapRecipe> {
  const { width, height, topology, terrainSet } = wish;
  const build = { version: manifestOf(generator.source).version, simHash: generator.pin?.simHash ?? '0'.repeat(64) };
  const terrainSetRef = `${terrainSet.package}:${terrainSet.key}`;
  return {
    width,
    height,
    topology,
    terrainSetRef,
    options: optionsOf(wish.options),
    generator: { ...(await packed(generator)), ...build },
  };
}

const playerOf = ({ kind, ai = stockAi, options, fuel }: SeatWish): Player =>
  kind === 'ai' ? { kind, ai, options: optionsOf(options), ...(fuel && { fuel }) } : { kind };

/** Turns what was chosen into all that a game is made from. Throws `ProblemError` when something named is not there, or the two sets do not go together (MOD-306). */
export async function arrange(wish: GameWish, find: FindContent): Promise<Arrangement> {
  const content = new Gathering(find);
  const board = await (wish.scenario
    ? content.need('scenarios', wish.scenario, '/scenario')
    : content.need('maps', wish.map, '/map'));
  const map = board && (await boardOf(board));
  const scenario = map && isScenario(map) ? map : undefined;
  const unitSet = conform(unitSetField, documentOf(await content.need('unitSets', wish.unitSet, '/unitSet')));
  const terrainSet = conform(
    terrainSetField,
    documentOf(await content.need('terrainSets', wish.terrainSet, '/terrainSet')),
  );
  const { suggestedRulePreset: suggestion } = unitSet;
  const suggested = suggestion && (await content.look('rulePresets', suggestion));
  if (suggestion && !suggested)
    content.problems.push(warning('MOD-190', '/unitSet', say(text.noSuggestion, { ...suggestion })));
  const preset = await content.need('rulePresets', wish.rulePreset, '/rulePreset');
  const terms = await content.need('termsPresets', wish.terms, '/terms');
  const command = conform(
    commandLibraryField,
    documentOf(await content.need('commandLibraries', wish.library, '/library')),
  );
  const generator =
    (wish.scenario ?? wish.map) ? undefined : await content.need('mapGenerators', wish.generator, '/generator');
  const players = (scenario ? seatsWithin(scenario.seats, wish.seats) : wish.seats).map(playerOf);
  for (const [seat, player] of players.entries())
    if (player.kind === 'ai') await content.need('aiPlayers', player.ai, `/seats/${seat}`);
  // The stock AI takes the seat of one that keeps faulting.
  if (players.some(({ kind }) => kind === 'ai')) await content.need('aiPlayers', stockAi, '/seats');
  if (content.problems.some(isError)) throw new ProblemError(content.problems);

  const mismatches = checkSetsTogether(unitSet, terrainSet).filter(isError);
  if (mismatches.length > 0) throw new ProblemError(mismatches);

  const layers: ParameterLayers = {
    suggested: suggested && conform(rulePresetField, documentOf(suggested)).parameters,
    preset: preset && conform(rulePresetField, documentOf(preset)).parameters,
    terms: terms && termsLayer(conform(termsPresetField, documentOf(terms))),
    player: wish.parameters,
    scenario: scenario && parametersOf(scenario),
  };
  const parameters = layerParameters(layers);
  const { used, problems } = content;
  const setup: Omit<GameSetup, 'seed' | 'map'> = {
    unitSet,
    terrainSet,
    parameters: parameters.values,
    ...(scenario ? forcesOf(scenario, command) : { seats: players.map(() => ({ command })) }),
  };
  const match: Match = {
    setup,
    players,
    map: map ?? (await recipeOf(wish, generator!)),
    ais: await Promise.all(used.filter(({ type }) => type === 'aiPlayers').map(packed)),
    pins: [...new Map(used.flatMap(({ pin }) => (pin ? [[pin.packageHash, pin] as const] : []))).values()],
    ...(used.some(({ pin }) => !pin) && { hasLooseContent: true }),
  };
  const briefing = conform(scenarioMembers.briefing, scenario?.briefing);
  const shown = scenario && { ...wish.scenario!, seats: scenario.seats, briefing };
  return { match, layers, parameters, used, scenario: shown, problems };
}
