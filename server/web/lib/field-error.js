// Shows a problem at the field, and the line, that it concerns.

import { controlAt, labelOf } from './controls.js';
import { button, element } from './dom.js';
import { inPageWords } from './page-words.js';

/** @import { Problem } from "./problem.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */

const EXCERPT_REACH = 40;
let errorCount = 0;

/**
 * A field may show a long text from a later line on.
 * @param {TextField} field
 * @param {number} line
 */
const lineWithin = (field, line) => line + 1 - Number(field.dataset.firstLine ?? 1);

/**
 * @param {TextField} field
 * @param {number} number
 */
export function selectLine(field, number) {
  const line = lineWithin(field, number);
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1] ?? '').length, end);
  field.scrollTop = (line - 2) * parseFloat(getComputedStyle(field).lineHeight);
}

/**
 * The line with its faulty column marked, and a button that selects it.
 * @param {TextField} field
 * @param {Problem} problem
 */
function excerpt(field, { line, column = 1 }) {
  const text = [...(field.value.split('\n')[lineWithin(field, line ?? 1) - 1] ?? '')];
  if (line && text.length === 0) return '';
  const at = column - 1;
  const quote = element(
    'code',
    '',
    text.slice(Math.max(0, at - EXCERPT_REACH), at).join(''),
    element('mark', '', text[at] ?? ' '),
    text.slice(at + 1, at + EXCERPT_REACH).join(''),
  );
  const go = line !== undefined && button(`Go to line ${line}`, () => selectLine(field, line));
  return element('span', 'excerpt', go, quote);
}

/**
 * @param {HTMLElement} root
 * @param {Problem} problem
 * @returns The mark; nothing if no field in view is concerned.
 */
export function markField(root, problem) {
  const control = controlAt(root, problem.pointer ?? '');
  if (!control) return undefined;
  const id = `error-${++errorCount}`;
  const label = labelOf(control);
  // Whoever writes JSON is helped by the API's own words.
  const words = 'json' in control.dataset ? problem.message : inPageWords(problem.said, label);
  const note = element('p', { id, class: 'error', role: 'alert' }, words);
  const visit = () => (control.querySelector('input') ?? control).focus();
  // Several requests may stumble on one field.
  if (control.ariaInvalid) return { label, note, visit, remove: () => {} };

  const isText = control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement;
  if (isText && (problem.line || problem.column)) note.append(excerpt(control, problem));
  control.closest('details')?.setAttribute('open', '');
  (control.closest('.fields') ?? control.closest('.field') ?? control).after(note);
  control.ariaInvalid = 'true';
  control.setAttribute('aria-describedby', id);
  const remove = () => {
    note.remove();
    control.ariaInvalid = null;
    control.removeAttribute('aria-describedby');
  };
  return { label, note, visit, remove };
}
