// /openapi.json, which the build makes from openapi.yaml, against the `yaml` package.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { ROOT, readText } from '../support/project.js';
import { startServer } from '../support/server.js';

function convert(t, text) {
  const folder = mkdtempSync(join(tmpdir(), 'pinsmith-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.yaml'), text);
  const script = join(ROOT, 'server/http/openapi_json.py');
  const python = process.env.PYTHON ?? 'python3';
  return spawnSync(python, [script, 'a.yaml'], { cwd: folder, encoding: 'utf8' });
}

test('/openapi.json is openapi.yaml, in the same order', async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const reply = await fetch(`${server.url}/openapi.json`);
  assert.equal(reply.headers.get('content-type'), 'application/json');
  const inOrder = (value) => JSON.stringify(value, null, 1);
  assert.equal(inOrder(await reply.json()), inOrder(parse(readText('openapi.yaml'))));
});

test('scalars are those of YAML 1.2, and numbers keep their digits', (t) => {
  const { stdout } = convert(t, "z: [no, 1:30, 2024-01-02, '7', null, 1e3, 18446744073709551615]\n2: é");
  assert.equal(stdout, '{"z":["no","1:30","2024-01-02","7",null,1e3,18446744073709551615],"2":"é"}\n');
});

test('a scalar that JSON cannot spell is refused, by its line', (t) => {
  for (const scalar of ['0123', '0x1f', '.inf', '~', '']) {
    const { status, stderr } = convert(t, `a: 1\nb: ${scalar}\n`);
    assert.equal(status, 1, scalar);
    assert.match(stderr, /^a\.yaml:2: /);
  }
});
