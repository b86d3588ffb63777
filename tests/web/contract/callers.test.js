// Commands under the programs that leave them an unusual standard input.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { BINARY } from '../support/server.js';

const COUNT = ['passwords', 'count', '--length', '4'];

test('nohup, from a terminal', () => {
  const command = `nohup "$BINARY" ${COUNT.join(' ')} 2>/dev/null | cat`;
  const env = { ...process.env, BINARY, SHELL: '/bin/sh' };
  const printed = execFileSync('script', ['-qec', command, '/dev/null'], { env });
  assert.equal(String(printed).trim(), '10000');
});

test('execFile with --no-input', async () => {
  const printed = await promisify(execFile)(BINARY, [...COUNT, '--no-input']);
  assert.deepEqual(printed, { stdout: '10000\n', stderr: '' });
});

test('execFile without it is told why nothing comes', async () => {
  const running = promisify(execFile)(BINARY, COUNT);
  const [notice] = await once(running.child.stderr, 'data');
  running.child.stdin.end();
  assert.match(notice, /--no-input/);
  assert.equal((await running).stdout, '10000\n');
});
