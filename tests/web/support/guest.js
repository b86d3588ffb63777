// The shared library, through tests/library/guest.c.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { allCases } from './cases.js';
import { ROOT } from './project.js';

const GUEST = resolve(ROOT, process.env.PINSMITH_GUEST ?? 'build/guest');

/** Those that need neither a header nor a race with the clock. */
export const casesWithoutHttp = () =>
  allCases().filter(
    ({ target, body = '', content_type }) =>
      !content_type && !body.includes('\0') && !(target + body).includes('time_limit_ms'),
  );

/** Asks under Turkish, which has decimal commas and its own capital of "i". */
export function askLibrary(requests) {
  const LOCPATH = mkdtempSync(join(tmpdir(), 'pinsmith-locale-'));
  execFileSync('localedef', ['-i', 'tr_TR', '-f', 'UTF-8', join(LOCPATH, 'tr')]);
  const { status, stdout, stderr } = spawnSync(GUEST, {
    input: requests.map(({ target, body = '' }) => `${target}\0${body}\0`).join(''),
    env: { LOCPATH, LC_ALL: 'tr' },
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  rmSync(LOCPATH, { recursive: true });
  assert.deepEqual([status, stderr], [0, 'a half is 0,5\n']);
  const fields = stdout.split('\0');
  return requests.map((_, at) => ({ status: Number(fields[2 * at]), text: fields[2 * at + 1] }));
}
