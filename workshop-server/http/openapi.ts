import type { Field, Members } from '#schemas/fields.ts';
import { jsonSchemaOf } from '#schemas/json-schema/generate.ts';
import type { Schema } from '#schemas/json-schema/keywords.ts';
import { apiPrefix, apiVersion, pathMembersOf, routes, type Access, type Route } from '#workshop-client/routes.ts';
import { record, string } from '#workshop-client/wire.ts';
import { accountView, itemView, lobbyView, summaryView } from '#workshop-client/views.ts';

const callers: Readonly<Record<Access, string>> = {
  anyone: 'Anyone may call this.',
  account: 'This needs an account.',
  owner: 'Only the owner of the item may call this.',
  moderator: 'Only a moderator may call this.',
};

const named = new Map<Field, string>([
  [accountView, 'Account'],
  [itemView, 'Item'],
  [summaryView, 'ItemSummary'],
  [lobbyView, 'Lobby'],
]);

const reference = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema: Schema) => ({ 'application/json': { schema } });
const bytes = { type: 'string', contentMediaType: 'application/octet-stream' };

function inline(field: Field): Schema {
  const { $schema, ...schema } = jsonSchemaOf(field);
  return schema;
}

function schemaOf(field: Field): Schema {
  if (named.has(field)) return reference(named.get(field)!);
  return field.kind === 'list' ? { type: 'array', items: schemaOf(field.item) } : inline(field);
}

const problem = inline(
  record('A problem', {
    severity: string('error or warning'),
    file: string('The path inside the package; empty for the request itself'),
    pointer: string('An RFC 6901 pointer into that file, or into the input'),
    rule: string('The id of the rule, such as MOD-130'),
    detail: string('The message in English'),
  }),
);

const problems = {
  type: 'object',
  required: ['problems'],
  properties: { problems: { type: 'array', items: { ...problem, additionalProperties: true } } },
};

function requestBodyOf({ method, files }: Route, members: Members) {
  if (method !== 'POST' && method !== 'PUT') return undefined;
  const form = inline(record('The request', members));
  if (!files) return { required: true, content: json(form) };
  const parts = Object.entries(files).map(
    ([name, maxItems]) => [name, { type: 'array', items: bytes, maxItems }] as const,
  );
  const schema = { type: 'object', required: ['form'], properties: { form, ...Object.fromEntries(parts) } };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

function operationOf(operationId: string, route: Route) {
  const { access, summary, method, output } = route;
  const inPath = pathMembersOf(route);
  const members = Object.entries(route.input);
  const parameters = members
    .filter(([name]) => method === 'GET' || inPath.includes(name))
    .map(([name, field]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: !field.optional,
      schema: inline(field),
    }));
  const file = { description: 'The file', content: { '*/*': { schema: bytes } } };
  return {
    operationId,
    summary,
    description: callers[access],
    security: [...(access === 'anyone' ? [{}] : []), { token: [] }],
    parameters,
    requestBody: requestBodyOf(route, Object.fromEntries(members.filter(([name]) => !inPath.includes(name)))),
    responses: {
      ...(output === 'file'
        ? { 200: file, 206: { ...file, description: 'The range that was asked for' } }
        : { 200: { description: output.label.text, content: json(schemaOf(output)) } }),
      default: { description: 'Why it was refused', content: json(reference('Problems')) },
    },
  };
}

export function openApiDocument() {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [name, route] of Object.entries<Route>(routes))
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operationOf(name, route);
  return {
    openapi: '3.1.0',
    info: { title: 'Every Last City workshop', version: String(apiVersion) },
    servers: [{ url: apiPrefix }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: { ...Object.fromEntries([...named].map(([field, name]) => [name, inline(field)])), Problems: problems },
    },
  };
}
