// Solve holds one puzzle. The text is its source until the grid is edited; from then on the grid
// is, and the service writes the text, until that is edited again.

import { formById, parseFlag, parseInteger, pick } from '../lib/forms.js';
import { damagedLink, linkedList, linkedValues } from '../lib/links.js';
import { Problem } from '../lib/problem.js';
import { readSymbols } from '../lib/symbols.js';
import { gridOf, isEmpty, puzzleOf } from './grid.js';

/** @import { Grid } from "./grid.js" */
/** @typedef {typeof BLANK & {mode: string, hints: string}} State */

/** The fields beside the text say what it leaves unsaid. */
export const BLANK = {
  text: '',
  length: '',
  alphabet: '',
  distinct: '',
  language: '',
  grid: /** @type {Grid | null} */ (null),
  isTextStale: false,
};
export const TEXT_FIELDS = /** @type {const} */ ([
  'text',
  'length',
  'alphabet',
  'distinct',
  'language',
]);

/**
 * The changes that make this grid the puzzle.
 * @param {Grid} grid
 */
export const withGrid = (grid) => ({ grid, isTextStale: true });

/**
 * What to send to pin/solve, if there is anything to solve.
 * @param {State} state
 */
export function requestOf({ mode, grid, text, length, alphabet, distinct, language }) {
  if (grid && mode === 'grid') return isEmpty(grid) ? undefined : puzzleOf(grid);
  if (!text.trim()) return undefined;
  return {
    text,
    length: parseInteger(length),
    alphabet: readSymbols(alphabet) || undefined,
    distinct: parseFlag(distinct),
    language: language || undefined,
    reading: true,
  };
}

/**
 * @param {Record<string, string>} fields With `text`; or with `clues`, from release 1.0's grid.
 * @returns {Partial<State>}
 */
export function fromLink(fields) {
  const values = linkedValues(fields, formById('solve-text'), [...TEXT_FIELDS]);
  if ('text' in fields)
    return { ...BLANK, ...values, mode: fields.mode === 'grid' ? 'grid' : 'text' };
  const clues = linkedList(fields.clues);
  if (!clues.every((clue) => clue instanceof Object)) throw damagedLink();
  const { length = '', alphabet = '', distinct } = values;
  const grid = { ...gridOf({ clues, distinct: distinct === 'true' }), length, alphabet };
  return { ...BLANK, ...withGrid(grid), mode: 'grid' };
}

/** @param {State} state */
export function toLink(state) {
  if (state.isTextStale)
    throw new Problem({ detail: 'The grid has not been written as text yet. Try again.' });
  const values = Object.entries(pick(state, TEXT_FIELDS)).filter(([, value]) => value);
  return { mode: state.mode, text: '', ...Object.fromEntries(values) };
}
