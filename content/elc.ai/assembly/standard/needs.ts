import { Domain, OwnCity, Track } from '@everylastcity/plugin-sdk/assembly/ai';
import { Census } from './counters';
import { overseasPrize } from './landings';
import { Role } from './roles';
import { Area, Prize, Situation } from './situation';

/** Water smaller than this is a lake, unless it is still being explored. */
const SEA_SIZE = 40;
/** How many units one ferry is counted on to clear from a shore. */
const FERRY_LOAD = 4;

/** What the war asks of one city. Each count takes in what other cities are already building. */
export class Needs {
  private readonly land: Area;
  private readonly water: Area;
  private post: Prize | null = null;
  /** On its land mass: the neutral cities, the rivals' cities, and the Integration that ours lack. */
  private neutral: i32 = 0;
  private hostile: i32 = 0;
  private unsettled: i32 = 0;

  constructor(
    private readonly now: Situation,
    private readonly census: Census,
    private readonly own: OwnCity,
  ) {
    const land = now.landAt(own.city.tile);
    this.land = land;
    this.water = now.watersAt(own.city.tile);
    for (let index = 0; index < land.prizes.length; index++) {
      const prize = land.prizes[index];
      if (prize.tile === own.city.tile) this.post = prize;
      if (prize.isHostile) this.hostile++;
      else if (!prize.isOurs) this.neutral++;
    }
    for (let index = 0; index < land.cities.length; index++)
      this.unsettled += 100 - land.cities[index].city.integration;
  }

  private get isOnSea(): bool {
    const water = this.water;
    return water.id >= 0 && (this.now.atlas.sizeOf(water.id) >= SEA_SIZE || water.frontier > 4);
  }

  private get captors(): i32 {
    return this.land.counts[Role.Captor];
  }

  defence(): bool {
    const post = this.post;
    return post !== null && post.resistance > 0 && post.assigned < post.wanted;
  }

  /** A city that must be held anyway frees a better unit by building its own guard. */
  garrison(): bool {
    const post = this.post;
    return post !== null && this.land.counts[Role.Guard] < this.land.cities.length && !this.isGuarded();
  }

  private isGuarded(): bool {
    const pieces = this.now.pieces;
    let held = 0;
    for (let index = 0; index < pieces.length; index++) {
      if (pieces[index].unit.tile !== this.own.city.tile) continue;
      if (pieces[index].role === Role.Guard || ++held > 1) return true;
    }
    return false;
  }

  settlers(): bool {
    const cities = this.land.cities.length;
    const pressure = (this.now.campaign.temperament.levy * cities) / 100;
    const wanted = (3 * this.neutral) / 2 + (this.land.frontier > 0 ? 2 : 0) + (this.hostile > 0 ? 2 + pressure : 0);
    const least = this.land.frontier > 20 ? 1 + (3 * pressure) / 4 : 0;
    return this.land.stranded.length === 0 && this.captors < min(max(least, wanted), 2 + 2 * cities);
  }

  scout(): bool {
    const wanted = this.now.isOn(Track.Atlas) ? 1 + this.land.frontier / 40 : i32(this.land.frontier >= 30);
    return this.land.counts[Role.Scout] < wanted && this.captors >= 2;
  }

  ferry(): bool {
    if (!this.isOnSea) return false;
    const ferries = this.water.counts[Role.Ferry];
    const prize = overseasPrize(this.now, this.own.city.tile, this.water);
    if (!prize && this.water.frontier === 0) return false;
    const isDone = this.neutral + this.hostile === 0 && this.land.frontier < 10;
    if (ferries === 0)
      return (
        isDone ||
        this.land.stranded.length > 0 ||
        (prize !== null && prize.area !== this.land && this.now.board.ownCities.length >= 4)
      );
    return (
      prize !== null &&
      this.waiting() > (FERRY_LOAD * (ferries - 1)) / 2 + 1 &&
      ferries <= this.now.board.ownCities.length / 2
    );
  }

  /** The units that wait on the shores of the city's water. */
  private waiting(): i32 {
    const shores = this.now.atlas.shores;
    let count = 0;
    for (let index = 0; index < shores.length; index++) {
      if (shores[index].water === this.water.id) count += this.now.area(shores[index].land).stranded.length;
    }
    return count;
  }

  administrator(): bool {
    const held = this.land.counts[Role.Administrator];
    return this.unsettled >= (this.now.isOn(Track.Concord) ? 20 + 80 * held : 90 + 180 * held);
  }

  /** A ship to find what lies overseas. */
  pathfinder(): bool {
    const wanted = this.now.isOn(Track.Atlas) ? 3 : 1;
    const isReady = this.now.board.ownCities.length >= 3 || this.land.frontier === 0;
    return this.isOnSea && this.water.frontier > 10 && isReady && this.water.counts[Role.Warship] < wanted;
  }

  airDefence(): bool {
    return this.now.counts[Role.Flak] < this.census.seen[Domain.Air];
  }

  warship(): bool {
    const ferries = this.water.counts[Role.Ferry];
    const seen = this.census.seen[Domain.Sea];
    return this.isOnSea && this.water.counts[Role.Warship] < seen + (seen > 0 ? 1 + ferries / 2 : ferries / 3);
  }

  /** Troops raised here will have to go by ship. */
  landing(): bool {
    return this.isOnSea && this.neutral + this.hostile === 0;
  }

  /** A ship to shell a rival's ports, for each few that can screen it. */
  gunship(): bool {
    const now = this.now;
    let gunships = 0;
    for (let index = 0; index < now.types.length; index++) {
      if (now.campaign.roles[index] === Role.Warship && now.types[index].bombardRange > 0)
        gunships += now.fielded[index];
    }
    if (!this.isOnSea || this.water.counts[Role.Warship] < 2 + 5 * gunships) return false;
    for (let index = 0; index < now.prizes.length; index++) {
      if (now.prizes[index].isHostile && now.atlas.watersOf(now.prizes[index].tile) === this.water.id) return true;
    }
    return false;
  }

  flattop(): bool {
    return (
      this.isOnSea && this.hostile === 0 && this.now.counts[Role.Aircraft] >= 2 + 4 * this.now.counts[Role.Flattop]
    );
  }

  aircraft(): bool {
    return this.now.counts[Role.Aircraft] < this.now.counts[Role.Captor] / 6 + this.census.seen[Domain.Air];
  }

  /** One of a role for each so many captors, where there is a rival to march on. */
  support(role: Role, captorsEach: i32): bool {
    return this.hostile > 0 && this.land.counts[role] < this.captors / captorsEach;
  }

  supplier(): bool {
    const pieces = this.now.pieces;
    let hungry = 0;
    for (let index = 0; index < pieces.length; index++) {
      if (pieces[index].area === this.land && pieces[index].unit.unsupplied && pieces[index].prize) hungry++;
    }
    return this.hostile > 0 && hungry >= 2 + 5 * this.land.counts[Role.Supplier];
  }

  /** More troops are of no use where many already wait for a ship. */
  troops(): bool {
    return this.land.stranded.length < 3 + this.land.cities.length;
  }
}
