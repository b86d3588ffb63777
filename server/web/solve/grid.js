// A puzzle as it stands in the grid's fields, and the way between that and the API's JSON.

import { parseBounds, parseInteger, writeBounds } from '../lib/forms.js';
import { legendOf, readNames } from '../lib/pegs.js';
import { Problem } from '../lib/problem.js';
import { draftOf, rulesOf } from '../lib/rule-drafts.js';
import { DIGITS, readSymbols, writeSymbols } from '../lib/symbols.js';

/** @import { RuleDraft } from "../lib/rule-drafts.js" */
/** @import { Clue, Legend, Puzzle, Warning } from "../lib/types.js" */
/**
 * @typedef {Record<"guess" | "exact" | "misplaced" | "present" | "marks", string>} ClueRow
 * @typedef {object} Grid
 * @property {ClueRow[]} rows
 * @property {RuleDraft[]} rules
 * @property {string} length
 * @property {string} alphabet
 * @property {string} distinct
 * @property {Legend} legend
 * @property {string} pegs The legend's names, as they were typed.
 * @property {Leftovers} leftovers
 *
 * @typedef {object} Leftovers What its text held beside the puzzle.
 * @property {string[]} unread Not understood, and may change the answer.
 * @property {string[]} story Not understood, but harmless for as long as one code fits.
 * @property {{note: Warning, subject: unknown}[]} assumptions Each with the field or row that it made.
 * @property {string} language
 */

/** @type {Leftovers} */
export const NO_LEFTOVERS = { unread: [], story: [], assumptions: [], language: 'en' };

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
 * @returns {Grid}
 */
export function gridOf(
  { clues = [], rules = [], length, alphabet, distinct, legend },
  leftovers = NO_LEFTOVERS,
) {
  return {
    rows: (clues.length > 0 ? clues : [{}]).map(rowOf),
    rules: rules.map(draftOf),
    length: clues.length > 0 ? '' : String(length ?? ''),
    alphabet: alphabet && alphabet !== DIGITS ? writeSymbols(alphabet) : '',
    distinct: String(distinct ?? false),
    legend: legend ?? {},
    pegs: Object.values(legend ?? {}).join(', '),
    leftovers,
  };
}

/**
 * The changes that make these the names of the symbols.
 * @param {Grid} grid
 * @param {string} pegs
 */
export function withPegs(grid, pegs) {
  const legend = legendOf(
    readNames(pegs),
    grid.legend,
    grid.rows.map(({ guess }) => guess).join(''),
  );
  return { pegs, legend, alphabet: writeSymbols(Object.keys(legend).sort().join('')) };
}

/**
 * Those whose field or row has not been edited since.
 * @param {Grid} grid
 */
export function standingAssumptions({ leftovers, alphabet, length, rows, rules }) {
  const parts = [{ alphabet }, { length }, ...rows, ...rules].map((part) => JSON.stringify(part));
  return leftovers.assumptions.flatMap(({ note, subject }) =>
    parts.includes(JSON.stringify(subject)) ? note : [],
  );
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
