import { integer, text, type TextField } from './fields.ts';
import { guidPattern, idPattern, oneLinePattern, packageIdPattern } from './identifiers.ts';
import { term, type Term } from './message.ts';

export const idField = (about: Term, rule: string, options?: Partial<TextField>) =>
  text(about, rule, { pattern: idPattern, ...options });

export const nameField = (about: Term, rule: string) =>
  text(about, rule, { minLength: 1, localizable: true, pattern: oneLinePattern });

export const proseField = (about: Term, rule: string) =>
  text(about, rule, { maxLength: 10_000, multiline: true, localizable: true });

export const packageIdField = (about: Term, rule: string) =>
  text(about, rule, { pattern: packageIdPattern, maxLength: 64 });

/** The members that name one item of a package. */
export const itemReferenceMembers = {
  package: packageIdField(term('reference.package', 'Package', 'The id of the package that holds it.'), 'MOD-120'),
  key: idField(term('reference.key', 'Key', 'Its key in that package.'), 'MOD-120'),
};

/** The members that every simulation document starts with. `idMember` is its own name for its id. */
export function documentHead<IdMember extends string>(idMember: IdMember, rule: string) {
  const id = idField(
    term('document.id', 'Id', 'How other content names this. It equals its key in the manifest.'),
    rule,
    {
      managed: true,
    },
  );
  return {
    schemaVersion: integer(
      term('document.schemaVersion', 'Schema version', 'The version of the format that this file is written in.'),
      rule,
      1,
      1,
      { managed: true },
    ),
    ...({ [idMember]: id } as Record<IdMember, TextField>),
    guid: text(term('document.guid', 'GUID', 'An identity that survives renaming. A copy gets a new one.'), rule, {
      pattern: guidPattern,
      managed: true,
    }),
    name: nameField(term('document.name', 'Name', 'What players see in lists and at game setup.'), rule),
    description: proseField(term('document.description', 'Description', 'What it is for, in a few sentences.'), rule),
    revision: integer(
      term('document.revision', 'Revision', 'Rises by one at each checkpoint or export that finds a change.'),
      rule,
      0,
      Number.MAX_SAFE_INTEGER,
      { default: 1, managed: true },
    ),
  };
}
