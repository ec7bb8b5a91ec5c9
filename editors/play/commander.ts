import { stepsLeft, type Aim, type Intent } from '#authoring/play/aim.ts';
import { needingOrders } from '#engine/game/seat/view.ts';
import type { Order, UnitRecord } from '#engine/game/state.ts';
import type { Step } from '#schemas/orders.ts';
import type { Sitting } from './sitting.ts';

/** A tile, and those of the seat's own units there that orders go to. With none, it is the city or the ground. */
export interface Selection {
  readonly tile: number;
  readonly units: readonly number[];
}

/** What the player has selected, and the orders that pointing gives. */
export class Commander {
  selection: Selection | undefined;
  intent: Intent = 'auto';
  /** What the tile under the pointer would order. */
  aim: Aim | undefined;
  /** The way that the first selected unit means to go. */
  route: Aim['route'] = [];
  /** For each change of stacks or production in this turn, the orders that take it back. */
  #undoings: Order[][] = [];
  #hovered: { tile: number; isAdded: boolean } | undefined;
  #isAiming = false;

  constructor(private readonly sitting: Sitting) {}

  get units(): UnitRecord[] {
    return (this.selection?.units ?? []).flatMap(
      (id) => this.sitting.sight.own.units.find((unit) => unit.id === id) ?? [],
    );
  }

  get canUndo(): boolean {
    return this.#undoings.length > 0;
  }

  /** Idle cities, then units that wait. */
  get waiting(): Selection[] {
    const { cities, units } = needingOrders(this.sitting.sight.own);
    return [
      ...cities.map(({ tile }) => ({ tile, units: [] })),
      ...units.map(({ id, tile }) => ({ tile, units: [id] })),
    ];
  }

  beginTurn(): void {
    this.#undoings = [];
    const [first] = this.sitting.isWatched ? [] : this.waiting;
    if (first) this.goTo(first);
    else this.refresh();
  }

  /** Keeps the selection with its units, which may have moved or died. */
  refresh(): void {
    const { selection, units } = this;
    const [first] = units;
    const together = units.filter(({ tile }) => tile === first?.tile).map(({ id }) => id);
    this.select(first ? { tile: first.tile, units: together } : selection?.units.length ? undefined : selection);
  }

  select(selection: Selection | undefined): void {
    this.selection = selection;
    this.intent = 'auto';
    this.aim = this.#hovered = undefined;
    this.route = [];
    this.sitting.changed();
    void this.#trace();
  }

  goTo(selection: Selection): void {
    this.select(selection);
    this.sitting.cues?.reveal(selection.tile);
  }

  /** Goes to what needs orders next, or with -1 to the one before. */
  next(way: 1 | -1 = 1): void {
    const { waiting, selection } = this;
    const at = waiting.findIndex(({ tile, units }) => tile === selection?.tile && units[0] === selection.units[0]);
    const found = waiting.at(at < 0 ? Math.min(0, way) : (at + way) % waiting.length);
    if (found) this.goTo(found);
  }

  setIntent(intent: Intent): void {
    this.intent = intent;
    this.sitting.cues?.point();
    this.sitting.changed();
    if (this.#hovered) this.hover({ ...this.#hovered });
  }

  hover(at: { tile: number; isAdded: boolean } | undefined): void {
    this.#hovered = at;
    void this.#takeAim();
  }

  /** A click selects what is the seat's own, and elsewhere orders the selected units. `isOrder` always orders. */
  async click(tile: number, { isOrder = false, isAdded = false } = {}): Promise<void> {
    if (this.wouldOrder(tile, isOrder || isAdded)) return this.#order(tile, isAdded);
    if (isOrder) return;
    const { sitting } = this;
    const owner =
      sitting.sight.pieces.find((piece) => piece.tile === tile)?.seat ?? sitting.sight.towns.get(tile)?.owner;
    const isOthers = owner !== undefined && owner >= 0 && owner !== sitting.sight.own.seat;
    if (isOthers && sitting.isWatched && sitting.sight.vantage.lifted) await sitting.watchFrom({ seat: owner });
    const choices = this.#ownAt(tile);
    const at = choices.findIndex(({ units }) => this.selection?.tile === tile && units[0] === this.selection.units[0]);
    sitting.cues?.sound('select');
    this.select(choices[(at + 1) % choices.length] ?? { tile, units: [] });
  }

  /** Gives a step that needs no tile. A construction waits for the end of the way; any other replaces the stack. */
  give(step: Step, units: readonly UnitRecord[]): Promise<void> {
    const before = (unit: UnitRecord) =>
      step.kind === 'build' ? stepsLeft(unit).filter(({ kind }) => kind === 'march' || kind === 'build') : [];
    return this.send(units.map((unit) => ({ kind: 'stack', unit: unit.id, steps: [...before(unit), step] })));
  }

  restack(stepsOf: (unit: UnitRecord) => readonly Step[]): Promise<void> {
    return this.send(this.units.map((unit) => ({ kind: 'stack', unit: unit.id, steps: stepsOf(unit) })));
  }

  async send(orders: readonly Order[]): Promise<void> {
    const before = this.sitting.sight.own;
    const undoing = orders.flatMap((order): Order[] => {
      if (order.kind === 'stack' || order.kind === 'disband') {
        const unit = before.units.find(({ id }) => id === order.unit)!;
        return [{ kind: 'stack', unit: unit.id, steps: stepsLeft(unit) }];
      }
      if (order.kind !== 'produce' && order.kind !== 'upgrade') return [];
      const { tile: city, production, upgrading } = before.cities.find(({ tile }) => tile === order.city)!;
      const { template, ...work } = production ?? { type: null, template: undefined };
      return [{ kind: 'produce', city, ...work }, ...(upgrading ? [{ kind: 'upgrade', city } as const] : [])];
    });
    if ((await this.sitting.submit(orders)) && undoing.length > 0) this.#undoings.push(undoing);
    this.refresh();
  }

  async undo(): Promise<void> {
    await this.sitting.submit(this.#undoings.pop() ?? []);
    this.refresh();
  }

  #ownAt(tile: number): Selection[] {
    const { units, cities } = this.sitting.sight.own;
    const stack = units
      .filter((unit) => unit.tile === tile && unit.carrier === 0)
      .map(({ id }) => ({ tile, units: [id] }));
    return cities.some((city) => city.tile === tile) ? [{ tile, units: [] }, ...stack] : stack;
  }

  wouldOrder(tile: number, isMeant: boolean): boolean {
    if (!this.sitting.canOrder || !this.selection?.units.length) return false;
    return isMeant || this.intent !== 'auto' || this.#ownAt(tile).length === 0;
  }

  async #order(tile: number, isAdded: boolean): Promise<void> {
    const { sitting, intent, units } = this;
    const aims = await Promise.all(units.map(({ id }) => sitting.table.aim(id, tile, intent, isAdded)));
    const orders = units.flatMap(({ id }, at): Order[] => {
      const aim = aims[at];
      return aim && !aim.refusal ? [{ kind: 'stack', unit: id, steps: aim.steps }] : [];
    });
    const refusal = aims.find((aim) => aim?.refusal)?.refusal;
    if (refusal) {
      sitting.cues?.sound('refuse');
      sitting.cues?.notify({ kind: 'warning', message: refusal, rule: 'TM-250' });
    }
    if (orders.length === 0) return;
    await this.send(orders);
    if (isAdded) this.setIntent(intent);
  }

  async #trace(): Promise<void> {
    const { selection } = this;
    if (selection?.units[0] === undefined) return;
    const route = await this.sitting.table.route(selection.units[0]);
    if (selection !== this.selection) return;
    this.route = route;
    this.sitting.changed();
  }

  /** One question is out at a time, and the tiles that the pointer crossed meanwhile are passed over. */
  async #takeAim(): Promise<void> {
    if (this.#isAiming) return;
    this.#isAiming = true;
    try {
      for (let asked, isStale = true; isStale; isStale = asked !== this.#hovered) {
        asked = this.#hovered;
        const aim =
          asked && this.wouldOrder(asked.tile, asked.isAdded)
            ? await this.sitting.table.aim(this.selection!.units[0]!, asked.tile, this.intent, asked.isAdded)
            : undefined;
        const shown = this.#hovered && aim;
        if (shown === this.aim) continue;
        this.aim = shown;
        this.sitting.changed();
      }
    } finally {
      this.#isAiming = false;
    }
  }
}
