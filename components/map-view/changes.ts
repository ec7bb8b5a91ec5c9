/** Gives a test of whether any of some values is not the one that it was last given. */
export function watcher(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const changed = last?.length !== values.length || values.some((value, index) => value !== last![index]);
    last = values;
    return changed;
  };
}
