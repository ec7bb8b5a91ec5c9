import { assetPackField, defaultCityBands, namePoolField, type AssetPack, type CityBand } from '#schemas/asset-pack.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { readDraft } from '../draft.ts';
import { fixedBy } from '../findings.ts';
import { nearestName, withSuggestion } from '../suggest.ts';
import { checkShadows } from './check-sprites.ts';
import { cityConditions } from './first-match.ts';

const text = messages('assetPackCheck', {
  /** Bands of Integration leave a gap or overlap. */
  bandStart: 'The band “{band}” starts at {from}, but must start at {expected} to leave no gap or overlap.',
  /** A band's end lies before its start. */
  bandBackwards: 'The band “{band}” ends at {to}, before it starts at {from}.',
  /** The bands stop short of 100. */
  bandEnd: 'The last band ends at {to}, but must end at 100.',
  /** Button of a one-click repair. */
  setTo: 'Change to {value}',
  /** A city sprite names a band that the pack lacks. */
  unknownBand: 'This pack has no band “{band}”. Its bands are: {bands}.',
  /** A file of unit names is listed under another unit, or does not say which unit it is for. */
  poolUnit: 'This pool is listed as {key}, so its “unit” must be “{unit}”.',
  /** A file of names for AI players or games says that it is for a unit. */
  poolNoUnit: 'This pool is listed as {key}, so it cannot be for a unit.',
});

const setTo = (pointer: string, value: string | number) => fixedBy(say(text.setTo, { value }), pointer, value);

function checkBands(bands: readonly CityBand[]): Problem[] {
  return bands.flatMap(({ id: band, from, to }, index) => {
    const [start, end] = [pointerTo('/cityBands', index, 'from'), pointerTo('/cityBands', index, 'to')];
    const expected = (bands[index - 1]?.to ?? -1) + 1;
    const problems: Problem[] = [];
    if (from !== expected) {
      problems.push(error('MOD-450', start, say(text.bandStart, { band, from, expected }), setTo(start, expected)));
    }
    if (to < from) problems.push(error('MOD-450', end, say(text.bandBackwards, { band, from, to })));
    else if (index === bands.length - 1 && to !== 100) {
      problems.push(error('MOD-450', end, say(text.bandEnd, { to }), setTo(end, 100)));
    }
    return problems;
  });
}

function checkCitySprites({ citySprites = [], cityBands = defaultCityBands }: AssetPack): Problem[] {
  const bands = cityBands.map(({ id }) => id);
  const unknown = citySprites.flatMap(({ band }, index) => {
    if (band === undefined || bands.includes(band)) return [];
    const message = withSuggestion(say(text.unknownBand, { band, bands: bands.join(', ') }), nearestName(band, bands));
    return error('MOD-450', pointerTo('/citySprites', index, 'band'), message);
  });
  return [...unknown, ...checkShadows(citySprites, cityConditions, '/citySprites')];
}

/** What can be told from an `assets.json` alone. The files that it names are checked by the pipeline. */
export function checkAssetPack(draft: unknown): Problem[] {
  const { value: pack, problems, isSound } = readDraft(assetPackField, draft);
  return [
    ...problems,
    ...(isSound('/cityBands') ? checkBands(pack.cityBands ?? []) : []),
    ...(isSound('/citySprites') ? checkCitySprites(pack) : []),
  ];
}

/** Checks the file of names that a pack lists under `key` (MOD-480, MOD-490). */
export function checkNamePool(draft: unknown, key: string): Problem[] {
  const { value, problems, isKnown } = readDraft(namePoolField, draft);
  const unit = key.startsWith('unit.') ? key.slice('unit.'.length) : undefined;
  if (value.unit === unit || !isKnown('/unit')) return [...problems];
  const problem =
    unit === undefined
      ? error('MOD-490', '/unit', say(text.poolNoUnit, { key }))
      : error('MOD-480', '/unit', say(text.poolUnit, { key, unit }), setTo('/unit', unit));
  return [...problems, problem];
}
