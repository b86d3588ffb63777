// A grid as text, which the service writes. What it refuses is unfinished, and goes below the text
// or into the field beside it, in a form that is flagged there too.

import { Problem } from '../lib/problem.js';
import { draftInWords } from '../lib/rule-drafts.js';
import { isBlank, isEmpty, puzzleOf } from './grid.js';

/** @import { Puzzle } from "../lib/types.js" */
/** @import { ClueRow, Grid } from "./grid.js" */

/**
 * The question marks keep what is half typed from being read as something else.
 * @param {ClueRow} row
 */
function rowAsTyped({ guess, ...feedback }) {
  const cells = Object.entries(feedback).filter(([, text]) => text.trim());
  const typed = cells.map(([column, text]) => `${column}? ${text.trim()}?`);
  return `${guess.trim() || 'guess missing'}: ${typed.join(', ')} (unfinished)`;
}

/**
 * @param {Grid} grid
 * @param {(puzzle: Puzzle) => Promise<{text: string}>} sheetOf
 * @returns {Promise<{text: string, length?: string, alphabet?: string}>}
 */
export async function gridText(grid, sheetOf) {
  const rest = { ...grid, rows: grid.rows.filter((row) => !isBlank(row)), rules: [...grid.rules] };
  /** @type {string[]} */
  const unfinished = [];
  /** @type {{length?: string, alphabet?: string}} */
  const beside = {};

  /**
   * @param {string} pointer
   * @returns Whether it points at something that can be set aside.
   */
  function setAside(pointer) {
    const [, field, item] = pointer.split('/');
    if (field === 'clues' && item) {
      const [row] = rest.rows.splice(Number(item), 1);
      unfinished.push(rowAsTyped(row));
    } else if (field === 'rules' && item) {
      const [draft] = rest.rules.splice(Number(item), 1);
      unfinished.push(`Rule: ${draftInWords(draft)} (unfinished)`);
    } else if ((field === 'length' || field === 'alphabet') && rest[field]) {
      [beside[field], rest[field]] = [rest[field], ''];
    } else {
      return false;
    }
    return true;
  }

  for (;;) {
    try {
      const sheet = isEmpty(rest) ? '' : (await sheetOf(puzzleOf(rest))).text.trimEnd();
      const lines = [sheet, ...unfinished, ...grid.leftovers.unread, ...grid.leftovers.story];
      return { ...beside, text: lines.filter(Boolean).join('\n') };
    } catch (error) {
      if (!(error instanceof Problem && setAside(error.pointer ?? ''))) throw error;
    }
  }
}
