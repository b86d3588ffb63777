// A puzzle as it stands in the grid's fields, and the way between that and the API's JSON.

import { parseBounds, parseInteger, writeBounds } from '../lib/forms.js';
import { Problem } from '../lib/problem.js';
import { draftOf, rulesOf } from '../lib/rule-drafts.js';
import { DIGITS, readSymbols, writeSymbols } from '../lib/symbols.js';

/** @import { RuleDraft } from "../lib/rule-drafts.js" */
/** @import { Clue, Legend, Puzzle } from "../lib/types.js" */
/**
 * @typedef {Record<"guess" | "exact" | "misplaced" | "present" | "marks", string>} ClueRow
 * @typedef {object} Grid
 * @property {ClueRow[]} rows
 * @property {RuleDraft[]} rules
 * @property {string} length
 * @property {string} alphabet
 * @property {string} distinct
 * @property {Legend} legend
 * @property {string[]} unread The lines of the text that were not understood.
 */

/**
 * @param {Partial<Clue>} clue
 * @returns {ClueRow}
 */
export const rowOf = ({ guess, exact, misplaced, present, marks }) => ({
  guess: String(guess ?? ''),
  exact: writeBounds(exact),
  misplaced: writeBounds(misplaced),
  present: writeBounds(present),
  marks: String(marks ?? ''),
});

/** @param {ClueRow} row */
export const isBlank = (row) => Object.values(row).every((text) => !text.trim());

/**
 * @param {Partial<Puzzle>} puzzle
 * @param {string[]} unread
 * @returns {Grid}
 */
export function gridOf(
  { clues = [], rules = [], length, alphabet, distinct, legend },
  unread = [],
) {
  return {
    rows: (clues.length > 0 ? clues : [{}]).map(rowOf),
    rules: rules.map(draftOf),
    length: clues.length > 0 ? '' : String(length ?? ''),
    alphabet: alphabet && alphabet !== DIGITS ? writeSymbols(alphabet) : '',
    distinct: String(distinct ?? false),
    legend: legend ?? {},
    unread,
  };
}

/** @param {Grid} grid */
export const isEmpty = ({ rows, rules, length }) =>
  rows.every(isBlank) && rules.length === 0 && !length.trim();

/** @param {ClueRow} row */
const clueOf = ({ guess, exact, misplaced, present, marks }) => ({
  guess: guess.trim(),
  exact: parseBounds(exact),
  misplaced: parseBounds(misplaced),
  present: parseBounds(present),
  marks: marks.trim().toUpperCase() || undefined,
});

/**
 * Blank rows at the end are left out; one before a clue would put the numbers out of step.
 * What cannot be parsed stands as typed, for the service to refuse.
 * @param {Grid} grid
 */
export function puzzleOf(grid) {
  const rows = grid.rows.slice(0, grid.rows.findLastIndex((row) => !isBlank(row)) + 1);
  const gap = rows.findIndex(isBlank);
  if (gap >= 0)
    throw new Problem({
      pointer: `/clues/${gap}`,
      detail: `Clue ${gap + 1} is blank. Fill it in, or remove it.`,
    });
  const alphabet = readSymbols(grid.alphabet) || DIGITS;
  const named = Object.entries(grid.legend).filter(([symbol]) => alphabet.includes(symbol));
  return /** @type {Puzzle} */ ({
    length: parseInteger(grid.length),
    alphabet,
    legend: named.length > 0 ? Object.fromEntries(named) : undefined,
    distinct: grid.distinct === 'true',
    clues: rows.map(clueOf),
    rules: rulesOf(grid.rules),
  });
}
