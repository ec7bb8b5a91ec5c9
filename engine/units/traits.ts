import type { Domain, UnitFlag } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';
import type { MovementClass } from '#schemas/world-vocabulary.ts';

export const hasFlag = (unit: Pick<Unit, 'flags'>, flag: UnitFlag): boolean => unit.flags?.[flag] === true;

/** Whether an empty carrier of this kind can load a unit of that kind (US-310). */
export function canCarry(
  carrier: Pick<Unit, 'capacity' | 'carryDomains' | 'carryMaxSlots'>,
  cargo: Pick<Unit, 'domain' | 'slots'>,
): boolean {
  return (
    cargo.slots <= Math.min(carrier.carryMaxSlots, carrier.capacity) && carrier.carryDomains.includes(cargo.domain)
  );
}

/** The movement classes that go with each domain (US-130). */
export const movementClassesOf: Readonly<Record<Domain, readonly MovementClass[]>> = {
  land: ['foot', 'tracked', 'wheeled'],
  sea: ['naval'],
  air: ['air'],
};

/** Each flag that has a parameter, and that parameter (US-390). */
export const flagParameters = [
  ['construct', 'buildables'],
  ['intercept', 'interceptZone'],
  ['supply', 'supplyRadius'],
  ['administer', 'integrationRate'],
  ['bombard', 'bombardRange'],
  ['paradrop', 'dropRange'],
] as const;
