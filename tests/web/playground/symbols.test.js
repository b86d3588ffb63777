import assert from 'node:assert/strict';
import { test } from 'node:test';
import { migrateSymbols, readSymbols, writeSymbols } from '../../../server/web/lib/symbols.js';

const READINGS = {
  '1-6': '123456',
  '1 – 6': '123456',
  '1..6': '123456',
  '1,2': '12',
  'R, G, B': 'RGB',
  'R, G and B': 'RGB',
  'R;G;B;': 'RGB',
  'a-cA-C0-2': 'abcABC012',
  '0-2, *, #': '012*#',
  '*,#,1': '*#1',
  '1-2-3-4': '1234',
  'R/G/B': 'RGB',
  'R - G - B': 'RGB',
  '[1-6]': '123456',
  '{1, 2, 3}': '123',
  '1-6,': '123456',
  '1, 2, 3.': '123',
  '1,2,...,6': '123456',
  'ABC, 123 abc': 'ABC123abc',
  aab: 'ab',
  '()[]': '()[]',
  '+-*/': '+-*/',
  '09-_': '09-_',
  '!,.': '!,.',
  '9-A': '9-A',
  '"a-z, "': 'a-z, ',
};

test('symbols are read as people mean them', () => {
  for (const [text, symbols] of Object.entries(READINGS))
    assert.equal(readSymbols(text), symbols, text);
});

test('what cannot be a list of symbols is refused', () => {
  for (const text of ['6-1', '1-10', '1,2,...,12', '8, 9, 10', 'red, green, blue'])
    assert.throws(() => readSymbols(text), { pointer: '/alphabet' }, text);
});

test('symbols from release 1.0 stay as they were, unless they are plainly a list', () => {
  for (const text of ['xyz-abc', ' ab', ',123', 'a-z!', '[ab]', 'ab, '])
    assert.equal(readSymbols(migrateSymbols(text)), text);
  assert.equal(readSymbols(migrateSymbols('1,2,3')), '123');
});

test('any symbols are written so that they read back', () => {
  const pieces = [...' ",;-.*/[]019azAZ', '01234', 'abcdef', 'to', 'or'];
  let seed = 17;
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let round = 0; round < 50_000; round++) {
    const symbols = Array.from({ length: 1 + random(6) }, () => pieces[random(pieces.length)]).join(
      '',
    );
    assert.equal(readSymbols(writeSymbols(symbols)), symbols);
  }
});
