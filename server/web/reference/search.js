// The places that match a query, as a list of links.
import { element } from './text.js';

/** @typedef {import('./places.js').Place} Place */

const EXCERPT_LEAD = 24;
const EXCERPT_LENGTH = 90;

/** Passes over underscores, so `minDistance` finds `min_distance`. @param {string} word */
const patternOf = (word) =>
  [...word].map((letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&')).join('_?');

/** @param {string} text @param {RegExp} anyWord as one group */
const marked = (text, anyWord) =>
  text.split(anyWord).map((part, index) => (index % 2 ? element('mark', {}, part) : part));

/** The words around the match, if any. @param {string} text @param {RegExp} anyWord */
function excerpt(text, anyWord) {
  const start = text.lastIndexOf(' ', text.search(anyWord) - EXCERPT_LEAD) + 1;
  const end = text.indexOf(' ', start + EXCERPT_LENGTH);
  return (start > 0 ? '…' : '') + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}

/** @param {Place} place @param {RegExp} anyWord */
function item({ id, name, trail, text }, anyWord) {
  const link = element(
    'a',
    { href: `#${id}` },
    element('code', {}, marked(name, anyWord)),
    element('span', { class: 'trail' }, trail.slice(trail.length > 1 ? 1 : 0).join(' › ')),
    element('span', {}, marked(excerpt(text, anyWord), anyWord)),
  );
  return element('li', {}, link);
}

/**
 * A list item for each place that has a word of the query, and has the rest in it or in its trail.
 * Whole names come first, then parts of names, then text.
 * @param {Place[]} places @param {string} query
 */
export function search(places, query) {
  const patterns = (query.replace(/[_"`]/g, '').match(/\S+/g) ?? []).map(patternOf);
  if (patterns.length === 0) return [];
  const words = patterns.map((pattern) => new RegExp(pattern, 'i'));
  const anyWord = new RegExp(`(${patterns.join('|')})`, 'i');
  const wholeName = new RegExp(`(^|/)(${[patterns.join('[_ ]?'), ...patterns].join('|')})$`, 'i');
  /** @param {Place} place */
  const rank = ({ name }) =>
    Number(wholeName.test(name)) + words.filter((word) => word.test(name)).length;
  return places
    .filter(({ name, text }) => anyWord.test(`${name} ${text}`))
    .filter(({ name, text, trail }) => words.every((word) => word.test([trail, name, text].join())))
    .sort((a, b) => rank(b) - rank(a))
    .map((place) => item(place, anyWord));
}
