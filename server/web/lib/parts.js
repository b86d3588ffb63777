// Small pieces that several views draw.

import { pegColour } from './colours.js';
import { element } from './dom.js';
import { inPageWords } from './page-words.js';
import { feedbackInWords } from './words.js';

/** @import { Clue, Feedback, Legend, Warning } from "./types.js" */

/**
 * A short name, such as an arrow, stands in its symbol's place.
 * @param {string} symbol
 * @param {string | undefined} name
 */
export const faceOf = (symbol, name) => (name && [...name].length <= 2 ? name : symbol);

/**
 * @param {string} symbol
 * @param {string | undefined} name
 */
function tile(symbol, name) {
  const colour = name && pegColour(name);
  const made = element(
    'span',
    { 'data-symbol': symbol, ...(name && { title: name }) },
    faceOf(symbol, name),
  );
  if (colour) {
    made.classList.add('peg');
    made.style.setProperty('--peg', colour.fill);
    made.style.setProperty('--on-peg', colour.ink);
  }
  return made;
}

/**
 * A code, one tile a symbol. One that is named for a colour is a peg of that colour.
 * @param {string} code
 * @param {string} look
 * @param {Legend} legend
 */
export function tiles(code, look = '', legend = {}) {
  const spoken = [...code].map((symbol) => legend[symbol] ?? symbol).join(' ');
  return element(
    'span',
    { class: `tiles ${look}`, role: 'img', 'aria-label': spoken },
    ...[...code].map((symbol) => tile(symbol, legend[symbol])),
  );
}

/** @param {Legend | undefined} legend */
export function legendKey(legend) {
  const entries = Object.entries(legend ?? {}).map(([symbol, name]) =>
    element('li', '', element('span', 'tiles', tile(symbol, name)), name),
  );
  return entries.length > 0 && element('ul', { class: 'legend', 'aria-label': 'Key' }, ...entries);
}

/**
 * A code, with any space at either end marked so that it shows.
 * @param {string} code
 */
export const spaced = (code) =>
  code
    .split(/(^ +| +$)/)
    .flatMap((part, index) =>
      index % 2 ? [...part].map(() => element('span', 'space', ' ')) : [element('span', '', part)],
    );

/**
 * @param {string[]} codes
 * @param {Legend} [legend]
 */
export const codeList = (codes, legend) =>
  element(
    'ul',
    'codes',
    ...codes.map((code) =>
      element(
        'li',
        '',
        ...(legend ? [tiles(code, '', legend)] : /^ | $/.test(code) ? spaced(code) : [code]),
      ),
    ),
  );

/**
 * A filled peg for each symbol in place, and a hollow one for each misplaced. Words go with them.
 * @param {Feedback} feedback
 */
function pegs({ exact, misplaced }) {
  /** @type {(count: unknown, look: string) => HTMLElement[]} */
  const some = (count, look) =>
    Array.from({ length: typeof count === 'number' ? Math.min(count, 64) : 0 }, () =>
      element('i', look),
    );
  return element(
    'span',
    { class: 'pegs', 'aria-hidden': 'true' },
    ...some(exact, 'exact'),
    ...some(misplaced, 'misplaced'),
  );
}

/**
 * Its own sentence, or else its counts, which wrap only at a comma.
 * @param {Clue} clue
 */
function wording(clue) {
  if (clue.text) return element('span', '', clue.text);
  const parts = feedbackInWords(clue).split(/(?<=,) /);
  return element('span', '', ...parts.flatMap((part) => [element('span', 'phrase', part), ' ']));
}

/**
 * A guess and its feedback.
 * @param {Clue} clue
 * @param {string} [look]
 * @param {Legend} [legend]
 */
export const clueParts = (clue, look, legend) => [
  tiles(clue.guess, look, legend),
  element('span', 'feedback', wording(clue), pegs(clue)),
];

export const clashBadge = () => element('strong', 'badge', '✕ Clashes');

/**
 * @param {string} label
 * @param {string} value
 */
export function figure(label, value) {
  return element(
    'div',
    '',
    element('dt', '', label),
    element('dd', { class: value.length > 15 ? 'long' : '' }, value),
  );
}

/** @param {Warning[]} warnings */
export function warningList(warnings) {
  const items = warnings.map((warning) =>
    element(
      'li',
      '',
      element('strong', '', warning.line ? `Note, line ${warning.line}: ` : 'Note: '),
      inPageWords(warning),
    ),
  );
  return (
    items.length > 0 &&
    element('ul', { class: 'warnings', tabindex: '0', 'aria-label': 'Warnings' }, ...items)
  );
}
