import { unavailable } from './refusals.ts';

/** Runs costly jobs one at a time, so that they cannot starve all else, and refuses those that would wait too long. */
export function createQueue(mostWaiting: number) {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  return async <Result>(job: () => Promise<Result>): Promise<Result> => {
    if (waiting >= mostWaiting) throw unavailable();
    waiting++;
    const result = last.then(job).finally(() => waiting--);
    last = result.catch(() => undefined);
    return result;
  };
}
