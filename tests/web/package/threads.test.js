// The library from eight threads. CI runs this under ThreadSanitizer too.
import { test } from 'node:test';
import { assertAnswers } from '../support/cases.js';
import { askLibrary, casesWithoutHttp } from '../support/guest.js';

test('threads that share an engine get their own answers', () => {
  const isSlow = ({ path, body }) => path.endsWith('strategy') && body.includes('optimal');
  const all = casesWithoutHttp();
  const cases = [...all.filter(isSlow).slice(0, 3), ...all.filter((item) => !isSlow(item))];
  askLibrary(cases).forEach((reply, at) => assertAnswers(cases[at], reply));
});
