// The cases of tests/cases/. tests/support/cases.h describes their format.
import assert from 'node:assert/strict';
import { parseDocument } from 'yaml';
import { assertHolds } from './contract.js';
import { filesUnder, readText } from './project.js';

// A body is sent as it is written, since parsing it would round numbers and drop repeated keys.
function readCases(path) {
  const file = readText(path);
  const nodes = parseDocument(file, { uniqueKeys: false }).contents.items;
  return JSON.parse(file).map((item, index) => {
    const range = nodes[index].get('body', true)?.range;
    return {
      ...item,
      name: `${path}: ${item.name}`,
      target: item.query ? `${item.path}?${new URLSearchParams(item.query)}` : item.path,
      body: item.text ?? (range && file.slice(range[0], range[1])),
    };
  });
}

export const allCases = () => filesUnder('tests/cases', '.json').flatMap(readCases);

export function assertAnswers(item, { status, text }) {
  const json = JSON.parse(text);
  const warned = new Set(json.warnings?.map(({ code }) => code));
  const inDoubt = json.code === 'invalid_text' || warned.has('unread_condition');
  if (item.doubt || item.sure) assert.equal(inDoubt, Boolean(item.doubt), text);
  if (inDoubt && (item.doubt || item.or_doubt)) return;
  assert.equal(status, item.status ?? 200, text);
  assertHolds(json, item.expect ?? {});
  if (item.warns) assert.deepEqual(warned, new Set(item.warns));
  for (const code of item.warns_of ?? []) assert.ok(warned.has(code), text);
}
