import { Domain, Domains, UnitFlags, UnitType } from '@everylastcity/plugin-sdk/assembly/ai';
import { hasFlag } from '@everylastcity/plugin-sdk/assembly/ai-tools';

/** What a unit type is used for. It follows from stats and flags alone. */
export enum Role {
  Captor,
  Guard,
  Scout,
  Gun,
  Skirmisher,
  Flak,
  Administrator,
  Supplier,
  Engineer,
  Ferry,
  Flattop,
  Warship,
  Aircraft,
  Useless,
}

export const ROLE_COUNT = Role.Useless + 1;

export function isArmed(type: UnitType): bool {
  return type.atkLand + type.atkSea + type.atkAir > 0 && !hasFlag(type, UnitFlags.ReactiveOnly);
}

export function isMobile(type: UnitType): bool {
  return type.move > 0 && !hasFlag(type, UnitFlags.GarrisonOnly);
}

export function attackOn(type: UnitType, domain: Domain): i32 {
  return domain === Domain.Land ? type.atkLand : domain === Domain.Sea ? type.atkSea : type.atkAir;
}

function landRole(type: UnitType): Role {
  if (hasFlag(type, UnitFlags.Capture) && type.atkLand > 0 && type.move > 0) return Role.Captor;
  if (hasFlag(type, UnitFlags.Administer)) return Role.Administrator;
  if (hasFlag(type, UnitFlags.Intercept)) return Role.Flak;
  if (!isMobile(type)) return Role.Guard;
  if (hasFlag(type, UnitFlags.Bombard) && isArmed(type)) return Role.Gun;
  if (hasFlag(type, UnitFlags.Supply)) return Role.Supplier;
  if (hasFlag(type, UnitFlags.Construct)) return Role.Engineer;
  if (type.move + type.vision >= 6 && type.atkLand <= 2 * type.def) return Role.Scout;
  return isArmed(type) && type.atkLand >= type.def ? Role.Skirmisher : Role.Guard;
}

export function roleOf(type: UnitType): Role {
  if (type.domain === Domain.Land) return landRole(type);
  if (!isMobile(type)) return hasFlag(type, UnitFlags.Intercept) ? Role.Flak : Role.Useless;
  if (type.domain === Domain.Air) return Role.Aircraft;
  if (type.carryDomains & Domains.Land) return Role.Ferry;
  return type.carryDomains & Domains.Air && !isArmed(type) ? Role.Flattop : Role.Warship;
}
