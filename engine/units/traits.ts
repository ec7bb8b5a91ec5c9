import type { UnitFlag } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';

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

/** The size of a Formation whose leader has no `commandRating` (CM-850). */
export const defaultCommandSpan = 8;

export const commandSpanOf = (unit: Pick<Unit, 'capabilities'>): number =>
  unit.capabilities?.commandRating ?? defaultCommandSpan;

/** What a message calls a unit or a terrain, even in a draft that has not named it yet. */
export const titleOf = ({ name, id }: { readonly name: string; readonly id: string }): string => name || id || '?';
