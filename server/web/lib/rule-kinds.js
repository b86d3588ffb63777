// Each kind of rule as a phrase and its fields.

import { parseBounds, parseInteger, writeBounds } from './forms.js';
import { Problem } from './problem.js';
import { readSymbols, writeSymbols } from './symbols.js';

/** @import { Bounds } from "./types.js" */

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} initial
 * @property {(text: string, pointer: string) => unknown} parse
 * @property {(value: unknown) => string} [write]
 * @property {string} [key] Its key within the rule's value; without one it is the whole value.
 * @property {string} [beside] Its key in the rule itself, for an option.
 * @property {Record<string, string>} [choices] Labels by value.
 * @property {"optional" | "limit"} [need] It may be blank: always, or if another limit is given.
 * @property {"symbols" | "json"} [syntax]
 *
 * @typedef {{key: string, phrase: string, fields: Field[]}} Kind
 */

/** @param {string} text */
const split = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** @typedef {(label: string, initial?: string, key?: string) => Field} FieldMaker */

/** @type {FieldMaker} */
const verbatim = (label, initial = '') => ({ label, initial, parse: (text) => text });
/** @type {FieldMaker} */
const integer = (label, initial = '', key) => ({ label, initial, key, parse: parseInteger });
/** @type {FieldMaker} */
const limit = (label, initial, key) => ({ ...integer(label, initial, key), need: 'limit' });
/** @type {FieldMaker} */
const symbols = (label, initial = '') => ({
  label,
  initial,
  key: 'of',
  syntax: 'symbols',
  parse: readSymbols,
  write: (value) => writeSymbols(String(value)),
});
/** @type {FieldMaker} */
const bounds = (label, initial = '') => ({
  label: `${label} (2, 2-4 or 2+)`,
  initial,
  parse: parseBounds,
  write: (value) => writeBounds(/** @type {Bounds} */ (value ?? undefined)),
});
/** @type {FieldMaker} */
const steps = (label, initial = '', key) => ({
  label,
  initial,
  key,
  parse: (text) => (/\d/.test(text) ? split(text).map(parseInteger) : text.trim() || undefined),
});
/** @type {(label: string, choices: Record<string, string>) => Field} */
const choice = (label, choices) => ({ ...verbatim(label, Object.keys(choices)[0]), choices });
/** @type {(label: string, no: string, yes: string) => Field} */
const option = (label, no, yes) => ({
  ...choice(label, { '': no, true: yes }),
  need: 'optional',
  parse: (text) => text === 'true' || undefined,
});
/** @type {(label: string, initial: string) => Field[]} */
const words = (label, initial) => [
  { label, initial, parse: split },
  { ...option('Case', 'As typed', 'Any'), beside: 'ignore_case' },
];

const LIMITS = [limit('At least', '1', 'min'), limit('At most', '', 'max')];

/** @type {Field} People count from 1, and the API from 0. */
const POSITION = {
  label: 'Position (1 first, -1 last)',
  initial: '1',
  key: 'position',
  parse(text, pointer) {
    const place = parseInteger(text);
    if (place === 0) throw new Problem({ pointer, detail: 'The first position is 1.' });
    return typeof place === 'number' ? place - Number(place > 0) : place;
  },
  write: (index) => String(typeof index === 'number' ? index + Number(index >= 0) : (index ?? '')),
};

const ORDERS = {
  non_decreasing: 'Never decreasing',
  increasing: 'Increasing',
  non_increasing: 'Never increasing',
  decreasing: 'Decreasing',
};
const CHECKS = {
  luhn: 'Luhn, as on bank cards',
  verhoeff: 'Verhoeff',
  damm: 'Damm',
  gtin: 'GTIN, as on barcodes',
  mod97: 'Modulo 97, for digits',
  iban: 'IBAN',
  isbn10: 'ISBN-10',
};

/** @type {Field} */
const OVER = {
  label: 'Luhn’s symbols, in order',
  initial: '',
  beside: 'over',
  need: 'optional',
  parse: (text) => text.trim() || undefined,
};

/** @type {Kind} Holds whatever the others cannot, such as nested logic. */
export const JSON_KIND = {
  key: '',
  phrase: 'obey a rule in JSON',
  fields: [
    {
      label: 'Rule',
      syntax: 'json',
      initial: '{"any": [{"run": 2}, {"sum": 20}]}',
      parse: (text) => JSON.parse(text),
    },
  ],
};

/** @type {Kind[]} */
export const KINDS = [
  { key: 'max_run', phrase: 'keep runs short', fields: [integer('Most in a row', '2')] },
  { key: 'run', phrase: 'have a run of one symbol', fields: [bounds('Run length', '2+')] },
  { key: 'order', phrase: 'be in order', fields: [choice('Order', ORDERS)] },
  {
    key: 'sequence',
    phrase: 'hold a sequence',
    fields: [
      integer('Length, or whole', '3', 'length'),
      { ...steps('Steps, or any', '', 'steps'), need: 'optional' },
      { ...option('9 wraps to 0', 'No', 'Yes'), key: 'wrap' },
    ],
  },
  { key: 'steps', phrase: 'move only by given steps', fields: [steps('Steps', '-1, 1')] },
  { key: 'distinct', phrase: 'have all symbols different', fields: [] },
  { key: 'distinct', phrase: 'have some different symbols', fields: [bounds('How many', '3+')] },
  { key: 'max_repeats', phrase: 'use each symbol sparingly', fields: [integer('Most uses', '2')] },
  { key: 'count', phrase: 'hold certain symbols', fields: [symbols('Which', '13579'), ...LIMITS] },
  {
    key: 'at',
    phrase: 'have a symbol at a position',
    fields: [POSITION, symbols('One of', '135')],
  },
  { key: 'sum', phrase: 'have a certain digit sum', fields: [integer('Sum', '20')] },
  {
    key: 'sum',
    phrase: 'have a digit sum within limits',
    fields: [...LIMITS, limit('Multiple of', '', 'multiple_of')],
  },
  { key: 'balanced', phrase: 'have halves of equal sum', fields: [] },
  { key: 'multiple_of', phrase: 'be a multiple', fields: [integer('Of', '7')] },
  {
    key: 'where',
    phrase: 'satisfy a formula',
    fields: [verbatim('Formula (A is the first digit)', 'A + B = C')],
  },
  { key: 'one_of', phrase: 'be one of', fields: words('Words', '123456, 000000') },
  { key: 'starts_with', phrase: 'start with', fields: words('Any of these words', '19, 20') },
  { key: 'ends_with', phrase: 'end with', fields: words('Any of these words', '00') },
  { key: 'contains', phrase: 'contain', fields: words('Any of these words', '123') },
  {
    key: 'matches',
    phrase: 'match a pattern',
    fields: [verbatim('Regular expression', '[1-9].*')],
  },
  { key: 'palindrome', phrase: 'read the same backwards', fields: [] },
  { key: 'periodic', phrase: 'repeat a block', fields: [] },
  {
    key: 'date',
    phrase: 'be a date',
    fields: [
      {
        label: 'Layouts',
        initial: 'DDMM, MMDD, YYYY, DDMMYY, MMDDYY',
        parse: (text) => split(text.toUpperCase()),
      },
    ],
  },
  { key: 'check_digit', phrase: 'pass a check digit', fields: [choice('Scheme', CHECKS), OVER] },
  JSON_KIND,
];
