import { layerParameters, termsLayer, termsOf, type FullTerms } from '#engine/presets/parameters.ts';
import { expectedFacts, type SetupFacts } from '#engine/terms/facts.ts';
import { lintPreset } from '#engine/terms/lint.ts';
import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import { conform } from '#schemas/field-values.ts';
import { tierSizes } from '#schemas/generation.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { isError } from '#schemas/problem.ts';
import { termsPresetField } from '#schemas/terms-preset.ts';

export interface TermsPreview {
  readonly key: string;
  readonly name: string;
  readonly terms: FullTerms;
  /** Four seats on a Small map. */
  readonly facts: SetupFacts;
}

/** What the Terms paragraph and the estimated length are made from, for each preset that is in range (MOD-1100). */
export function termsPreviewsOf(source: Pick<PackageSource, 'documents'>): TermsPreview[] {
  return itemsOf(manifestOf(source)).flatMap(({ type, key, path }) => {
    const draft = source.documents.get(path);
    if (type !== 'termsPresets' || lintPreset(draft).some(isError)) return [];
    const preset = conform(termsPresetField, draft);
    const { values } = layerParameters({ terms: termsLayer(preset) });
    return { key, name: preset.name, terms: termsOf(values), facts: expectedFacts(tierSizes.small, 4, values) };
  });
}
