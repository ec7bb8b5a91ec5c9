/** An AI's half of its worker: one instance, its seat's view, the order checks and a copy of its stream. */
import { fightOf, maxConditionLevel, type Combatant } from '#engine/combat/fight.ts';
import { oddsOf } from '#engine/combat/odds.ts';
import { buildFault, priceOf } from '#engine/game/economy/sites.ts';
import { checkOrder, type OrderBoard } from '#engine/game/seat/check-order.ts';
import { NONE, type GameResult, type Order } from '#engine/game/state.ts';
import type { Stream } from '#engine/random/stream.ts';
import { MAX_MEMORY_MIB } from '#schemas/ai-players.ts';
import type { Problem } from '#schemas/problem.ts';
import type { Unit } from '#schemas/unit.ts';
import { aiWorld, type OrdersApi, type ViewApi } from '#schemas/wit/generated/ai.ts';
import type * as wit from '#schemas/wit/generated/ai.ts';
import { cityTraits } from '#schemas/world-vocabulary.ts';
import type { CompiledPlugin } from '../compile.ts';
import { PluginFault } from '../fault.ts';
import { PluginInstance } from '../instance.ts';
import type { LogLine } from '../log.ts';
import { flagsOf, type GameBriefing, type TurnBriefing } from './briefing.ts';
import { boardToPlugin, orderFromPlugin, victoryToPlugin, type Glossary } from './translate.ts';

/** What the host's own work costs, in fuel, beyond the bytes that cross. */
const hostPrices = { record: 200, order: 2000, prediction: 20_000, unitType: 50 } as const;

/** A seat can give each of its units and cities this many orders in a turn, and a few more besides. */
const ORDERS_EACH = 8;
const SPARE_ORDERS = 64;

export interface Opening extends GameBriefing {
  readonly plugin: CompiledPlugin;
  readonly optionsJson: string;
  /** For starting, and for each turn. */
  readonly fuel: number;
  readonly memory?: Uint8Array;
}

interface Spent {
  readonly fuel: number;
  readonly log: readonly LogLine[];
  /** Since the instance began. */
  readonly profile: readonly (readonly [name: string, fuel: number])[];
}

export type AiTurn = Spent &
  (
    | {
        readonly orders: readonly Order[];
        readonly rejected: number;
        readonly memory: Uint8Array;
        readonly stream: Stream;
      }
    | { readonly fault: Problem }
  );

interface OpenTurn {
  readonly briefing: TurnBriefing;
  readonly board: OrderBoard;
  readonly orders: Order[];
  rejected: number;
}

export class AiSession implements ViewApi, OrdersApi {
  private readonly instance: PluginInstance<NonNullable<typeof aiWorld.api>>;
  private readonly stream: Stream = [0, 0, 0, 0];
  private readonly glossary: Glossary & { sites: Map<number, NonNullable<ReturnType<Glossary['sites']['get']>>> };
  private readonly typeIds: readonly string[];
  private isStarted = false;
  private open: OpenTurn | undefined;

  constructor(private readonly opening: Opening) {
    this.typeIds = opening.units.map(({ id }) => id);
    this.glossary = { types: new Map(this.typeIds.map((id, index) => [id, index])), sites: new Map() };
    this.instance = new PluginInstance(opening.plugin, aiWorld, this.stream, { view: this, orders: this });
  }

  /** Draws made while starting are given back, so that a resumed game draws what an unbroken one does. */
  play(briefing: TurnBriefing, from: Stream): AiTurn {
    const { instance, opening } = this;
    const { player } = instance.exports;
    const spent = () => ({ fuel: instance.fuelUsed, log: instance.log.lines, profile: instance.profile() });
    try {
      if (!this.isStarted) this.start(from);
      this.stream.splice(0, 4, ...from);
      instance.refuel(opening.fuel);
      const turn = (this.open = this.openTurn(briefing));
      player.prepareOrders();
      this.open = undefined;
      const memory = player.serialize();
      if (memory.length > MAX_MEMORY_MIB * 2 ** 20) throw new PluginFault('oversized', { max: MAX_MEMORY_MIB });
      return { orders: turn.orders, rejected: turn.rejected, memory, stream: [...this.stream], ...spent() };
    } catch (thrown) {
      if (thrown instanceof PluginFault) return { fault: thrown.problem, ...spent() };
      throw thrown;
    }
  }

  /** Gives what the plugin logs. Nothing that it does now can change the game, so a fault goes no further. */
  finish(result: GameResult): readonly LogLine[] {
    const { instance } = this;
    instance.refuel(this.opening.fuel);
    try {
      instance.exports.player.gameOver(result);
    } catch (thrown) {
      if (!(thrown instanceof PluginFault)) throw thrown;
    }
    return instance.log.lines;
  }

  private start(from: Stream): void {
    const { optionsJson, info, memory, fuel } = this.opening;
    const { player } = this.instance.exports;
    this.stream.splice(0, 4, ...from);
    this.instance.refuel(fuel);
    player.create(optionsJson);
    player.startGame(info);
    if (memory) player.restore(memory);
    this.isStarted = true;
  }

  private definition(type: string): Unit | undefined {
    return this.opening.units[this.glossary.types.get(type) ?? NONE];
  }

  private openTurn(briefing: TurnBriefing): OpenTurn {
    const { view } = briefing;
    const { width, height } = this.opening.info;
    for (const site of briefing.sites) {
      const traits = flagsOf(cityTraits.names, (trait) => site.traits.includes(trait));
      this.glossary.sites.set(site.tile, { ...site, traits });
    }
    const types = new Map<number, string>();
    for (const { id, type } of view.units) types.set(id, type);
    const sites = new Map(view.cities.map(({ tile, site }) => [tile, site]));
    const board: OrderBoard = {
      isOpen: view.isOpen,
      tileCount: width * height,
      industryCap: view.industryCap,
      command: view.command,
      definition: (type) => this.definition(type),
      unit: (id) => this.definition(types.get(id) ?? ''),
      site: (tile) => sites.get(tile),
    };
    return { briefing, board, orders: [], rejected: 0 };
  }

  private get turn(): OpenTurn {
    if (!this.open) throw new PluginFault('outOfTurn');
    return this.open;
  }

  readBoard(): wit.Board {
    const { view } = this.turn.briefing;
    this.instance.charge(
      hostPrices.record * (view.units.length + view.cities.length + view.reports.length + view.sightings.length),
    );
    return boardToPlugin(this.glossary, view);
  }

  readChart(): wit.Chart {
    return this.turn.briefing.chart;
  }

  readSight(): Int32Array {
    return this.turn.briefing.inSight;
  }

  readVictory(): wit.VictoryBoard {
    const { victory, view } = this.turn.briefing;
    this.instance.charge(hostPrices.record * (victory.tracks.length + victory.seats.length));
    return victoryToPlugin(victory, view.seat);
  }

  buildOptions(city: number): wit.BuildOption[] {
    const { units } = this.opening;
    const site = this.turn.board.site(city);
    this.instance.charge(hostPrices.unitType * units.length);
    const options: wit.BuildOption[] = [];
    units.forEach((unit, unitType) => {
      if (site && !buildFault(unit, site)) options.push({ unitType, price: priceOf(unit, site) });
    });
    return options;
  }

  private combatant({ unitType, ...condition }: wit.Combatant): Combatant | undefined {
    const unit = this.opening.units[unitType];
    const isLevel = (level: number) => level >= 0 && level <= maxConditionLevel;
    return unit && isLevel(condition.veterancy) && isLevel(condition.disorder) ? { unit, ...condition } : undefined;
  }

  predict(attacker: wit.Combatant, defender: wit.Combatant, defence: number): wit.Odds {
    this.instance.charge(hostPrices.prediction);
    const [first, second] = [this.combatant(attacker), this.combatant(defender)];
    const fight = first && second && fightOf(first, second, { terrain: { defence, view: 0 } });
    return fight ? oddsOf(fight) : { win: 0, loss: 0, attackerLost: 0, defenderLost: 0 };
  }

  submit(given: wit.Order): wit.Verdict {
    const { turn } = this;
    const { units, cities } = turn.briefing.view;
    this.instance.charge(hostPrices.order);
    const order = orderFromPlugin(given, this.typeIds);
    const isFull = turn.orders.length >= SPARE_ORDERS + ORDERS_EACH * (units.length + cities.length);
    const isUnknown = given.tag === 'produce' && given.value.unitType !== NONE && !this.typeIds[given.value.unitType];
    const fault = isFull ? 'tooMany' : isUnknown ? 'unknownType' : checkOrder(turn.board, order)?.code;
    if (fault) turn.rejected++;
    else turn.orders.push(order);
    return fault ?? 'accepted';
  }
}
