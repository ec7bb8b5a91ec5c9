import { checkShape } from '#engine/shape.ts';
import type { Field } from '#schemas/fields.ts';
import { routes, type SearchQuery } from '#workshop-client/routes.ts';
import type { Params } from '../shell/router.ts';

export const pageSize = 24;

/** A tag may hold any character but a line break. */
export const tagsIn = ({ tags }: Params): string[] => tags?.split('\n').filter(Boolean) ?? [];
export const tagsParam = (tags: readonly string[]): string | undefined => tags.join('\n') || undefined;

/** The search that an address asks for. Its parameters are the API's own, and one that the API would refuse is left out. */
export function queryOf(params: Params): SearchQuery {
  const given = Object.entries<Field>(routes.search.input).flatMap(([name, field]) => {
    const written = params[name];
    const value = field.kind === 'list' ? tagsIn(params) : field.kind === 'integer' ? Number(written) : written;
    return written && checkShape(field, value).length === 0 ? [[name, value] as const] : [];
  });
  return { ...Object.fromEntries(given), limit: pageSize };
}
