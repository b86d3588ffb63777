// Sets of symbols as people type them: "123456", "1-6", "R, G, B" or "A-Z a-z 0-9". Between double
// quotes, every character stands for itself.

import { Problem } from './problem.js';

export const DIGITS = '0123456789';

const DASH = String.raw`\s*(?:-|–|—|\.{2,3}|…|\sto\s)\s*`;
const RANGE = new RegExp(String.raw`\d${DASH}\d+|[a-z]${DASH}[a-z]|[A-Z]${DASH}[A-Z]`, 'g');
const SHORTEST_WRITTEN_RANGE = 5;

/**
 * @param {string} first
 * @param {string} last
 */
function span(first, last) {
  const [from, to] = [first, last].map((symbol) => symbol.charCodeAt(0));
  return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
}

/**
 * @param {string} range
 * @param {string} pointer
 */
function expand(range, pointer) {
  const [first, last] = [range[0], range.slice(-1)];
  if (/\d\d$/.test(range))
    throw new Problem({
      pointer,
      detail: `“${range}” goes past 9, but a symbol is one character. Add letters, as in 0-9 A-F.`,
    });
  if (first > last)
    throw new Problem({ pointer, detail: `“${range}” runs backwards. Write ${last}-${first}.` });
  return span(first, last);
}

/**
 * A set names a symbol once, so a mark that repeats is a separator; so is one between words.
 * @param {string} list
 * @param {string} mark
 */
const separates = (list, mark) =>
  list.split(mark).length > 2 || new RegExp(`.${mark}\\s|[^\\W_]${mark}[^\\W_]`).test(list);

/**
 * @param {string} text
 * @param {string} pointer Of the field, for a range that makes no sense.
 */
export function readSymbols(text, pointer = '/alphabet') {
  const list = text.trim();
  if (/^".+"$/.test(list)) return list.slice(1, -1);
  const separator = [',', ';'].find((mark) => separates(list, mark));
  return list
    .replace(RANGE, (range) => expand(range, pointer))
    .replace(/\s(and|or)\s/g, ' ')
    .replace(new RegExp(`[\\s${separator ?? ''}]`, 'g'), '');
}

/**
 * What `readSymbols` reads as exactly these.
 * @param {string} symbols
 */
export function writeSymbols(symbols) {
  if (/[\s,;"]/.test(symbols) || symbols.search(RANGE) >= 0) return `"${symbols}"`;
  const runs = symbols.match(/\d+|[a-z]+|[A-Z]+/g) ?? [];
  const ranges = runs.map((run) => `${run[0]}-${run.slice(-1)}`);
  const isRange = (/** @type {string} */ run) =>
    run.length >= SHORTEST_WRITTEN_RANGE && span(run[0], run.slice(-1)) === run;
  return runs.join('') === symbols && runs.every(isRange) ? ranges.join(' ') : symbols;
}

/**
 * Release 1.0 took each character for a symbol. That holds for all but what is plainly a list.
 * @param {string} text
 */
export const migrateSymbols = (text) =>
  /^[^\W_]([^\W_]|[ ,;-]+[^\W_])*$/.test(text) ? text : writeSymbols(text);
