// A policy as it stands in the fields, and the way between that, the API, presets and links.

import { formById, parseBounds, parseInteger, pick, ungrouped } from '../lib/forms.js';
import { damagedLink, linkedList, linkedValues } from '../lib/links.js';
import { Problem } from '../lib/problem.js';
import { draftOf, rulesOf } from '../lib/rule-drafts.js';
import { readSymbols } from '../lib/symbols.js';
import { PRESETS } from './presets.js';

/** @import { RuleDraft } from "../lib/rule-drafts.js" */
/** @import { Preset } from "./presets.js" */
/** @typedef {typeof BLANK} Policy */
/** @typedef {typeof DISTANCES} Distances */

// Nothing beside it may make a bound part of a longer figure.
const RANGE =
  /(?<![\w,-]|\d[. ])(\d[\d,]*)\s*(?:-|–|—|\.{2,3}|to)\s*(\d(?:[\d,]*\d)?)(?!\w|[-.,\s]+\d)/g;
const QUOTED_RULES = /^(\s*|.*\bpassword-?rules"?\s*[=:]\s*)(["'“])(.*?)(?:\2|”)(?=[\s,/>]|$)/is;

export const BLANK = {
  kind: 'length',
  length: '6',
  pattern: '',
  passwordrules: '',
  lengths: '',
  alphabet: '',
  rules: /** @type {RuleDraft[]} */ ([]),
};
export const DISTANCES = { min_distance: '', unique_prefix: '', prefix_free: '' };
const DISTANCE_NAMES = /** @type {(keyof Distances)[]} */ (Object.keys(DISTANCES));

/** @type {Record<string, (keyof Policy | "range")[]>} The fields that each kind of code has. */
export const FIELDS = {
  length: ['length', 'alphabet'],
  range: ['range', 'alphabet'],
  pattern: ['pattern', 'lengths'],
  passwordrules: ['passwordrules', 'lengths'],
};

/** @param {Policy} state */
export const policyOf = (state) =>
  pick(state, /** @type {(keyof Policy)[]} */ (Object.keys(BLANK)));

/** @param {Preset} preset */
export const presetPolicy = ({ domain, rules }) => ({
  ...BLANK,
  ...domain,
  rules: rules.map(draftOf),
});

/** @param {Policy} policy */
const essence = (policy) =>
  JSON.stringify([
    FIELDS[policy.kind].map((name) => name === 'range' || [name, policy[name]]),
    policy.rules.map(({ isNegated, phrase, texts }) => [isNegated, phrase, texts]),
  ]);

/** @param {Policy} policy */
export const presetOf = (policy) =>
  PRESETS.find((preset) => essence(presetPolicy(preset)) === essence(policy));

/** @param {Policy} policy */
export const hasPresetRules = ({ rules }) =>
  rules.length > 0 &&
  PRESETS.some((preset) => presetOf({ ...presetPolicy(preset), rules }) === preset);

/** @param {string} text Such as "172930-683082", which may stand in a sentence. */
export function parseRange(text) {
  const [pair, another] = text.matchAll(RANGE);
  const bounds = pair && !another ? pair.slice(1).map(ungrouped) : [''];
  if (bounds.every((bound) => /^\d+$/.test(bound))) return { min: bounds[0], max: bounds[1] };
  throw new Problem({ pointer: '/range', detail: 'Write two whole numbers, as in 172930-683082.' });
}

/**
 * A site's rules without the attribute's name and quotes. Spaces stand for what came before, so that
 * an error's column holds.
 * @param {string} text
 */
function unquoted(text) {
  const [, before, quote, rules] = QUOTED_RULES.exec(text) ?? [];
  if (quote) return ' '.repeat(before.length + 1) + rules;
  return text.replace(/^passwordrules\s*=/i, (name) => ' '.repeat(name.length));
}

/** @param {Policy & {range: string}} state */
export function requestOf(state) {
  const { kind } = state;
  const rules = rulesOf(state.rules);
  if (kind === 'pattern' || kind === 'passwordrules') {
    const text = state[kind].trim();
    if (!text)
      throw new Problem({ pointer: `/${kind}`, detail: 'Fill this in, or pick a preset.' });
    return {
      [kind]: kind === 'pattern' ? text : unquoted(text),
      length: parseBounds(state.lengths),
      rules,
    };
  }
  const alphabet = readSymbols(state.alphabet) || undefined;
  if (kind === 'range') return { range: parseRange(state.range), alphabet, rules };
  return { length: parseBounds(state.length) ?? '', alphabet, rules };
}

/** @param {Distances} state */
export const distancesOf = ({ min_distance, unique_prefix, prefix_free }) => ({
  min_distance: parseInteger(min_distance),
  unique_prefix: parseInteger(unique_prefix),
  prefix_free: prefix_free ? true : undefined,
});

/**
 * Release 1.0 wrote a range as `min` and `max`, and wrote them beside a length too.
 * @param {Record<string, string>} fields
 */
export function fromLink(fields) {
  const names = ['kind', ...Object.values(FIELDS).flat(), ...DISTANCE_NAMES];
  const values = linkedValues(fields, formById('passwords-policy'), names);
  const rules = linkedList(fields.rules).map(draftOf);
  if (values.kind === 'range' && !('range' in values)) {
    if (fields.max === undefined) throw damagedLink();
    values.range = `${fields.min?.trim() || 0}-${fields.max}`;
  }
  return { ...BLANK, ...DISTANCES, ...values, rules };
}

/** @param {Policy & Distances & {range: string}} state */
export function toLink(state) {
  const distances = DISTANCE_NAMES.filter((name) => state[name]);
  const values = pick(state, ['kind', ...FIELDS[state.kind], ...distances]);
  return { ...values, rules: JSON.stringify(rulesOf(state.rules)) };
}
