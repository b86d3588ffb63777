// JSON Schemas as types, limits and lists of fields.
import { code, element, fold, formatJson, joined, listing, prose } from './text.js';

/** @typedef {Record<string, any>} Part of the OpenAPI document */
/** @typedef {import('./text.js').Child} Child */

/**
 * What a `$ref` names, under the keywords beside it.
 * @param {Part} api @param {Part} part @returns {Part}
 */
export function resolve(api, { $ref, ...own }) {
  if ($ref === undefined) return own;
  const keys = String($ref).split('/').slice(1);
  const target = keys.reduce((parent, key) => parent[key], api);
  return { ...resolve(api, target), ...own };
}

/** @param {Part} schema @returns {string | undefined} */
export const nameOf = (schema) => schema.$ref?.split('/').at(-1);

/** @param {unknown} value */
const literal = (value) => code(formatJson(value));

/** @param {Part} schema @returns {Child} */
export function typeOf(schema) {
  const name = nameOf(schema);
  if (name) return element('a', { href: `#${name}` }, name);
  if (schema.oneOf) return joined(schema.oneOf.map(typeOf), ' or ');
  if ('const' in schema) return literal(schema.const);
  /** @param {string} type */
  const spell = (type) => (type === 'array' ? ['array of ', typeOf(schema.items)] : type);
  return joined([schema.type].flat().map(spell), ' or ');
}

/** @param {Part} schema @returns {Child[]} */
function limitsOf(schema) {
  const [least, most] = [schema.minimum, schema.maximum].map((n) => n?.toLocaleString('en'));
  const isTabled = schema.description?.startsWith('|');
  return [
    schema.enum && !isTabled && ['one of ', joined(schema.enum.map(code), ', ')],
    least && (most ? `${least} to ${most}` : `from ${least}`),
    schema.maxItems && `up to ${schema.maxItems.toLocaleString('en')} items`,
    schema.maxLength && `up to ${schema.maxLength.toLocaleString('en')} characters`,
    'default' in schema && ['default ', literal(schema.default)],
    ...inlineParts(schema).flatMap(limitsOf),
  ].filter(Boolean);
}

/** The alternatives and items that have no name. @param {Part} schema @returns {Part[]} */
const inlineParts = (schema) =>
  [...(schema.oneOf ?? []), schema.items].filter((part) => part && !part.$ref);

/** @param {Part} schema */
function summaryOf(schema) {
  const limits = limitsOf(schema);
  const line = limits.length > 0 && element('p', { class: 'limits' }, joined(limits, ' · '));
  return [prose(schema.description), line];
}

/** @param {Part} api @param {string} name @param {Part} schema @param {boolean} isRequired */
export function field(api, name, schema, isRequired) {
  const need = isRequired && element('span', { class: 'required' }, 'required');
  const resolved = resolve(api, schema);
  const base = schema.$ref && resolved.type && ` (${[resolved.type].flat().join(' or ')})`;
  const type = element('span', { class: 'type' }, typeOf(schema), base);
  return element(
    'div',
    { 'data-name': name },
    element('dt', {}, joined([code(name), type, need], ' ')),
    element('dd', {}, summaryOf(resolved), fieldsOf(api, schema)),
  );
}

/**
 * An object's fields, with those of the unnamed objects in it.
 * @param {Part} api @param {Part} schema @returns {Child}
 */
export function fieldsOf(api, schema) {
  if (!schema.properties) return inlineParts(schema).map((part) => fieldsOf(api, part));
  const fields = Object.entries(schema.properties).map(([name, property]) =>
    field(api, name, property, schema.required?.includes(name)),
  );
  return element('dl', { class: 'fields' }, fields);
}

/** @param {Part} api @param {string} name */
export function schemaEntry(api, name) {
  const schema = api.components.schemas[name];
  const pattern = schema.pattern && [' matching ', code(schema.pattern)];
  const examples = schema.examples?.map((/** @type {unknown} */ value) => formatJson(value));
  const folded = fold(
    element('h3', {}, name),
    element('p', { class: 'type' }, typeOf(schema), pattern),
    summaryOf(schema),
    fieldsOf(api, schema),
    examples && listing('Example', examples.join('\n')),
  );
  return element('article', { id: name, class: 'schema', 'data-name': name }, folded);
}
