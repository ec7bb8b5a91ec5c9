import { OFF_MAP } from '@everylastcity/plugin-sdk/assembly/grid';
import { Layer } from '../base/layer';
import { NEAR, World } from '../base/world';

const SIDE = 2 * NEAR + 3;
const MIDDLE = (SIDE * SIDE) / 2;

/** The land that can be reached on foot from a start within `NEAR` steps (GR-1590), nearest first. */
export class Walk {
  readonly tiles: Layer<i32> = Layer.of<i32>(SIDE * SIDE);
  count: i32 = 0;
  private readonly cells: Layer<i16> = Layer.of<i16>(SIDE * SIDE);
  /** By cell of a square around the start: the steps to it, plus one. */
  private readonly steps: Layer<u8> = Layer.of<u8>(SIDE * SIDE);

  constructor(private readonly world: World) {}

  stepsTo(index: i32): i32 {
    return this.steps[this.cells[index]] - 1;
  }

  /** Tiles of height `sea` or more are land. */
  from(start: i32, sea: i32): void {
    const grid = this.world.grid;
    const steps = this.steps;
    const left = grid.xOf(start) - NEAR - 1;
    const top = grid.yOf(start) - NEAR - 1;
    steps.clear(SIDE * SIDE);
    steps[MIDDLE] = 1;
    this.cells[0] = MIDDLE;
    this.tiles[0] = start;
    let count = 1;
    for (let index = 0; index < count && this.stepsTo(index) < NEAR; index++) {
      const cell = this.cells[index];
      for (let row = cell - SIDE; row <= cell + SIDE; row += SIDE) {
        for (let next = row - 1; next <= row + 1; next++) {
          if (steps[next] !== 0) continue;
          steps[next] = steps[cell] + 1;
          const tile = grid.tileAt(left + (next % SIDE), top + next / SIDE);
          if (tile === OFF_MAP || this.world.height[tile] < sea) continue;
          this.cells[count] = next;
          this.tiles[count++] = tile;
        }
      }
    }
    this.count = count;
  }
}
