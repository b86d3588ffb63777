// Sets of symbols as people type them: "123456", "1-6", "R, G, B" or "A-Z a-z 0-9". Between double
// quotes, every character stands for itself.

import { isAccepted, Problem } from './problem.js';

export const DIGITS = '0123456789';

const DASH = String.raw`(?:\s*(?:-|–|—|\sto\s)\s*|[\s,]*(?:\.{2,3}|…)[\s,]*)`;
const RANGE = new RegExp(String.raw`\d${DASH}\d+|[a-z]${DASH}[a-z]|[A-Z]${DASH}[A-Z]`, 'g');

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
 * A set names a symbol once, so a comma or semicolon that repeats is a separator. So is one that
 * stands between letters or digits, before a space, or at the end of a list.
 * @param {string} list
 */
const separatorOf = (list) =>
  [',', ';'].find(
    (mark) =>
      list.split(mark).length > 2 || new RegExp(`.${mark}\\s|[^\\W_]${mark}([^\\W_]|$)`).test(list),
  );

/**
 * Whether a list has items such as "10" or "green", which cannot be meant as several symbols.
 * @param {string[]} items
 */
function hasWords(items) {
  const isMixed =
    items.some((item) => /^\d$/.test(item)) && items.some((item) => /^1\d$/.test(item));
  const words = items.filter((item) => /^[A-Z]?[a-z]{2,}$/.test(item)).join('');
  return items.length > 1 && (isMixed || new Set(words).size < words.length);
}

/**
 * @param {string} text
 * @param {string} pointer Of the field, for a list that makes no sense.
 */
export function readSymbols(text, pointer = '/alphabet') {
  if (/^".+"$/.test(text.trim())) return text.trim().slice(1, -1);
  const list = text
    .trim()
    .replace(/^[[({]\s*([^\W_].+[^\W_])\s*[\])}]$/, '$1')
    .replace(/(?<=[\s,-][^\W_])\.$/, '')
    .replace(/^[^\W_]\s*([^\w\s])\s*[^\W_](\s*\1\s*[^\W_])+$/, (all, mark) =>
      all.replaceAll(mark, ' '),
    );
  const items = list
    .replace(RANGE, (range) => ` ${[...expand(range, pointer)].join(' ')} `)
    .replace(/\s(and|or)\s/g, ' ')
    .split(new RegExp(`[\\s${separatorOf(list) ?? ''}]`))
    .filter(Boolean);
  if (hasWords(items))
    throw new Problem({
      pointer,
      detail: 'A symbol is one character. Write R, G, B for colours, and 0-9 A-F for more digits.',
    });
  return [...new Set(items.join(''))].join('');
}

/**
 * What `readSymbols` reads as exactly these: as ranges, as they are, or else in quotes.
 * @param {string} symbols
 */
export function writeSymbols(symbols) {
  const ranges = symbols.replace(
    /\d{5,}|[a-z]{5,}|[A-Z]{5,}/g,
    (run) => ` ${run[0]}-${run.at(-1)} `,
  );
  const readsBack = (/** @type {string} */ text) =>
    isAccepted(() => readSymbols(text)) && readSymbols(text) === symbols;
  return [ranges.trim().replace(/ +/g, ' '), symbols].find(readsBack) ?? `"${symbols}"`;
}

/**
 * Release 1.0 took each character for a symbol. That holds for all but what is plainly a list.
 * @param {string} text
 */
export function migrateSymbols(text) {
  const isList =
    /^[^\W_]([^\W_]|[ ,;-]+[^\W_])*$/.test(text) && isAccepted(() => readSymbols(text));
  return isList ? text : writeSymbols(text);
}

/**
 * Whether a code has the right length, symbols and repeats.
 * @param {{length: number, alphabet: string, distinct: boolean}} codes
 * @param {string} code
 */
export function isLegal({ length, alphabet, distinct }, code) {
  const fits = code.length === length && [...code].every((symbol) => alphabet.includes(symbol));
  return fits && (!distinct || new Set(code).size === code.length);
}
