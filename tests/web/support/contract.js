// Holds a request and its reply to openapi.yaml.
import assert from 'node:assert/strict';
import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { readText } from './project.js';

export const api = parse(readText('openapi.yaml'));

export const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
  })),
);

/** Follows `$ref` to its end. */
export function resolve(node) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split('/').slice(1);
  return resolve(keys.reduce((parent, key) => parent[key], api));
}

const { schemas } = api.components;
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

export const WARNING_CODES = matches(
  schemas.Warning.properties.code.description,
  /^\| `(\w+)` \|/gm,
).flat();

export const PROBLEM_STATUSES = Object.fromEntries(
  matches(schemas.ProblemCode.description, /^\| (\d+) \| `(\w+)` \|/gm).map(([status, code]) => [
    code,
    Number(status),
  ]),
);

// The document leaves replies open, since they may gain fields. Today's must all be described.
function closed(schema) {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (key === '$ref') return `api${value}`;
    const isObject = value?.type === 'object' && value.properties;
    return isObject ? { additionalProperties: false, ...value } : value;
  });
}

const ajv = new Ajv({ strict: false });
ajv.addSchema({ components: { schemas: closed(schemas) } }, 'api');
const validators = new Map();

export function assertValid(schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(closed(schema)));
  const validate = validators.get(schema);
  if (validate(value)) return;
  const faults = validate.errors.map(
    ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
  );
  assert.fail(`${what} breaks its schema:\n${faults.join('\n')}`);
}

function findOperation(method, path) {
  const fits = (template) => new RegExp(`^${template.replace(/{\w+}/, '.+')}$`).test(path);
  return operations.find((operation) => operation.method === method && fits(operation.path));
}

// A query value is text, which may stand for a number or a boolean.
function queryFields(operation, url) {
  const parameters = (operation.parameters ?? []).map(resolve);
  return [...url.searchParams].map(([name, text]) => {
    const parameter = parameters.find((known) => known.name === name && known.in === 'query');
    assert.ok(parameter, `the query field ${name} is not documented`);
    const isTyped = ['integer', 'boolean'].includes(resolve(parameter.schema).type);
    const value = isTyped ? JSON.parse(text) : text;
    assertValid(parameter.schema, value, `The query field ${name}`);
    return [name, value];
  });
}

function checkRequest(operation, url, body = '') {
  const query = Object.fromEntries(queryFields(operation, url));
  const content = operation.requestBody?.content;
  const written = body.trim();
  if (!content) return;
  if (written && !written.startsWith('{')) {
    assert.ok(content['text/plain'], 'a text body is not documented');
    return;
  }
  const fields = JSON.parse(written || '{}', (key, value) => value ?? undefined); // null is absent
  assertValid(content['application/json'].schema, { ...query, ...fields }, 'The request');
}

// Refusals that belong to no route are those of every route.
function findResponse(operation, status) {
  const { responses } = operation ?? findOperation('GET', '/v1/info');
  assert.ok(operation || status >= 400, 'the route is not documented');
  const response = responses[status] ?? responses[`${String(status)[0]}XX`];
  assert.ok(response, `the status ${status} is not documented`);
  return resolve(response);
}

/**
 * Checks `{method, target, body}` and `{status, type, text}`. A request that was refused may break
 * its schema. Returns the reply's JSON, if it is JSON.
 */
export function checkExchange(request, reply) {
  const url = new URL(request.target, 'http://localhost');
  const operation = findOperation(request.method, url.pathname);
  const type = reply.type.split(';')[0];
  // The field `format` documents the reply in plain text; the routes list only JSON.
  if (reply.status === 200 && url.searchParams.get('format') === 'text') {
    assert.equal(type, 'text/plain');
    checkRequest(operation, url, request.body);
    return undefined;
  }
  const media = findResponse(operation, reply.status).content[type];
  assert.ok(media, `the type ${type} is not documented for the status ${reply.status}`);
  if (reply.status === 200) checkRequest(operation, url, request.body);
  if (!type.endsWith('json')) return undefined;

  const json = JSON.parse(reply.text);
  assertValid(media.schema, json, 'The reply');
  for (const { code } of json.warnings ?? [])
    assert.ok(WARNING_CODES.includes(code), `the warning ${code} is not documented`);
  if (reply.status >= 400) {
    assert.equal(json.status, reply.status);
    assert.equal(PROBLEM_STATUSES[json.code], reply.status, `the status of ${json.code}`);
  }
  return json;
}

/** Sends a request, checks the exchange, and returns the reply with its `json` and `headers`. */
export async function send(server, { method = 'POST', target, body, headers }) {
  const response = await fetch(server.url + target, { method, body, headers });
  const reply = {
    status: response.status,
    headers: response.headers,
    type: response.headers.get('Content-Type'),
    text: await response.text(),
  };
  return { ...reply, json: checkExchange({ method, target, body: body?.toString() }, reply) };
}

// `actual` without the members that `expected` leaves out. Lists stay whole.
function cutTo(expected, actual) {
  if (!expected || !actual || typeof expected !== 'object' || typeof actual !== 'object')
    return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => cutTo(expected[index], item));
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, cutTo(expected[key], actual[key])]),
  );
}

/** Fails unless `actual` holds all that `expected` does, with lists in full. */
export const assertHolds = (actual, expected) =>
  assert.deepEqual(cutTo(expected, actual), expected);
