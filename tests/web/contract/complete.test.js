// openapi.yaml names all that the program has, and nothing else. The source gives the candidates.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import * as contract from '../support/contract.js';
import { filesUnder, readText } from '../support/project.js';
import { startServer } from '../support/server.js';

const { api, operations, resolve, send, checkExchange, assertHolds } = contract;
const { schemas } = api.components;

const sourceOf = (...folders) =>
  folders.flatMap((folder) => filesUnder(folder, '.c').map(readText)).join('\n');
const sorted = (names) => [...new Set(names)].sort();
const captures = (text, pattern) => sorted([...text.matchAll(pattern)].map((match) => match[1]));
const variantsOf = (schema) => resolve(schema).oneOf?.flatMap(variantsOf) ?? [resolve(schema)];
const fieldsOf = (schema) =>
  sorted(variantsOf(schema).flatMap(({ properties }) => Object.keys(properties ?? {})));

const posts = operations
  .filter(({ method }) => method === 'POST')
  .map((post) => ({ ...post, schema: post.requestBody.content['application/json'].schema }));

test('every page is documented', () => {
  const pages = operations.filter(({ path }) => !path.startsWith('/v1/'));
  assert.deepEqual(
    sorted(pages.map(({ path }) => path.replace(/{\w+}/, ''))),
    captures(readText('server/http/pages.c'), /{"(\/web\/|\/[^"]*)/g),
  );
});

test('every warning is documented', () => {
  const raised = captures(sourceOf('handlers', 'solvers'), /(?:report_warn\(|warn_about\(draft)[^;"(]*"(\w+)"/g);
  assert.deepEqual(sorted(contract.WARNING_CODES), raised);
});

test('every error is documented, with its status', () => {
  const rows = [...readText('handlers/problem.c').matchAll(/= {"(\w+)", (\d+),/g)];
  const statuses = Object.fromEntries(rows.map(([, code, status]) => [code, Number(status)]));
  assert.deepEqual(contract.PROBLEM_STATUSES, statuses);
  assert.deepEqual(schemas.ProblemCode.enum, Object.keys(statuses));
});

test('every scalar field but the text and the key is also a query parameter', () => {
  const isScalar = ({ type }) => type !== 'array' && type !== 'object';
  for (const { path, parameters, schema } of posts) {
    const scalars = Object.entries(resolve(schema).properties)
      .filter(([name, field]) => !['text', 'key'].includes(name) && variantsOf(field).some(isScalar))
      .map(([name]) => name);
    const inQuery = parameters.map(resolve).filter((parameter) => parameter.in === 'query');
    assert.deepEqual(sorted(inQuery.map(({ name }) => name)), sorted(scalars), path);
  }
});

describe('the fields that the server knows are those documented', () => {
  const apartFromReplies = sourceOf('handlers').replace(/json_\w+\(&?[\w>-]*out, "\w+"/g, '');
  const words = captures(apartFromReplies, /"([a-z][a-z_]*)"/g);
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  // An unknown key is refused even when it is null, and a known one that is null is absent. So
  // offer every word at once, and drop the one refused until none is.
  async function assertKnows(target, schema, wrap) {
    const fields = Object.fromEntries([...words, ...fieldsOf(schema)].map((word) => [word, null]));
    for (;;) {
      const { json } = await send(server, { target, body: JSON.stringify(wrap(fields)) });
      if (json.code !== 'unknown_field') break;
      const refused = json.pointer.split('/').at(-1);
      assert.ok(refused in fields, json.detail);
      delete fields[refused];
    }
    assert.deepEqual(sorted(Object.keys(fields)), fieldsOf(schema));
  }

  test('the top level, which the build takes from the document', () => {
    const read = captures(sourceOf('handlers'), /(?:field_get|read_count)\(&?root, "(\w+)"/g);
    const ofBatchLine = ['path', 'body'];
    const documented = posts.flatMap(({ schema }) => fieldsOf(schema));
    assert.deepEqual(sorted([...documented, ...ofBatchLine]), read);
  });

  const inRule = (rule) => ({ length: 4, rules: [rule] });
  test('a clue', () => assertKnows('/v1/pin/solve', schemas.Clue, (clue) => ({ clues: [clue] })));
  test('a card', () =>
    assertKnows('/v1/scratchcards/solve', schemas.Card, (card) => ({ cards: [card] })));
  test('a rule', () => assertKnows('/v1/passwords/count', schemas.Rule, inRule));

  for (const { required, properties } of variantsOf(schemas.Rule)) {
    const [key] = required;
    if (key !== 'not' && fieldsOf(properties[key]).length > 0)
      test(`the rule ${key}`, () =>
        assertKnows('/v1/passwords/count', properties[key], (fields) => inRule({ [key]: fields })));
  }
});

test('the checks themselves refuse what is not documented', () => {
  const good = { exact: 1, misplaced: 0, marks: 'G', warnings: [] };
  const check = (json, { status = 200, ...request } = {}) =>
    checkExchange(
      { method: 'POST', target: '/v1/pin/score', body: '{"secret":"1","guess":"1"}', ...request },
      { status, type: 'application/json', text: JSON.stringify(json) },
    );
  assert.deepEqual(check(good), good);
  assert.throws(() => check({ ...good, extra: 1 }), /extra/);
  assert.throws(() => check({ ...good, exact: '1' }), /must be integer/);
  assert.throws(() => check({ ...good, warnings: [{ code: 'odd', detail: '', message: 'odd', arguments: {} }] }), /warning odd/);
  assert.throws(() => check(good, { target: '/v1/pin/other' }), /route/);
  assert.throws(() => check(good, { target: '/v1/pin/score?odd=1' }), /query field odd/);
  assert.throws(() => check(good, { body: '{"secret":"1","guess":"1","odd":1}' }), /odd/);
  assert.throws(() => check(good, { body: '1 1' }), /text body/);
  assert.throws(() => check(good, { status: 201 }), /status 201/);
  assert.throws(() => check(good, { status: 422 }), /type/);
  assert.throws(() => assertHolds({ codes: ['1', '2'] }, { codes: ['1'] }));
  assert.throws(() => assertHolds({}, { count: null }));
});
