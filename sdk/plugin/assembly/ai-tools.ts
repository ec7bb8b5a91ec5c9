// Short forms of what most AI players do.
import {
  Conduct,
  ConductOrder,
  GameInfo,
  Order,
  orders,
  ProduceOrder,
  StackOrder,
  Step,
  StepKind,
  Topology,
  Unit,
  UnitFlags,
  UnitType,
  Verdict,
} from './ai';
import { Grid } from './grid';

export function gridOf(info: GameInfo): Grid {
  return new Grid(info.width, info.height, info.topology !== Topology.Flat, info.topology === Topology.Torus);
}

export function hasFlag(type: UnitType, flag: UnitFlags): bool {
  return (type.unitFlags & flag) !== 0;
}

/** A step with at most one tile. */
export function stepOf(kind: StepKind, tile: i32 = -1, unit: i32 = 0): Step {
  const step = new Step();
  step.kind = kind;
  step.unit = unit;
  if (tile >= 0) {
    step.tiles = new Int32Array(1);
    step.tiles[0] = tile;
  }
  return step;
}

export function giveSteps(unit: Unit, steps: Step[]): Verdict {
  const order = new StackOrder();
  order.unit = unit.id;
  order.steps = steps;
  return orders.submit(Order.stack(order));
}

/** Gives a unit one step, unless it is already on that step: a new order would make it plan its route again. */
export function tell(unit: Unit, kind: StepKind, tile: i32 = -1, other: i32 = 0): Verdict {
  if (unit.steps.length > 0) {
    const step = unit.steps[0];
    const isSameTile = (step.tiles.length > 0 ? step.tiles[0] : -1) === tile;
    if (step.kind === kind && step.unit === other && isSameTile) return Verdict.Accepted;
  }
  return giveSteps(unit, [stepOf(kind, tile, other)]);
}

/** Sets a unit's four Sanctions, unless it already has them. */
export function sanction(unit: Unit, engage: i32, seize: bool, pursue: i32, withdraw: i32): Verdict {
  const held = unit.conduct;
  if (held.engage === engage && held.seize === seize && held.pursue === pursue && held.withdraw === withdraw) {
    return Verdict.Accepted;
  }
  const order = new ConductOrder();
  order.unit = unit.id;
  order.conduct = { engage, seize, pursue, withdraw, role: held.role, stance: held.stance } as Conduct;
  return orders.submit(Order.conduct(order));
}

export function produce(city: i32, unitType: i32): Verdict {
  const order = new ProduceOrder();
  order.city = city;
  order.unitType = unitType;
  return orders.submit(Order.produce(order));
}
