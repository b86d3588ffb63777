// A route: what it takes and answers, beside its examples.
import { field, fieldsOf, nameOf, resolve, typeOf } from './schemas.js';
import { code, element, fold, formatJson, joined, listing, prose } from './text.js';
import { exampleRequest } from './trial.js';

/** @typedef {import('./schemas.js').Part} Part */
/** @typedef {import('./text.js').Child} Child */

/** Each operation, with its `path` and `method`. @param {Part} api @returns {Part[]} */
export const routesOf = (api) =>
  Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, route]) => ({ ...route, path, method })),
  );

/** @param {Part} route */
export const routeLabel = ({ method, path }) => [
  element('span', { class: `method ${method}` }, method.toUpperCase()),
  ' ',
  element('span', { class: 'path' }, path),
];

/** @param {Child} facts @param {Child} examples */
export const columns = (facts, examples) =>
  element(
    'div',
    { class: 'columns' },
    element('div', { class: 'facts' }, facts),
    element('div', { class: 'examples' }, examples),
  );

/** @param {Part} api @param {Part} content by media type */
function bodies(api, content) {
  const { 'application/json': json, ...others } = content;
  const schema = json && resolve(api, json.schema);
  const types = Object.entries(others).map(([type, { schema }]) => [
    code(type),
    schema.$ref && [' (', typeOf(schema), ')'],
  ]);
  const lead = json ? 'Or, as the whole body, ' : 'As ';
  const name = json && nameOf(json.schema);
  return [
    name && element('p', { class: 'type' }, 'Schema ', code(name)),
    json && [prose(schema.description), fieldsOf(api, schema)],
    types.length > 0 && element('p', {}, lead, joined(types, ' or '), '.'),
  ];
}

/** @param {string} title @param {Child[]} content */
const side = (title, ...content) =>
  element('div', { 'data-name': title.toLowerCase() }, element('h4', {}, title), content);

/** @param {Part} api @param {Part} route */
function request(api, route) {
  /** @type {Part[]} */
  const parameters = (route.parameters ?? []).map((/** @type {Part} */ p) => resolve(api, p));
  const inQuery = parameters.filter((p) => p.in === 'query').map(({ name }) => code(name));
  const others = parameters
    .filter((p) => p.in !== 'query')
    .map((p) => field(api, p.name, { ...p.schema, description: p.description }, p.required));
  if (!route.requestBody && parameters.length === 0) return undefined;
  return side(
    'Request',
    others.length > 0 && element('dl', { class: 'fields' }, others),
    route.requestBody && bodies(api, route.requestBody.content),
    inQuery.length > 0 && element('p', {}, 'The query string takes ', joined(inQuery, ', '), '.'),
  );
}

/** @param {Part} route @param {Part | undefined} reply its JSON */
function examples(route, reply) {
  const path = route.path.replace(/{\w+}/, () => route.parameters[0].example);
  if (!route.requestBody)
    return [exampleRequest(path), reply?.example && listing('Reply', formatJson(reply.example))];

  const unanswered = new Map(Object.entries(reply?.examples ?? {}));
  return Object.entries(route.requestBody.content).flatMap(([type, media]) =>
    Object.entries(media.examples ?? {}).map(([name, { value }]) => {
      const isText = type === 'text/plain';
      const body = isText ? value.trimEnd() : formatJson(value, '  ');
      const answer = unanswered.get(name);
      const isFirst = answer && name === Object.keys(reply?.examples)[0];
      unanswered.delete(name);
      const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
      const title = `Example: ${words}${isText ? ', as text' : ''}`;
      return element(
        'details',
        { 'data-name': title, ...(isFirst && { open: '' }) },
        element('summary', {}, title),
        exampleRequest(path, body),
        answer && listing('Reply', formatJson(answer.value)),
      );
    }),
  );
}

/** @param {Part} api @param {Part} route */
export function routeEntry(api, route) {
  const reply = resolve(api, route.responses[200]);
  const failures = Object.keys(route.responses).filter((status) => status !== '200');
  const errors = element('a', { href: '#errors' }, 'errors');
  const facts = [
    element('p', { class: 'type' }, 'Operation ', code(route.operationId)),
    prose(route.description),
    request(api, route),
    side(
      'Reply',
      prose(reply.description),
      bodies(api, reply.content),
      element('p', {}, `For ${failures.join(' and ')}, see the `, errors, '.'),
    ),
  ];
  const shown = examples(route, reply.content['application/json']);
  const heading = [
    element('h3', {}, route.summary),
    element('span', { class: 'address' }, routeLabel(route)),
  ];
  return element(
    'article',
    { id: route.operationId, class: 'route', 'data-name': route.path },
    fold(heading, columns(facts, shown)),
  );
}
