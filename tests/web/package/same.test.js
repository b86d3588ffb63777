// WebAssembly has 32-bit words and another C library. Its replies must be the native ones.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { startLibrary } from '../../../server/wasm/runtime.js';
import { assertAnswers } from '../support/cases.js';
import { askLibrary, casesWithoutHttp } from '../support/guest.js';
import { ROOT } from '../support/project.js';

const module = new WebAssembly.Module(readFileSync(join(ROOT, 'build/wasm/pinsmith.wasm')));
const call = startLibrary(module, '{"time_limit_ms": 600000}');

const isRandom = ({ target, body }) =>
  /generate|sample/.test(target) && !/seed/.test(target + body);

function assertSame(requests) {
  const native = askLibrary(requests);
  return requests.map((request, at) => {
    const { status, text } = call(request.target, request.body ?? '');
    if (!isRandom(request))
      assert.deepEqual({ status, text }, native[at], `${request.target} ${request.body}`);
    return native[at];
  });
}

function assertAllAnswered(route, bodies) {
  const requests = bodies.map((body) => ({ target: `/v1/${route}`, body: JSON.stringify(body) }));
  const replies = assertSame(requests);
  for (const { status, text } of replies) assert.equal(status, 200, text);
  return replies.map(({ text }) => JSON.parse(text));
}

test('every case has one reply', () => {
  const cases = casesWithoutHttp();
  assertSame(cases).forEach((reply, at) => assertAnswers(cases[at], reply));
});

test('counts, ranks and draws are the same past 2^32 and 2^64', () => {
  const key = '000102030405060708090a0b0c0d0e0f';
  const rules = [[], [{ max_run: 2 }], [{ multiple_of: 97 }], [{ check_digit: 'luhn' }]];
  const policies = [9, 10, 11, 19, 20, 21, 45].flatMap((length) =>
    rules.map((rules) => ({ length, rules })),
  );
  const counts = assertAllAnswered('passwords/count', policies);
  const each = (route, fields) =>
    assertAllAnswered(
      route,
      policies.map((policy, at) => ({ ...policy, ...fields(BigInt(counts[at].count), at) })),
    );
  each('passwords/list', (count) => ({ offset: String(count - 5n) }));
  each('passwords/sample', (_, seed) => ({ seed, size: 3000 }));
  each('passwords/sample', (_, seed) => ({ seed, size: 200, min_distance: 3 }));
  const issued = each('passwords/issue', (count) => ({
    key,
    from: String(count - 900n),
    size: 900,
  }));
  each('passwords/identify', (_, at) => ({ key, codes: issued[at].codes }));
  each('passwords/rank', (_, at) => ({ code: issued[at].codes[0] }));
  each('passwords/near', (_, at) => ({ code: issued[at].codes[0], distance: 3 }));
});

test('no number in a request is cut to 32 bits', () => {
  const past = (number) => 2 ** 32 + number;
  const pile = { seed: 1, card_count: 2, winning_count: 2, number_count: 2 };
  const requests = [
    ['pin/solve', { length: past(2) }],
    ['pin/solve', { length: 2, limit: past(1) }],
    ['passwords/count', { length: past(4) }],
    ['passwords/count', { pattern: 'a+', length: { max: past(4) } }],
    ['passwords/check', { codes: [String(past(1))], rules: [{ multiple_of: past(1) }] }],
    ['passwords/sample', { length: 2, size: 3, seed: 1, min_distance: past(1) }],
    ['passwords/sample', { length: 2, size: 11, seed: 1, unique_prefix: past(1) }],
    ['scratchcards/generate', { ...pile, card_count: past(2) }],
    ['scratchcards/generate', { ...pile, winning_count: past(2) }],
    ['scratchcards/generate', { ...pile, number_count: 2 ** 31, max_number: past(-1) }],
  ];
  assertSame(
    requests.map(([route, body]) => ({ target: `/v1/${route}`, body: JSON.stringify(body) })),
  );
});

test('seeded puzzles, their keys and their hints are the same', () => {
  const demands = ['lock', 'exact', 'pierre', 'riddle'].flatMap((style) =>
    [3, 4, 5, 6].map((length) => ({ style, length, seed: length })),
  );
  const hard = { style: 'lock', difficulty: 'hard', seed: 1 };
  const made = assertAllAnswered('pin/generate', [...demands, hard]);
  const puzzles = made.map(({ puzzle }) => puzzle);
  assertAllAnswered('pin/explain', puzzles);
  const begun = puzzles.filter(({ clues }) => clues.length > 3);
  for (const strategy of ['minimax', 'entropy'])
    assertAllAnswered(
      'pin/hint',
      begun
        .filter(({ length }) => length < 6)
        .map((each) => ({ ...each, strategy, clues: each.clues.slice(2) })),
    );
  assertAllAnswered('pin/solve', [{ clues: [{ guess: '0123456789012345678901', exact: 2 }] }]);
  assertAllAnswered('scratchcards/generate', [{ seed: 1 }, { seed: 2, card_count: 5000 }]);
});
