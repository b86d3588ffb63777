// Figures and feedback in English.

/** @import { Bounds, Feedback } from "./types.js" */

/** @param {string | number} figure A whole number of any size. */
export function grouped(figure) {
  const digits = String(figure);
  const lead = digits.length % 3 || 3;
  return digits.slice(0, lead) + digits.slice(lead).replace(/\d{3}/g, ',$&');
}

/** @param {string} figure */
export function brief(figure) {
  return figure.length <= 15
    ? grouped(figure)
    : `about ${figure[0]}.${figure.slice(1, 3)}e${figure.length - 1}`;
}

/**
 * @param {string | number} figure
 * @param {string} one
 */
export const counted = (figure, one, many = `${one}s`) =>
  `${grouped(figure)} ${String(figure) === '1' ? one : many}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat('en-GB').format(items);

/**
 * @param {number[]} indexes
 * @param {string} noun
 */
export const numbered = (indexes, noun) =>
  `${noun}${indexes.length === 1 ? '' : 's'} ${listed(indexes.map((index) => String(index + 1)))}`;

/**
 * Such as "clues 1 and 3 and condition 2".
 * @param {number[]} clues
 * @param {number[]} rules
 */
export const citation = (clues, rules) =>
  [clues.length > 0 && numbered(clues, 'clue'), rules.length > 0 && numbered(rules, 'condition')]
    .filter(Boolean)
    .join(' and ');

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Bounds} bounds */
function boundsInWords(bounds) {
  if (typeof bounds === 'number') return String(bounds);
  if (bounds.max === undefined) return `at least ${bounds.min ?? 0}`;
  return bounds.min ? `${bounds.min} to ${bounds.max}` : `at most ${bounds.max}`;
}

/** @param {Feedback} feedback */
export function feedbackInWords({ exact, misplaced, present, marks }) {
  if (marks) return `marked ${marks}`;
  const parts = [
    present !== undefined && `${boundsInWords(present)} in the code`,
    exact !== undefined && `${boundsInWords(exact)} in place`,
    misplaced !== undefined && `${boundsInWords(misplaced)} misplaced`,
  ];
  return parts.filter(Boolean).join(', ') || 'no feedback';
}
