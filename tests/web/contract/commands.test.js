// Runs each sh block of the README and docs/ that calls a command such as `pinsmith pin solve`. A
// text block that comes next under the same heading is all that it must print.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { codeBlocks } from '../support/markdown.js';
import { filesUnder } from '../support/project.js';

const CALLS_COMMAND = /(?:^|\| *)pinsmith (?:pin|passwords|scratchcards) /m;

function examplesIn(path) {
  const blocks = codeBlocks(path);
  return blocks.flatMap(({ language, text, heading, line }, index) => {
    const next = blocks[index + 1];
    const printed = next?.language === 'text' && next.heading === heading ? next.text : undefined;
    const runs = language === 'sh' && CALLS_COMMAND.test(text);
    return runs ? { name: `${path}:${line}`, text, printed } : [];
  });
}

const examples = ['README.md', ...filesUnder('docs', '.md')].flatMap(examplesIn);

describe('the command examples', () => {
  let folder;
  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'pinsmith-commands-'));
    symlinkSync(resolve(process.env.PINSMITH_BINARY), join(folder, 'pinsmith'));
  });
  after(() => rmSync(folder, { recursive: true }));

  test('are found, with what they print', () => {
    assert.ok(examples.filter(({ printed }) => printed).length >= 4);
  });

  for (const { name, text, printed } of examples)
    test(name, () => {
      const env = { PATH: `${folder}:${process.env.PATH}` };
      const options = { cwd: folder, env, input: '', encoding: 'utf8' };
      const output = execFileSync('bash', ['--norc', '-eo', 'pipefail', '-c', text], options);
      if (printed) assert.equal(output, printed);
    });
});
