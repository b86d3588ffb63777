// The form in which a puzzle is entered as rows of fields.

import { byId, element, show } from '../lib/dom.js';
import { fill, onEdit } from '../lib/forms.js';
import { legendKey } from '../lib/parts.js';
import { RowEditor } from '../lib/row-editor.js';
import { ruleEditor } from '../lib/rule-editor.js';
import { rowOf } from './grid.js';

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
  onEdit(form, onChange);

  return (grid) => {
    byId('solve-no-grid').hidden = Boolean(grid);
    byId('solve-grid-fields').hidden = !grid;
    if (!grid) return;
    fill(form, grid);
    clues.render(grid.rows);
    conditions.render(grid.rules);
    show(byId('solve-legend'), legendKey(grid.legend));
    const longest = Math.max(
      0,
      ...grid.rows.flatMap((row) => [row.guess.length, row.marks.length]),
    );
    root.dataset.codes = longest > SHORT_CODE ? 'long' : 'short';
  };
}
