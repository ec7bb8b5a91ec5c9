import { Grid, OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { randomBelow, randomBetween } from '@everylastcity/plugin-sdk/assembly/random';
import { City, CityClass, GeneratedMap, Request } from '@everylastcity/plugin-sdk/assembly/worldgen';

/** The rules judge a start by what lies within this many tiles of it. */
const NEAR: i32 = 12;
const REGIONS: i32 = 5;
const beginnings = ['Ash', 'Bel', 'Cor', 'Dun', 'El', 'Fen', 'Gar', 'Hal', 'Kin', 'Lor', 'Mar', 'Nor', 'Ost', 'Wen'];
const endings = ['bury', 'by', 'dale', 'ford', 'gate', 'ham', 'holm', 'mere', 'stead', 'ton', 'wick', 'worth'];

export class Settler {
  private crowded: Uint8Array;

  constructor(
    private request: Request,
    private grid: Grid,
    private map: GeneratedMap,
  ) {
    this.crowded = new Uint8Array(grid.size);
  }

  private keepClear(centre: i32, radius: i32): void {
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const tile = this.grid.step(centre, dx, dy);
        if (tile !== OFF_MAP) this.crowded[tile] = 1;
      }
    }
  }

  /** Founds a city where there is free land, and levels ground that could not hold one. */
  private found(tile: i32, cityClass: CityClass): bool {
    const terrains = this.request.terrainSet.terrains;
    if (tile === OFF_MAP || this.crowded[tile] || terrains[this.map.terrain[tile]].depth > 0) return false;
    for (let index = 0; !terrains[this.map.terrain[tile]].holdsCity; index++) this.map.terrain[tile] = u8(index);
    const city = new City();
    city.tile = tile;
    city.name = beginnings[randomBelow(beginnings.length)] + endings[randomBelow(endings.length)];
    city.cityClass = cityClass;
    city.industry = 1;
    city.population = cityClass === CityClass.Town ? 5 : 15;
    this.map.cities.push(city);
    this.keepClear(tile, this.request.setupParams.minCitySpacing - 1);
    return true;
  }

  private foundNear(start: i32): i32 {
    for (let tries = 0; tries < 400; tries++) {
      const radius = min(NEAR, 4 + tries / 20);
      const tile = this.grid.step(start, randomBetween(-radius, radius), randomBetween(-radius, radius));
      if (this.found(tile, CityClass.Town)) return tile;
    }
    return OFF_MAP;
  }

  /** A city on the shore south of a start lets its ships reach the other islands (GR-1620). */
  private foundPort(start: i32): void {
    for (let dy = 1; dy < this.grid.height; dy++) {
      const tile = this.grid.step(start, 0, dy);
      if (tile === OFF_MAP) return;
      if (this.request.terrainSet.terrains[this.map.terrain[tile]].depth === 0) continue;
      this.found(this.grid.step(tile, 0, -1), CityClass.Town);
      return;
    }
  }

  /** Five Regions from west to east. The capital of each is a Landmark, and belongs to no seat. */
  private drawRegions(held: i32[]): void {
    const cities = this.map.cities;
    const order = new Int64Array(cities.length);
    for (let index = 0; index < cities.length; index++)
      order[index] = (i64(this.grid.xOf(cities[index].tile)) << 32) + index;
    order.sort();
    for (let rank = 0; rank < cities.length; rank++) {
      const city = cities[i32(order[rank])];
      city.region = (rank * REGIONS) / cities.length;
      if (city.region < this.map.regions.length || held.includes(city.tile)) continue;
      city.landmark = true;
      this.map.regions.push({ name: `${city.name} March`, capital: city.tile });
    }
  }

  /** Every seat gets the same number of cities near it. The rest go where they favour nobody. */
  settle(starts: i32[]): bool {
    const grid = this.grid;
    for (let seat = 0; seat < starts.length; seat++) {
      if (!this.found(starts[seat], CityClass.City)) return false;
      this.map.starts.push(new Int32Array(this.request.startCities).fill(starts[seat]));
    }
    const held = starts.slice();
    for (let round = 1; round < this.request.startCities + 4; round++) {
      for (let seat = 0; seat < starts.length; seat++) {
        const tile = this.foundNear(starts[seat]);
        if (tile === OFF_MAP) return false;
        if (round >= this.request.startCities) continue;
        this.map.starts[seat][round] = tile;
        held.push(tile);
      }
    }
    for (let seat = 0; seat < starts.length; seat++) this.foundPort(starts[seat]);
    for (let seat = 0; seat < starts.length; seat++) this.keepClear(starts[seat], NEAR);
    const tries = (grid.size * this.request.setupParams.cityDensity) / 1000;
    for (let count = 0; count < tries; count++) this.found(randomBelow(grid.size), CityClass.Town);
    this.drawRegions(held);
    return true;
  }
}
