// `pinsmith batch`, as a program that keeps it open would use it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { BINARY } from '../support/server.js';

const counting = (length) => JSON.stringify({ path: '/v1/passwords/count', body: { length } });

function batch(input, ...flags) {
  const { status, stdout, stderr } = spawnSync(BINARY, ['batch', ...flags], {
    input,
    maxBuffer: 2 ** 28,
  });
  assert.deepEqual([status, String(stderr)], [0, '']);
  return String(stdout)
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

test('replies keep their order, whichever is ready first', () => {
  const slow = JSON.stringify({
    path: '/v1/pin/strategy',
    body: { length: 4, alphabet: '1234567' },
  });
  const lengths = Array.from({ length: 5000 }, (_, at) => 1 + (at % 37));
  const [first, ...rest] = batch([slow, ...lengths.map(counting)].join('\n'));
  assert.equal(first.body.complete, true);
  assert.deepEqual(
    rest.map(({ body }) => body.count.length - 1),
    lengths,
  );
});

test('a bad line gets its own problem and ends nothing', () => {
  const lines = {
    '{"path": "/v1/pin/solve"': 'invalid_json',
    '{"body": {}}': 'missing_field',
    '{"path": "/v1/pin/slove"}': 'not_found',
    '{"path": "/v1/pin/solve", "body": 7}': 'invalid_field',
    '{"path": "/v1/pin/solve", "bdoy": {}}': 'unknown_field',
    '{"path": "/v1/pin/solve", "body": {"length": 0}}': 'invalid_field',
    [`{"path": "/v1/pin/solve", "body": "${'1'.repeat(5000)}"}`]: 'body_too_large',
    '{"path": "/v1/passwords/count?format=text", "body": {"length": 1}}': '10\n',
    '{"path": "/v1/passwords/solve", "body": "1-2"}': undefined,
  };
  const replies = batch(Object.keys(lines).join('\n'), '--max-body', '1K');
  const told = replies.map(({ body }) => (typeof body === 'string' ? body : body.code));
  assert.deepEqual(told, Object.values(lines));
  assert.deepEqual(
    replies.map(({ status }) => status),
    [400, 422, 404, 422, 422, 422, 413, 200, 200],
  );
});

test('a long line is answered even if all that is kept of it is blank', () => {
  const replies = batch(`${' '.repeat(5000)}${counting(1)}\n${counting(1)}`, '--max-body', '1K');
  assert.deepEqual(
    replies.map(({ status }) => status),
    [413, 200],
  );
});

test('a file as Windows saves it reads the same', () => {
  const lines = [counting(1), counting(2)];
  assert.deepEqual(batch(`\ufeff${lines.join('\r\n\r\n')}\r\n`), batch(lines.join('\n')));
});

test('a text that is cut short says so, and UTF-16 is named', () => {
  const [reply] = batch('{"path": "/v1/passwords/list?format=text&length=1&limit=1"}');
  assert.deepEqual(reply, { status: 200, body: '0\n', warnings: 'truncated' });
  const input = Buffer.from(`\ufeff${counting(1)}`, 'utf16le');
  const { status, stderr } = spawnSync(BINARY, ['batch'], { input });
  assert.deepEqual([status, /UTF-16/.test(stderr)], [2, true]);
});

test('each line is answered before the next is sent', async () => {
  const child = spawn(BINARY, ['batch']);
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const length of [1, 2, 3]) {
    child.stdin.write(`${counting(length)}\n`);
    assert.equal(JSON.parse((await replies.next()).value).body.count, String(10 ** length));
  }
  child.stdin.end();
  assert.deepEqual(await once(child, 'close'), [0, null]);
});

test('it stops reading while nobody takes its replies', async () => {
  const child = spawn(BINARY, ['batch']);
  const closed = once(child, 'close');
  child.stdin.on('error', () => {}); // it ends with its input unread
  const sent = new Promise((resolve) =>
    child.stdin.write(`${counting(1)}\n`.repeat(50_000), resolve),
  );
  assert.equal(await Promise.race([sent, pause(1500, 'held back')]), 'held back');
  child.stdout.destroy();
  assert.deepEqual(await closed, [0, null]);
});
