import { readFileSync } from 'node:fs';
import { translationAt } from '#authoring/translation/translation.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { sourceStringsOf } from '#pipeline/translation/content-strings.ts';
import { findBuiltIn } from '#sdk/cli/open.ts';
import { format } from '#sdk/cli/output.ts';

/** The built-in French, and every string that it is meant to translate. */
export async function builtInFrench() {
  const french = await findBuiltIn('elc.french');
  const { strings } = JSON.parse(readFileSync('dist/locales/catalogue.json', 'utf8'));
  for (const id of manifestOf(french).translates) strings.push(...sourceStringsOf(await findBuiltIn(id), format));
  return { strings, translation: translationAt(french.documents, 'locales/fr.json') };
}
