// The form in which a puzzle is entered as rows of fields.

import { byId, element, show } from '../lib/dom.js';
import { fill, onEdit } from '../lib/forms.js';
import { legendKey } from '../lib/parts.js';
import { palette } from '../lib/palette.js';
import { RowEditor } from '../lib/row-editor.js';
import { ruleEditor } from '../lib/rule-editor.js';
import { rowOf, withPegs } from './grid.js';

/** @import { RowLayout } from "../lib/row-editor.js" */
/** @import { ClueRow, Grid } from "./grid.js" */

const COLUMNS = /** @type {const} */ ([
  ['guess', 'Guess'],
  ['exact', 'In place'],
  ['misplaced', 'Misplaced'],
  ['present', 'In code'],
  ['marks', 'Marks'],
]);
// The longest codes whose guess and marks fit in one line with the counts.
const SHORT_CODE = 6;

/** @type {RowLayout<ClueRow>["draw"]} */
function clueFields(row, index, change, remove) {
  const fields = COLUMNS.map(([key, label]) => {
    const input = element('input', {
      value: row[key],
      autocapitalize: 'off',
      'aria-label': `${label}, clue ${index + 1}`,
      'data-pointer': `/clues/${index}/${key}`,
    });
    input.addEventListener('input', (event) =>
      change((row = { ...row, [key]: input.value }), event),
    );
    return element('label', `field ${key}`, element('span', '', label), input);
  });
  return element(
    'div',
    {
      class: 'grid-row fields',
      role: 'group',
      'aria-label': `Clue ${index + 1}`,
      'data-pointer': `/clues/${index}`,
    },
    element('span', 'number', `${index + 1}`),
    ...fields,
    remove,
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {(changes: Partial<Grid>, event?: Event) => void} onChange
 * @returns {(grid: Grid | undefined) => void} Shows a grid, or that there is none to show.
 */
export function gridForm(form, onChange) {
  const root = byId('solve-clues');
  const layout = { noun: 'clue', fresh: rowOf({}), draw: clueFields };
  const clues = new RowEditor(root, layout, (rows, event) => onChange({ rows }, event));
  const conditions = ruleEditor(byId('solve-rules'), 'condition', (rules, event) =>
    onChange({ rules }, event),
  );
  /** @type {Grid | undefined} */
  let shown;
  let activeRow = Infinity;

  /** @param {string} symbol Goes at the end of the guess that was last in hand. */
  function addPeg(symbol) {
    const rows = shown?.rows.length ? shown.rows : [rowOf({})];
    const index = Math.min(activeRow, rows.length - 1);
    onChange({ rows: rows.with(index, { ...rows[index], guess: rows[index].guess + symbol }) });
  }

  onEdit(form, (changes, event) =>
    onChange(shown && 'pegs' in changes ? withPegs(shown, changes.pegs) : changes, event),
  );
  root.addEventListener('focusin', ({ target }) => {
    const row = target instanceof Element && target.closest('.grid-row');
    if (row) activeRow = [...root.querySelectorAll('.grid-row')].indexOf(row);
  });

  return (grid) => {
    const isLegendNew = JSON.stringify(grid?.legend) !== JSON.stringify(shown?.legend);
    shown = grid;
    byId('solve-no-grid').hidden = Boolean(grid);
    byId('solve-grid-fields').hidden = !grid;
    if (!grid) return;
    fill(form, grid);
    clues.render(grid.rows);
    conditions.render(grid.rules);
    if (isLegendNew)
      show(byId('solve-legend'), legendKey(grid.legend), palette(grid.legend, addPeg));
    const longest = Math.max(
      0,
      ...grid.rows.flatMap((row) => [row.guess.length, row.marks.length]),
    );
    root.dataset.codes = longest > SHORT_CODE ? 'long' : 'short';
  };
}
