import { Domain, UnitFlags, UnitType } from '@everylastcity/plugin-sdk/assembly/ai';
import { hasFlag } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { attackOn, Role } from './roles';
import { Situation } from './situation';

/** What one sighting adds to its type's count. The count loses a sixteenth each turn, so it settles at 16 times this. */
const SIGHTING = 64;
const ONE_UNIT = 16 * SIGHTING;
/** No unit is counted on to destroy more than this many others, in thousandths. */
const MOST_KILLS = 4000;
/** How many volleys a gun is counted on to fire, and how many turns of upkeep a unit to need. */
const VOLLEYS = 5;
const SERVICE_TURNS = 12;

/** What the enemy has been fielding, and so what is worth building against it. */
export class Census {
  private readonly kinds: UnitType[] = [];
  private readonly weights: i32[] = [];
  private total: i32 = 0;
  /** About how many of its units of each domain are in sight in a usual turn, rounded up. */
  readonly seen: StaticArray<i32> = new StaticArray<i32>(3);

  constructor(now: Situation) {
    const met = now.campaign.recollection.met;
    const sightings = now.board.sightings;
    for (let index = 0; index < sightings.length; index++) {
      if (sightings[index].turn === now.board.turn) met[sightings[index].unitType] += SIGHTING;
    }
    let supposed = 0;
    for (let index = 0; index < met.length; index++) {
      const type = now.types[index];
      const role = now.campaign.roles[index];
      met[index] -= (met[index] + 15) >> 4;
      this.seen[type.domain] += met[index];
      // Until it shows something else, an enemy is supposed to have what any seat starts with.
      const isUsual = type.minIndustry === 1 && (role === Role.Captor || role === Role.Ferry) && supposed++ < 8;
      const weight = met[index] + (isUsual ? ONE_UNIT / 4 : 0);
      if (weight === 0) continue;
      this.kinds.push(type);
      this.weights.push(weight);
      this.total += weight;
    }
    for (let domain = 0; domain < 3; domain++) this.seen[domain] = (this.seen[domain] + ONE_UNIT - 16) / ONE_UNIT;
  }

  /** The thousandths of an enemy that a unit can expect to destroy by attacking, in its whole life. */
  private kills(type: UnitType, enemy: UnitType): i32 {
    const attack = 4 * attackOn(type, enemy.domain);
    const defence = enemy.def * (enemy.domain === Domain.Land ? 5 : 4);
    if (hasFlag(type, UnitFlags.Bombard))
      return (1000 * VOLLEYS * type.strikeRun * attack) / (attack + defence) / enemy.hits;
    const flak = type.domain === Domain.Air ? (2000 * enemy.flak) / (enemy.flak + type.def) : 0;
    const kills = (max(0, 1000 * type.hits - flak) * attack) / defence / enemy.hits;
    return hasFlag(type, UnitFlags.Expendable) ? min(1000, kills) : kills;
  }

  /** The thousandths of an enemy that it costs the enemy to destroy a unit. */
  private toll(type: UnitType, enemy: UnitType): i32 {
    const attack = attackOn(enemy, type.domain);
    return attack === 0 ? 1000 : (1000 * type.hits * type.def) / attack / enemy.hits;
  }

  /** The enemy's Works that a unit is expected to account for, in ‰ of what it costs. */
  worth(type: UnitType, price: i32, defensive: bool): i32 {
    let sum: i64 = 0;
    for (let index = 0; index < this.kinds.length; index++) {
      const enemy = this.kinds[index];
      const toll = min(MOST_KILLS, this.toll(type, enemy));
      const kills = defensive ? toll : (3 * min(MOST_KILLS, this.kills(type, enemy)) + toll) / 4;
      sum += i64(this.weights[index]) * kills * enemy.cost;
    }
    return i32(sum / max(1, this.total) / (price / 1000 + SERVICE_TURNS * type.upkeep + 1)) + 1;
  }
}
