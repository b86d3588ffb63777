// Rules as sentences to edit: "must" or "must not", a phrase, and that phrase's fields.

import { element, menu, show } from './dom.js';
import { RowEditor } from './row-editor.js';
import { draftOf, fieldPointer, kindOf } from './rule-drafts.js';
import { KINDS } from './rule-kinds.js';
import { capitalised } from './words.js';

/** @import { RuleDraft } from "./rule-drafts.js" */
/** @import { RowLayout } from "./row-editor.js" */

const PHRASES = Object.fromEntries(KINDS.map(({ phrase }) => [phrase, phrase]));

/**
 * @param {RuleDraft} draft
 * @param {number} index
 */
function fieldsOf(draft, index) {
  return kindOf(draft).fields.map((field, at) => {
    const attributes = { 'data-pointer': fieldPointer(draft, index, field) };
    const text = draft.texts[at] ?? field.initial;
    const control = field.choices
      ? menu(field.choices, text, attributes)
      : element('input', { ...attributes, value: text, autocapitalize: 'off' });
    if (field.syntax) control.dataset[field.syntax] = '';
    return element('label', field.beside ? 'field slim' : 'field', field.label, control);
  });
}

/**
 * @param {string} noun
 * @returns {RowLayout<RuleDraft>["draw"]}
 */
const ruleRow = (noun) => (draft, index, change, remove) => {
  const sense = menu({ must: 'Must', not: 'Must not' }, draft.isNegated ? 'not' : 'must', {
    'aria-label': 'Must or must not',
  });
  const kind = menu(PHRASES, draft.phrase, { 'aria-label': `Kind of ${noun}` });
  const name = `${capitalised(noun)} ${index + 1}`;
  const fields = element('div', { class: 'fields', role: 'group', 'aria-label': name });
  const sentence = element('p', 'muted sentence', draft.sentence);
  const head = element(
    'div',
    'rule-head',
    element('span', 'number', `${index + 1}`),
    sense,
    kind,
    remove,
  );
  const root = element('div', 'rule', head, sentence, fields);

  /** @param {RuleDraft} shown */
  function showFields(shown) {
    show(fields, ...fieldsOf(shown, index));
    fields.dataset.pointer = kindOf(shown).key && `/rules/${index}`;
  }
  showFields(draft);

  const read = () => ({
    isNegated: sense.value === 'not',
    phrase: kind.value,
    texts: [...fields.querySelectorAll('input, select')].map(
      (control) => /** @type {HTMLInputElement} */ (control).value,
    ),
  });
  root.addEventListener('input', (event) => {
    if (event.target === kind) showFields({ ...read(), texts: [] });
    if (event.target === sense) showFields(read());
    show(sentence);
    change(read(), event);
  });
  return root;
};

/**
 * @param {HTMLElement} root
 * @param {string} noun What the view calls a rule.
 * @param {(drafts: RuleDraft[], event?: Event) => void} onChange
 */
export const ruleEditor = (root, noun, onChange) =>
  new RowEditor(root, { noun, fresh: draftOf({ max_run: 2 }), draw: ruleRow(noun) }, onChange);
