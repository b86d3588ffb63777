// A rule as it is typed, finished or not, and the way between that and the API's JSON.

import { Problem } from './problem.js';
import { JSON_KIND, KINDS } from './rule-kinds.js';

/** @import { Rule } from "./types.js" */
/** @import { Field, Kind } from "./rule-kinds.js" */
/**
 * @typedef {object} RuleDraft
 * @property {boolean} isNegated
 * @property {string} phrase Names its kind.
 * @property {string[]} texts One for each field.
 * @property {string} [sentence] The words that it came with, until it is edited.
 */

/** @param {RuleDraft} draft */
export const kindOf = ({ phrase }) => KINDS.find((kind) => kind.phrase === phrase) ?? JSON_KIND;

/**
 * By which an error would name a field of the rule at this index.
 * @param {RuleDraft} draft
 * @param {number} index
 * @param {Field} field
 */
export function fieldPointer(draft, index, { key, beside }) {
  const kind = kindOf(draft);
  const path = [kind.key && draft.isNegated && 'not', beside ?? kind.key, key];
  return ['/rules', String(index), ...path].filter(Boolean).join('/');
}

/**
 * @param {Kind} kind
 * @param {unknown[]} values One for each field.
 * @returns {Rule}
 */
function assemble({ key, fields }, values) {
  if (!key) return /** @type {Rule} */ (values[0]);
  /** @param {"key" | "beside"} place */
  const under = (place) =>
    Object.fromEntries(
      fields.flatMap((field, index) => (field[place] ? [[field[place], values[index]]] : [])),
    );
  const value = fields.length === 0 ? true : fields[0].key ? under('key') : (values[0] ?? '');
  return { [key]: value, ...under('beside') };
}

/**
 * @param {RuleDraft} draft
 * @param {number} index
 */
function ruleOf(draft, index) {
  const kind = kindOf(draft);
  const isBlank = draft.texts.map((text) => /^[\s,]*$/.test(text));
  const hasLimit = kind.fields.some(({ need }, at) => need === 'limit' && !isBlank[at]);
  const values = kind.fields.map((field, at) => {
    const pointer = fieldPointer(draft, index, field);
    if (isBlank[at] && (field.need === 'limit' ? !hasLimit : !field.need))
      throw new Problem({
        pointer,
        detail: `“${draft.phrase}” is not filled in. Complete it, or remove it.`,
      });
    try {
      return field.parse(draft.texts[at], pointer);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const detail = 'This is not valid JSON. Write a rule such as {"max_run": 2}.';
      throw new Problem({ pointer, detail });
    }
  });
  const rule = assemble(kind, values);
  return draft.isNegated ? { not: rule } : rule;
}

/**
 * @param {RuleDraft[]} drafts
 * @throws {Problem} At the first field that is blank or makes no sense.
 */
export const rulesOf = (drafts) => drafts.map(ruleOf);

/**
 * With keys in order, and without the bounds that bound nothing.
 * @param {unknown} rule
 */
const canonical = (rule) =>
  JSON.stringify(rule, (key, value) => {
    if (key === 'min' && value === 0) return undefined;
    const isObject = value instanceof Object && !Array.isArray(value);
    return isObject ? Object.fromEntries(Object.entries(value).sort()) : value;
  });

/**
 * The kind and texts that build exactly this rule.
 * @param {Rule} rule
 */
function describe(rule) {
  for (const kind of KINDS.filter(({ key }) => key && key in Object(rule))) {
    const texts = kind.fields.map(({ key, beside, write }) => {
      const value = key ? Object(rule[kind.key])[key] : rule[beside ?? kind.key];
      return write?.(value) ?? [value ?? ''].flat().join(', ');
    });
    const isOffered = kind.fields.every(
      ({ choices }, at) => !choices || Object.hasOwn(choices, texts[at]),
    );
    const values = kind.fields.map(({ parse }, at) => parse(texts[at], ''));
    if (isOffered && canonical(assemble(kind, values)) === canonical(rule))
      return { phrase: kind.phrase, texts };
  }
  return { phrase: JSON_KIND.phrase, texts: [JSON.stringify(rule)] };
}

/**
 * @param {Rule} written
 * @returns {RuleDraft}
 */
export function draftOf(written) {
  const { text, ...bare } = Object(written);
  const sentence = typeof text === 'string' ? text : undefined;
  const rule = sentence === undefined ? written : bare;
  const isNegated = Object.keys(bare).join() === 'not' && bare.not instanceof Object;
  return { isNegated, ...describe(isNegated ? bare.not : rule), sentence };
}

/** @param {RuleDraft} draft */
export function draftInWords(draft) {
  const values = kindOf(draft).fields.flatMap(({ label, choices }, at) => {
    const text = draft.texts[at];
    return text
      ? [`${label.replace(/ \(.*|, or .*/, '').toLowerCase()} ${choices?.[text] ?? text}`]
      : [];
  });
  const demand = `${draft.isNegated ? 'Must not' : 'Must'} ${draft.phrase}`;
  return draft.sentence ?? (values.length > 0 ? `${demand}: ${values.join('; ')}` : demand);
}
