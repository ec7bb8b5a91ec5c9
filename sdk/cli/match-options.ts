/** The options with which `elc simulate` says what is played, and by whom. */
import { Option, type Command } from 'commander';
import { packPlugin, type MapRecipe, type Match, type PackedPlugin } from '#authoring/game/match.ts';
import { layerParameters, termsLayer } from '#engine/presets/parameters.ts';
import { forcesOf } from '#engine/scenario/setup.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import type { ContentPin, Player } from '#pipeline/game/saved-game.ts';
import { withGeneratorHost } from '#pipeline/node/generator-host.ts';
import { startWorker } from '#pipeline/node/worker.ts';
import type { SoundPackage } from '#pipeline/package/contents.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { pluginsOfType } from '#pipeline/plugins/named-plugins.ts';
import { stockGenerator } from '#pipeline/plugins/worldgen/generators.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { fuelClasses, stockAi, type FuelClass } from '#schemas/ai-players.ts';
import type { CommandLibrary } from '#schemas/command-library.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { messages, say } from '#schemas/message.ts';
import type { RulePreset } from '#schemas/rule-preset.ts';
import { isScenario } from '#schemas/scenario.ts';
import type { TermsPreset } from '#schemas/terms-preset.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';
import { openMapFile, setNameFor } from './map-file.ts';
import { addSettingsOptions, optionsFrom, settingsFrom, type SettingsOptions } from './map-settings.ts';
import { openItem, terrainOption } from './open-item.ts';
import { checkOptionsFor } from './open.ts';
import { format } from './output.ts';

const text = messages('cli.match', {
  /** Help for --map. */
  map: 'a map or scenario document, in place of a generated map',
  /** Help for an option that names content. {type} is the option's own name. PATH and KEY stay as they are. */
  item: 'the {type, select, units {unit set} rules {rule preset} terms {Terms preset} library {command library} other {map generator}}, as a stock KEY, PATH or PATH:KEY',
  /** Help for --player. The words in capitals, “passive” and the example stay as they are. */
  player:
    'who plays the next seat: passive, or an AI as a stock KEY, PATH or PATH:KEY, with any options after commas, as in standard,temperament=raider; may be repeated. Other seats get the stock AI',
  /** Help for --fuel. */
  fuel: 'the budget of each AI',
  /** --player was given more often than there are seats. */
  tooManyPlayers: '{players} players are named, but the game has {seats} seats.',
  /** --seats was given with a scenario. */
  fixedSeats: 'This scenario has {seats} seats, and none can be added or removed.',
});

export interface MatchOptions extends SettingsOptions {
  map?: string;
  terrain?: string;
  units?: string;
  rules?: string;
  terms?: string;
  library?: string;
  generator?: string;
  player?: string[];
  fuel: FuelClass;
}

export function addMatchOptions(command: Command): Command {
  const item = (type: string) => new Option(`--${type} <name>`, format(text.item, { type }));
  const generating = ['size', 'width', 'height', 'topology', 'generator', 'option'];
  addSettingsOptions(command.addOption(new Option('--map <file>', format(text.map)).conflicts(generating)), true);
  for (const type of ['generator', 'units', 'rules', 'terms', 'library']) command.addOption(item(type));
  return command
    .addOption(terrainOption())
    .addOption(
      new Option('--player <who>', format(text.player)).argParser((who, before: string[] = []) => [...before, who]),
    )
    .addOption(new Option('--fuel <class>', format(text.fuel)).choices(fuelClasses.names).default('standard'));
}

const base = (key: string) => ({ package: 'elc.base', key });

/** Opens content, and remembers each package that it came from. */
class Shelf {
  readonly pins = new Map<string, ContentPin>();
  readonly ais: PackedPlugin[] = [];

  async pin(source: SoundPackage): Promise<void> {
    const { id, version } = manifestOf(source);
    const { certified = false } = await checkOptionsFor(source);
    this.pins.set(source.hashes.packageHash, { id, version, ...source.hashes, certified });
  }

  async open(named: string | undefined, type: ContentType, stock: { package: string; key: string }) {
    const opened = await openItem(named ?? `${stock.package}:${stock.key}`, type, stock);
    await this.pin(opened.source);
    return { ...opened, document: opened.source.documents.get(opened.item.path) };
  }

  async plugin(named: string | undefined, type: 'aiPlayers' | 'mapGenerators') {
    const { source, manifest, item } = await this.open(named, type, type === 'aiPlayers' ? stockAi : stockGenerator);
    const found = pluginsOfType(source, type).find(({ key }) => key === item.key)!;
    return {
      file: found.file,
      packed: await packPlugin(found),
      version: manifest.version,
      simHash: source.hashes.simHash,
    };
  }

  async player(written: string | undefined, fuel: FuelClass): Promise<Player> {
    if (written === 'passive') return { kind: 'passive' };
    const [named, ...pairs] = written?.split(/,(?=\s*\w+\s*=)/) ?? [];
    const { file, packed } = await this.plugin(named, 'aiPlayers');
    // Two builds of one package can play each other, so a name that is taken by other bytes gets a new key.
    const isTaken = this.ais.some(
      (ai) => ai.package === packed.package && ai.key === packed.key && ai.hash !== packed.hash,
    );
    const ai = { package: packed.package, key: isTaken ? `build_${packed.hash.slice(0, 8)}` : packed.key };
    this.ais.push({ ...packed, ...ai });
    if (pairs.length === 0) return { kind: 'ai', ai, fuel };
    const loaded = await new AiHost(() => startWorker('ai')).load(file);
    if (Array.isArray(loaded)) throw new ProblemError(loaded);
    const chosen = pairs.map((pair) => pair.split(/=(.*)/s, 2).map((part) => part.trim()) as [string, string]);
    return { kind: 'ai', ai, fuel, options: optionsFrom(chosen, loaded.options) };
  }
}

async function recipeOf(shelf: Shelf, options: MatchOptions, terrainSetRef: string): Promise<MapRecipe> {
  const { file, packed, version, simHash } = await shelf.plugin(options.generator, 'mapGenerators');
  const loaded = options.option ? await withGeneratorHost((host) => host.load(file)) : undefined;
  if (Array.isArray(loaded)) throw new ProblemError(loaded);
  const { width, height, topology, options: chosen } = settingsFrom(options, loaded?.options);
  return { width, height, topology, options: chosen, terrainSetRef, generator: { ...packed, version, simHash } };
}

/** The parameters of the preset that a unit set suggests, if its package is the set's own or a built-in. */
async function suggestedBy(shelf: Shelf, units: Awaited<ReturnType<Shelf['open']>>) {
  const suggestion = (units.document as UnitSet).suggestedRulePreset;
  if (!suggestion) return undefined;
  const path =
    suggestion.package === units.manifest.id ? units.manifest.content.rulePresets?.[suggestion.key] : undefined;
  const preset = path
    ? units.source.documents.get(path)
    : (await shelf.open(undefined, 'rulePresets', suggestion)).document;
  return (preset as RulePreset).parameters;
}

/** With no `--rules` or `--terms`, no such preset is laid over the defaults and the unit set's suggestion. */
export async function matchFrom(options: MatchOptions, command: Command): Promise<Match> {
  const shelf = new Shelf();
  const map = options.map === undefined ? undefined : await openMapFile(options.map);
  const terrainName = options.terrain ?? (map && (await setNameFor(map.terrainSet, options.map!, 'noTerrainSet')));
  const terrain = await shelf.open(terrainName, 'terrainSets', base('world'));
  const scenario = map && isScenario(map) ? map : undefined;
  const unitsName = options.units ?? (scenario && (await setNameFor(scenario.unitSet, options.map!, 'noUnitSet')));
  const units = await shelf.open(unitsName, 'unitSets', base('standard'));
  const library = await shelf.open(options.library, 'commandLibraries', base('field_manual'));
  const rules = options.rules && (await shelf.open(options.rules, 'rulePresets', base('classic')));
  const terms = options.terms && (await shelf.open(options.terms, 'termsPresets', base('standard_terms')));
  const set = (options.set ?? []).map(
    ([key, value]) => [key.includes('.') ? key : `generation.${key}`, Number(value)] as const,
  );
  const { values: parameters } = layerParameters({
    suggested: await suggestedBy(shelf, units),
    preset: rules ? (rules.document as RulePreset).parameters : undefined,
    terms: terms ? termsLayer(terms.document as TermsPreset) : undefined,
    player: Object.fromEntries(set),
    scenario: scenario?.parameters,
  });

  const { player: named = [] } = options;
  const isCounted = command.getOptionValueSource('seats') !== 'default';
  const seats = isCounted
    ? options.seats
    : (scenario?.seats.length ?? Math.max(named.length, map?.seatCount ?? options.seats));
  if (scenario && seats !== scenario.seats.length)
    throw failure('MOD-780', say(text.fixedSeats, { seats: scenario.seats.length }));
  if (named.length > seats) throw failure('MOD-780', say(text.tooManyPlayers, { players: named.length, seats }));
  shelf.ais.push((await shelf.plugin(undefined, 'aiPlayers')).packed);
  const players: Player[] = [];
  for (let seat = 0; seat < seats; seat++) players.push(await shelf.player(named[seat], options.fuel));

  const source = map ?? (await recipeOf(shelf, options, `${terrain.manifest.id}:${terrain.item.key}`));
  const content = { unitSet: units.document as UnitSet, terrainSet: terrain.document as TerrainSet, parameters };
  const manual = library.document as CommandLibrary;
  const forces = scenario ? forcesOf(scenario, manual) : { seats: players.map(() => ({ command: manual })) };
  return {
    setup: { ...content, ...forces },
    ...{ map: source, players, ais: shelf.ais, pins: [...shelf.pins.values()] },
    ...(map && { hasLooseContent: true }),
  };
}
