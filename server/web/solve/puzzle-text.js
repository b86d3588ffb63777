// A puzzle as text that the service reads back to the same puzzle. docs/pin-text.md has the forms.

import { DIGITS } from '../lib/symbols.js';

/**
 * @import { Bounds, Rule } from "../lib/types.js"
 * @typedef {Bounds | string} Count A string is a cell that is half typed.
 * @typedef {{guess: string, exact?: Count, misplaced?: Count, present?: Count, marks?: string}} Row
 * @typedef {{length?: number, alphabet?: string, distinct?: boolean,
 *   legend?: Record<string, string>, clues: Row[], rules?: Rule[]}} Typed
 */

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

// Sums and products of the first few digits, compared. The service reads more, but not all.
const OPERAND = '(?:[A-F]|[1-9]?[0-9])';
const SIDE = `${OPERAND}(?: [-+*] ${OPERAND}){0,2}`;
const FORMULA = new RegExp(`^(?:(?=[A-F])${SIDE} (?:[<>!]?=|[<>]) ${SIDE}|sum = [1-9]?[0-9])$`);

/** @param {Iterable<string>} symbols */
const sorted = (symbols) => [...new Set(symbols)].sort().join('');

/**
 * Square brackets hold any symbol.
 * @param {string} symbols
 */
const spelled = (symbols, plain = /^[\dA-Za-z]+$/.test(symbols)) =>
  plain ? symbols : symbols.replace(/./gu, '[$&]');

/**
 * One symbol would pass for a label, and a word with a capital for a heading.
 * @param {string} guess
 */
const writeGuess = (guess) =>
  spelled(guess, /^(?![A-Z][a-z]+$)[\dA-Za-z]{2,}$/.test(guess)) || 'missing guess';

/** @param {unknown} end */
const isWhole = (end) => Number.isInteger(end) && Number(end) >= 0;

/**
 * A question mark keeps what is half typed from being read as something else.
 * @param {Count} count
 */
function writeCount(count) {
  if (typeof count !== 'object') return isWhole(count) ? `${count}` : `${count}?`;
  const { min = 0, max } = count;
  if (max === undefined) return `at least ${min}`;
  if (min === max) return `${min}`;
  return min ? `${min} to ${max}${min > max ? '?' : ''}` : `at most ${max}`;
}

/** @param {Row} row */
function writeFeedback({ guess, exact, misplaced, present, marks }) {
  const counts = [
    exact !== undefined && `${writeCount(exact)} in place`,
    misplaced !== undefined && `${writeCount(misplaced)} misplaced`,
    present !== undefined && `${writeCount(present)} in the code in total`,
  ].filter(Boolean);
  if (marks) {
    const whole = counts.length === 0 && marks.length === guess.length && /^[GY-]+$/i.test(marks);
    return whole ? marks.toUpperCase() : [`marked ${marks}?`, ...counts].join(', ');
  }
  // A bare count that stands alone may be taken to mean that the other is 0.
  const lone = counts.length === 1 && present === undefined;
  return counts.join(', ').replace(/^(?=\d+ [im])/, lone ? 'exactly ' : '') || 'unknown';
}

/**
 * The alphabet that the text has without a line for it, if that is certain.
 * @param {Typed} puzzle
 */
function impliedAlphabet({ legend = {}, clues }) {
  const named = sorted(Object.keys(legend));
  const guessed = clues.map(({ guess }) => guess).join('');
  if (named) return sorted(named + guessed) === named ? named : undefined;
  if (clues.every(({ marks }) => marks) && /^([A-Z]+|[a-z]+)$/.test(guessed))
    return guessed < 'a' ? LETTERS : LETTERS.toLowerCase();
  return /^\d*$/.test(guessed) ? DIGITS : undefined;
}

/** @param {string} symbols In order. */
function writeAlphabet(symbols) {
  const isRange = [DIGITS, LETTERS, LETTERS.toLowerCase()].some((all) => all.includes(symbols));
  return isRange && symbols.length > 4 ? `${symbols[0]} to ${symbols.at(-1)}` : spelled(symbols);
}

/**
 * Names may change the text's language, a number may pass for a short guess, and a riddle makes a
 * rule of `distinct`.
 * @param {Rule} rule
 * @param {Typed} puzzle
 */
function writeRule(rule, { clues, length = clues[0]?.guess.length ?? 0, distinct, legend }) {
  const json = JSON.stringify({ ...rule, text: undefined });
  const where = String(rule.where);
  const suits = !legend && length > 2 && (clues.length > 0 || !distinct);
  const fits = FORMULA.test(where) && [...where].every((c) => LETTERS.indexOf(c) < length);
  return suits && fits && json === JSON.stringify({ where }) ? where : `Rule: ${json}`;
}

/**
 * Leave `length`, `alphabet` or `distinct` undefined if it is sent as a field beside the text.
 * @param {Typed} puzzle
 */
export function writePuzzle(puzzle) {
  const { length, distinct, legend = {}, clues, rules = [] } = puzzle;
  const alphabet = sorted(puzzle.alphabet ?? '');
  const names = Object.entries(legend).map(([symbol, name]) => `${spelled(symbol)} = ${name}`);
  // These sentences keep their sense even if the names make the text seem to be in another language.
  const lines = [
    length && length !== clues[0]?.guess.length && `The code has length ${length}.`,
    alphabet &&
      alphabet !== impliedAlphabet(puzzle) &&
      `The code uses the symbols ${writeAlphabet(alphabet)}.`,
    names.length > 0 && `Names: ${names.join(', ')}.`,
    distinct && 'Repeats are not allowed.',
    ...clues.map((clue) => `${writeGuess(clue.guess)}: ${writeFeedback(clue)}`),
    ...rules.map((rule) => writeRule(rule, puzzle)),
  ];
  return lines.filter(Boolean).join('\n');
}
