// The two pages of a puzzle: the sheet to solve, and its answer key.

import { element } from '../lib/dom.js';
import { clueParts, tiles } from '../lib/parts.js';
import { PHRASES } from './phrases.js';

/** @import { Puzzle } from "../lib/types.js" */
/** @import { Phrases } from "./phrases.js" */
/**
 * @typedef {object} Sheet All that a solver may see.
 * @property {Puzzle} puzzle Each clue and rule has its `text`.
 * @property {string} terms The length, symbols and repeats, in words.
 * @property {string} language
 * @property {string} difficulty Or empty.
 *
 * @typedef {{secret: string, seed: string, steps: string[] | null}} Key
 */

// A larger grid would crowd out the clues.
const MOST_ROWS = 6;
const MOST_COLUMNS = 12;
const NO_STEPS =
  'The answer is proven unique, but the puzzle is too large to reason through step by step.';

/**
 * @param {string} kind
 * @param {string} title
 */
const masthead = (kind, title) =>
  element('div', 'sheet-head', element('p', 'eyebrow', kind), element('h2', 'sheet-title', title));

/**
 * A row of symbols for each position, to cross out.
 * @param {Puzzle} puzzle
 * @param {Phrases} phrases
 */
function workingGrid({ length, alphabet }, phrases) {
  if (length > MOST_ROWS || alphabet.length > MOST_COLUMNS) return null;
  const row = (/** @type {number} */ position) =>
    element(
      'tr',
      '',
      element('th', { scope: 'row' }, `${phrases.place} ${position + 1}`),
      ...[...alphabet].map((symbol) => element('td', '', symbol)),
    );
  const rows = Array.from({ length }, (_, position) => row(position));
  return element(
    'div',
    'stack tight',
    element('h3', '', phrases.crossOut),
    element('table', 'working', element('tbody', '', ...rows)),
  );
}

/**
 * @param {Sheet} sheet
 * @param {string} title Empty for the language's own.
 * @param {number} [number] Its place in a booklet.
 */
export const heading = ({ language }, title, number) =>
  `${title.trim() || PHRASES[language].title}${number ? ` · ${number}` : ''}`;

/**
 * @param {Sheet} sheet
 * @param {string} title
 */
export function puzzlePage({ puzzle, terms, language, difficulty }, title) {
  const phrases = PHRASES[language];
  const grade = phrases[/** @type {keyof Phrases} */ (difficulty)];
  const boxes = tiles(' '.repeat(puzzle.length), 'hero blank');
  boxes.ariaLabel = phrases.answer;
  return element(
    'article',
    { class: 'sheet puzzle-page', lang: language },
    element('p', 'blanks', element('span', '', phrases.name), element('span', '', phrases.date)),
    masthead(grade ? `${phrases.kind} · ${grade}` : phrases.kind, title),
    element('p', 'instructions', `${terms} ${phrases.unique}`),
    element(
      'ol',
      'clues',
      ...puzzle.clues.map((clue) => element('li', '', ...clueParts(clue))),
      ...(puzzle.rules ?? []).map(({ text }) =>
        element('li', '', element('span', 'feedback', String(text))),
      ),
    ),
    element(
      'div',
      'sheet-foot',
      workingGrid(puzzle, phrases),
      element('div', 'stack tight answer-boxes', element('h3', '', phrases.answer), boxes),
    ),
    element('div', 'working-space', phrases.working),
  );
}

/**
 * The service reasons in English alone.
 * @param {Sheet & Key} sheet
 * @param {string} title
 * @param {boolean} hasReasoning
 */
export function keyPage({ language, secret, seed, steps }, title, hasReasoning) {
  const colophon = `Made with pinsmith. The same settings with the seed ${seed} make this puzzle again.`;
  return element(
    'article',
    { class: 'sheet key-page', lang: language },
    masthead(PHRASES[language].key, title),
    tiles(secret, 'hero'),
    hasReasoning &&
      (steps
        ? element(
            'ol',
            { class: 'reasons', lang: 'en' },
            ...steps.map((text) => element('li', '', text)),
          )
        : element('p', { class: 'instructions', lang: 'en' }, NO_STEPS)),
    element('p', { class: 'muted colophon', lang: 'en' }, colophon),
  );
}

/**
 * @param {(Sheet & Key)[]} booklet
 * @param {string} title
 */
export function answersPage(booklet, title) {
  const { language } = booklet[0];
  const answers = booklet.map(({ secret }) => element('li', '', element('code', '', secret)));
  return element(
    'article',
    { class: 'sheet key-page', lang: language },
    masthead(PHRASES[language].key, title),
    element('ol', 'answers', ...answers),
  );
}
