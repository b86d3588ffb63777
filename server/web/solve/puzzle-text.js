// A puzzle as text that the service reads back to the same puzzle. docs/pin-text.md has the forms.

import { counted } from '../lib/words.js';

/**
 * @import { Bounds, Rule } from "../lib/types.js"
 * @typedef {Bounds | string} Count A string is a cell that is half typed.
 * @typedef {{guess: string, exact?: Count, misplaced?: Count, present?: Count, marks?: string}} Row
 */

const DIGITS = '0123456789';

/** @param {string} symbols */
const boxed = (symbols) => symbols.replace(/./g, '[$&]');

/** @param {string} symbols */
const isPlain = (symbols) => /^[\dA-Za-z]*$/.test(symbols);

/** @param {Count} count */
function writeCount(count) {
  if (typeof count !== 'object') return String(count);
  if (count.max === undefined) return `at least ${count.min ?? 0}`;
  return count.min ? `${count.min} to ${count.max}` : `at most ${count.max}`;
}

/** @param {Row} row */
function writeFeedback({ exact, misplaced, present, marks }) {
  const parts = [
    marks,
    exact !== undefined && `${writeCount(exact)} in place`,
    misplaced !== undefined && `${writeCount(misplaced)} misplaced`,
    present !== undefined && `${writeCount(present)} in the code in total`,
  ];
  return parts.filter(Boolean).join(', ') || '?';
}

/**
 * The lines for `length`, `alphabet` and `distinct` are left out where these are undefined.
 * @param {{length?: number, alphabet?: string, distinct?: boolean,
 *   legend?: Record<string, string>, clues: Row[], rules?: Rule[]}} puzzle
 */
export function writePuzzle({ length, alphabet, distinct, legend = {}, clues, rules = [] }) {
  const plain = clues.every(({ guess }) => guess.length > 2 && isPlain(guess));
  const names = Object.entries(legend).map(([symbol, name]) => `${symbol} = ${name}`);
  const lines = [
    length !== undefined &&
      length !== clues[0]?.guess.length &&
      `The code has ${counted(length, 'symbol')}.`,
    alphabet &&
      alphabet !== DIGITS &&
      `The code uses the symbols ${isPlain(alphabet) ? alphabet : boxed(alphabet)}.`,
    names.length > 0 && `Names: ${names.join(', ')}.`,
    distinct && 'No symbol repeats.',
    ...clues.map((clue) => `${plain ? clue.guess : boxed(clue.guess)}: ${writeFeedback(clue)}`),
    ...rules.map((rule) => `Rule: ${JSON.stringify({ ...rule, text: undefined })}`),
  ];
  return lines.filter(Boolean).join('\n');
}
