// The packed package, installed in a folder outside the checkout.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, readText } from '../support/project.js';

const [, VERSION] = readText('handlers/service.h').match(/PINSMITH_VERSION "(.*)"/);

export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'pinsmith-package-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: folder, encoding: 'utf8', timeout: 120_000 });
  write('package.json', '{"type": "module"}');
  run('npm', 'install', '--offline', '--no-audit', join(ROOT, `build/pinsmith-${VERSION}.tgz`));
  return { folder, write, run };
}
