// Solve holds one puzzle. The text is its source until the grid is edited; from then on the grid
// is, and writes the text, until that is edited again.

import { formById, parseFlag, parseInteger, pick } from '../lib/forms.js';
import { damagedLink, linkedList, linkedValues } from '../lib/links.js';
import { isAccepted } from '../lib/problem.js';
import { draftInWords, rulesOf } from '../lib/rule-drafts.js';
import { readSymbols } from '../lib/symbols.js';
import { gridOf, isBlank, isEmpty, puzzleOf } from './grid.js';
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
 * The state in which this grid is the puzzle. What is unfinished goes into the text, or the field
 * beside it, in a form that is flagged there too.
 * @param {Grid} grid
 */
export function withGrid(grid) {
  const hasSymbols = isAccepted(() => readSymbols(grid.alphabet));
  const rules = grid.rules.filter((draft) => isAccepted(() => rulesOf([draft])));
  const rows = grid.rows.filter((row) => !isBlank(row));
  const finished = { ...grid, rows, rules, alphabet: hasSymbols ? grid.alphabet : '' };
  const puzzle = { ...puzzleOf(finished), ...(!hasSymbols && { alphabet: undefined }) };
  const lines = [
    !isEmpty(finished) && writePuzzle(puzzle),
    ...grid.rules.map(
      (draft) => !rules.includes(draft) && `Rule: ${draftInWords(draft)} (unfinished)`,
    ),
    ...grid.unread,
  ];
  return {
    ...BLANK,
    text: lines.filter(Boolean).join('\n'),
    alphabet: hasSymbols ? '' : grid.alphabet,
    grid,
  };
}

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
  const values = Object.entries(pick(state, TEXT_FIELDS)).filter(([, value]) => value);
  return { mode: state.mode, text: '', ...Object.fromEntries(values) };
}
