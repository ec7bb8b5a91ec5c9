import {
  Board,
  City,
  Domain,
  GameInfo,
  OwnCity,
  Track,
  Unit,
  UnitType,
  VictoryBoard,
} from '@everylastcity/plugin-sdk/assembly/ai';
import { Grid } from '@everylastcity/plugin-sdk/assembly/grid';
import { fuel } from '@everylastcity/plugin-sdk/assembly/host';
import { Atlas } from './atlas';
import { Errand, Recollection } from './recollection';
import { Role, ROLE_COUNT } from './roles';
import { Temperament } from './temperament';

/** One of our units, in this turn's plans. */
export class Piece {
  cargo: Piece[] = [];
  /** The city that it is going for, or defending. */
  prize: Prize | null = null;
  /** It has its orders for this turn. */
  isBusy: bool = false;
  /** Pieces choose their prizes in this order, so that the nearest get first pick. */
  nearest: i32 = 0;

  constructor(
    public readonly unit: Unit,
    public readonly type: UnitType,
    public readonly role: Role,
    /** The land mass that it stands on or, for a ship, the water that it sails. */
    public readonly area: Area,
    public readonly errand: Errand,
  ) {}

  /** Hits × attack. Against hits × defence, it tells who outlasts whom. */
  get punch(): i32 {
    return this.unit.hits * this.type.atkLand;
  }
}

/** A place to send land units to: a city to take, one of ours to hold, or land to explore. */
export class Prize {
  city: City | null = null;
  isOurs: bool = false;
  isHostile: bool = false;
  /** It needs a unit with `garrison`. */
  isRestless: bool = false;
  value: i32 = 0;
  /** The defence that it has, or the attack that threatens it. */
  resistance: i32 = 0;
  isManned: bool = false;
  wanted: i32 = 0;
  assigned: i32 = 0;
  /** The part of `assigned` that can strike in this turn. */
  gathered: i32 = 0;

  constructor(
    public readonly tile: i32,
    public readonly area: Area,
  ) {}
}

/** A land mass or a body of water. */
export class Area {
  /** How many of its tiles border the unknown, and the lowest of them. */
  frontier: i32 = 0;
  frontierTile: i32 = -1;
  explorers: i32 = 0;
  cities: OwnCity[] = [];
  prizes: Prize[] = [];
  /** The prize that it is as a whole, while it is unexplored and has no other. */
  wilderness: Prize | null = null;
  /** Land units with nothing to do here, which wait for a ship. */
  stranded: Piece[] = [];
  /** How many units of each role are here, or being built here. */
  readonly counts: StaticArray<i32> = new StaticArray<i32>(ROLE_COUNT);

  constructor(public readonly id: i32) {}
}

/**
 * The per cent of a turn's fuel that each stage leaves for the later ones. A stage that gets down to it stops, and the
 * units that it has not reached keep the orders that they had.
 */
export enum Reserve {
  Prizes = 78,
  Sorting = 70,
  Choosing = 62,
  Army = 53,
  Support = 48,
  Fleets = 43,
  Ferries = 36,
  Economy = 26,
}

/** What lasts for a game. */
export class Campaign {
  constructor(
    public readonly info: GameInfo,
    public readonly roles: Role[],
    public readonly atlas: Atlas,
    public readonly recollection: Recollection,
    public readonly temperament: Temperament,
  ) {}
}

/** One turn's picture of the war. */
export class Situation {
  readonly grid: Grid;
  readonly atlas: Atlas;
  readonly types: UnitType[];
  readonly pieces: Piece[] = [];
  readonly prizes: Prize[] = [];
  /** The Regions whose capitals are ours. */
  readonly capitalsHeld: i32[] = [];
  readonly counts: StaticArray<i32> = new StaticArray<i32>(ROLE_COUNT);
  /** How many units of each type it has, or is building. */
  readonly fielded: StaticArray<i32>;
  private readonly tank: u64 = fuel.remaining();
  private readonly areas: Map<i32, Area> = new Map();

  constructor(
    public readonly campaign: Campaign,
    public readonly board: Board,
    public readonly victory: VictoryBoard,
  ) {
    this.atlas = campaign.atlas;
    this.grid = campaign.atlas.grid;
    this.types = campaign.info.unitTypes;
    this.fielded = new StaticArray<i32>(campaign.info.unitTypes.length);
    this.surveyFrontier();
    this.muster();
  }

  hasFuel(reserve: Reserve): bool {
    return 100 * fuel.remaining() > this.tank * reserve;
  }

  area(id: i32): Area {
    if (!this.areas.has(id)) this.areas.set(id, new Area(id));
    return this.areas.get(id);
  }

  landAt(tile: i32): Area {
    return this.area(this.atlas.areaOf(tile));
  }

  /** An inland city gets an area of no tiles, whose id is -1. */
  watersAt(tile: i32): Area {
    return this.area(this.atlas.watersOf(tile));
  }

  isOn(track: Track): bool {
    for (let index = 0; index < this.victory.tracks.length; index++) {
      if (this.victory.tracks[index].track === track) return true;
    }
    return false;
  }

  /** Counts a unit that exists, or is being built, on a tile. */
  count(unitType: i32, tile: i32): Area {
    const area = this.types[unitType].domain === Domain.Sea ? this.watersAt(tile) : this.landAt(tile);
    const role = this.campaign.roles[unitType];
    area.counts[role]++;
    this.counts[role]++;
    this.fielded[unitType]++;
    return area;
  }

  private surveyFrontier(): void {
    const frontier = this.atlas.frontier;
    let area = this.area(-1);
    for (let index = 0; index < frontier.length; index++) {
      const tile = unchecked(frontier[index]);
      const id = this.atlas.areaOf(tile);
      if (id !== area.id) area = this.area(id);
      if (area.frontier++ === 0 || tile < area.frontierTile) area.frontierTile = tile;
    }
  }

  private muster(): void {
    const units = this.board.units;
    const before = this.campaign.recollection.errands;
    const errands = new Map<i32, Errand>();
    const carriers = new Map<i32, Piece>();
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      const type = this.types[unit.unitType];
      const errand = before.has(unit.id) ? before.get(unit.id) : new Errand();
      const piece = new Piece(
        unit,
        type,
        this.campaign.roles[unit.unitType],
        this.count(unit.unitType, unit.tile),
        errand,
      );
      errands.set(unit.id, errand);
      this.pieces.push(piece);
      if (type.capacity > 0) carriers.set(unit.id, piece);
    }
    this.campaign.recollection.errands = errands;
    for (let index = 0; index < units.length; index++) {
      if (units[index].carrier !== 0) carriers.get(units[index].carrier).cargo.push(this.pieces[index]);
    }
    const cities = this.board.ownCities;
    for (let index = 0; index < cities.length; index++) {
      const own = cities[index];
      this.landAt(own.city.tile).cities.push(own);
      if (own.city.isRegionCapital) this.capitalsHeld.push(own.city.region);
      if (own.building >= 0 && !own.upgrading) this.count(own.building, own.city.tile);
    }
  }
}
