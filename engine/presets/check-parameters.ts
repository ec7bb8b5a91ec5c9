import { conform } from '#schemas/field-values.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { parameterFields, parametersField, rulePresetField, type Parameters } from '#schemas/rule-preset.ts';
import { termsPresetField } from '#schemas/terms-preset.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { shareTracks, tracks, type ShareTrack } from '#schemas/victory-vocabulary.ts';
import { checkShape } from '../shape.ts';
import { termsLayer } from './parameters.ts';

const text = messages('parameters.check', {
  /** The Ebb lowers a Track's threshold towards its floor, so the floor cannot be the higher one. */
  floorAbove: 'The floor of {track} is {floor}, but must be from {min} to its threshold, {threshold}.',
  /** Button of a one-click repair. */
  lowerFloor: 'Set the floor to {threshold}',
  /** A rule preset asks for a terrain mix that the chosen terrain set does not have. */
  noMix: 'Terrain mix {index} is asked for, but the mixes of “{set}” are numbered from 0 to {last}.',
});

/** VC-470. What `values` leaves out counts as its default. */
function checkFloors(values: Partial<Parameters>, pointerOf: (track: ShareTrack) => string): Problem[] {
  return shareTracks.flatMap((track) => {
    const { min, default: standardFloor } = parameterFields[`victory.${track}.floor`];
    const floor = values[`victory.${track}.floor`] ?? standardFloor;
    const threshold = values[`victory.${track}.threshold`] ?? parameterFields[`victory.${track}.threshold`].default;
    if (floor <= threshold || threshold < min) return [];
    const pointer = pointerOf(track);
    const fix = { label: say(text.lowerFloor, { threshold }), changes: [{ pointer, value: threshold }] };
    const message = say(text.floorAbove, { track: tracks.terms[track].label, floor, min, threshold });
    return [error('VC-470', pointer, message, { fix })];
  });
}

export function checkRulePreset(document: unknown): Problem[] {
  const { parameters } = conform(rulePresetField, document);
  return [
    ...checkShape(rulePresetField, document),
    ...checkFloors(parameters, (track) => `/parameters/victory.${track}.floor`),
  ];
}

/** Names and ranges, which are the linter's L1. */
export function checkTermsPreset(document: unknown): Problem[] {
  return [
    ...checkShape(termsPresetField, document),
    ...checkFloors(termsLayer(conform(termsPresetField, document)), (track) => `/tracks/${track}/floor`),
  ];
}

/** Layers that are each sound can still disagree with each other, or with the terrain set. */
export function checkParameters(values: Parameters, terrainSet: TerrainSet, pointer = ''): Problem[] {
  const index = values['generation.terrainMix'];
  const noMix = say(text.noMix, { index, set: terrainSet.name, last: terrainSet.mixes.length - 1 });
  return [
    ...checkShape(parametersField, values, {}, pointer),
    ...checkFloors(values, (track) => pointerTo(pointer, `victory.${track}.floor`)),
    ...(index < terrainSet.mixes.length ? [] : [error('GR-1520', pointerTo(pointer, 'generation.terrainMix'), noMix)]),
  ];
}
