// Solve holds one puzzle. The text is its source until the grid is edited; from then on the grid
// is, and writes the text, until that is edited again.

import { formById, parseFlag, parseInteger, pick } from '../lib/forms.js';
import { damagedLink, linkedList, linkedValues } from '../lib/links.js';
import { Problem } from '../lib/problem.js';
import { readSymbols } from '../lib/symbols.js';
import { gridOf, isEmpty, puzzleOf } from './grid.js';
import { writePuzzle } from './puzzle-text.js';

/** @import { Grid } from "./grid.js" */
/** @typedef {typeof BLANK & {mode: string}} State */

/** The fields beside the text say what it leaves unsaid. */
export const BLANK = {
  text: '',
  length: '',
  alphabet: '',
  distinct: '',
  language: '',
  grid: /** @type {Grid | null} */ (null),
};
export const TEXT_FIELDS = /** @type {const} */ ([
  'text',
  'length',
  'alphabet',
  'distinct',
  'language',
]);

/**
 * The state in which this grid is the puzzle. One that is unfinished leaves the text as it is.
 * @param {Grid} grid
 */
export function withGrid(grid) {
  try {
    const unread = grid.leftovers.filter((line) => !line.isPartlyRead).map(({ text }) => text);
    const written = isEmpty(grid) ? [] : [writePuzzle(puzzleOf(grid)).trimEnd()];
    return { ...BLANK, text: [...written, ...unread].join('\n'), grid };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { grid };
  }
}

/**
 * What to send to pin/solve, if there is anything to solve.
 * @param {State} state
 */
export function requestOf({ mode, grid, text, length, alphabet, distinct, language }) {
  const puzzle = grid && puzzleOf(grid);
  if (puzzle && mode === 'grid') return isEmpty(grid) ? undefined : puzzle;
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
 * @returns {State}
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
  requestOf(state); // refuses a grid that the text lags behind
  const values = Object.entries(pick(state, TEXT_FIELDS)).filter(([, value]) => value);
  return { mode: state.mode, text: '', ...Object.fromEntries(values) };
}
