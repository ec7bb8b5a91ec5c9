import { observe, startMetered } from '#tests/support/run-metered.ts';
import { fromText } from './probe-tools.ts';

/** Meters and runs each module, with plenty of fuel and then with half of what it used. */
export default (modules: string[]) =>
  modules.map(fromText).map((bytes) => {
    const run = (fuel: number) => {
      const { exports, used } = startMetered(bytes, fuel);
      return { ...observe(exports), fuel: used() };
    };
    const whole = run(1e12);
    return [whole, run(Math.max(10, whole.fuel >> 1))];
  });
