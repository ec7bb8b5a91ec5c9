import { badValue } from '#engine/map/check-structure.ts';
import type { Findings } from '#engine/map/findings.ts';
import { expandRuns, type Runs } from '#engine/map/layer-runs.ts';
import { isList } from '#schemas/json.ts';
import { mapLayers, type LayerName } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';

const text = messages('map.runs', {
  /** A layer of a map file is missing or is not a list. {layer} is a layer's name. */
  notList: '{layer} must be a list of values and runs.',
  /** A layer's list has an odd length. */
  unpaired: '{layer} ends with a value that has no run.',
  /** An entry of a layer's list is text, a fraction or the like. */
  notInteger: 'Entry {index} of {layer} must be a whole number.',
  /** A run is zero or negative. */
  shortRun: 'Entry {index} of {layer} is a run of {run}, but a run is at least 1.',
  /** The runs of a layer do not add up to the size of the map. */
  total: 'The runs of {layer} cover {count} tiles, but the map has {tiles}.',
});

const rule = 'MOD-810';

/** `[value, run, value, run, …]`. */
export function toRuns(values: Uint8Array): number[] {
  const runs: number[] = [];
  const view = new DataView(values.buffer, values.byteOffset, values.length);
  const lastWord = values.length - 4;
  for (let at = 0; at < values.length;) {
    const start = at;
    const value = values[at++]!;
    const word = Math.imul(value, 0x01010101);
    while (at <= lastWord && view.getInt32(at, true) === word) at += 4;
    while (at < values.length && values[at] === value) at++;
    runs.push(value, at - start);
  }
  return runs;
}

/** What a layer must fit. `pointer` is where its file names it. */
export interface LayerBounds {
  readonly name: LayerName;
  readonly pointer: string;
  readonly tiles: number;
  readonly max: number;
}

export function wrongTotal({ name, tiles }: LayerBounds, count: number) {
  return { rule, message: say(text.total, { layer: mapLayers.terms[name].label, count, tiles }) };
}

/** A file's runs, if they are sound. Otherwise it reports each mistake. */
export function soundRuns(runs: unknown, bounds: LayerBounds, findings: Findings): Runs | undefined {
  const { name, pointer, tiles, max } = bounds;
  const layer = mapLayers.terms[name].label;
  if (!isList(runs) || runs.length % 2 !== 0) {
    findings.add('error', pointer, { rule, message: say(isList(runs) ? text.unpaired : text.notList, { layer }) });
    return undefined;
  }
  let total = 0;
  let isSound = true;
  for (let index = 0; index < runs.length; index++) {
    const entry = runs[index] as number;
    const isRun = index % 2 === 1;
    const isInteger = Number.isSafeInteger(entry);
    if (isInteger && isRun) total += entry;
    if (isInteger && (isRun ? entry > 0 : entry >= 0 && entry <= max)) continue;
    const message = say(isInteger ? text.shortRun : text.notInteger, { index, layer, run: isInteger ? entry : 0 });
    findings.add('error', `${pointer}/${index}`, isInteger && !isRun ? badValue(name, entry, max) : { rule, message });
    isSound = false;
  }
  if (total !== tiles) findings.add('error', pointer, wrongTotal(bounds, total));
  return total === tiles && isSound ? (runs as Runs) : undefined;
}

/** The layer that a file's runs spell. If they are wrong, it allocates nothing. */
export function fromRuns(written: unknown, bounds: LayerBounds, findings: Findings): Uint8Array | undefined {
  const runs = soundRuns(written, bounds, findings);
  return runs && expandRuns(runs, bounds.tiles);
}
