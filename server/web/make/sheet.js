// The two pages of a puzzle: the sheet to solve, and its answer key.

import { element } from '../lib/dom.js';
import { paperWords } from '../lib/page-words.js';
import { clueParts, faceOf, tiles } from '../lib/parts.js';
import { outline } from '../lib/reasons.js';

/** @import { Puzzle, Reason } from "../lib/types.js" */
/**
 * @typedef {object} Sheet All that a solver may see.
 * @property {Puzzle} puzzle Each clue and rule has its `text`.
 * @property {string} terms The length, symbols and repeats, in words.
 * @property {string} language
 * @property {string} difficulty Or empty.
 *
 * @typedef {{secret: string, seed: string, steps: Reason[][] | null}} Key
 */

// A larger grid would crowd out the clues.
const MOST_ROWS = 6;
const MOST_COLUMNS = 12;
const GRADES = new Map([
  ['easy', 'paper.easy'],
  ['medium', 'paper.medium'],
  ['hard', 'paper.hard'],
]);

/**
 * @param {string} kind
 * @param {string} title
 */
const masthead = (kind, title) =>
  element('div', 'sheet-head', element('p', 'eyebrow', kind), element('h2', 'sheet-title', title));

/**
 * A row of symbols for each position, to cross out.
 * @param {Puzzle} puzzle
 * @param {ReturnType<typeof paperWords>} say
 */
function workingGrid({ length, alphabet, legend }, say) {
  if (length > MOST_ROWS || alphabet.length > MOST_COLUMNS) return null;
  const row = (/** @type {number} */ position) =>
    element(
      'tr',
      '',
      element('th', { scope: 'row' }, say('paper.place', { place: position + 1 })),
      ...[...alphabet].map((symbol) => element('td', '', faceOf(symbol, legend?.[symbol]))),
    );
  const rows = Array.from({ length }, (_, position) => row(position));
  return element(
    'div',
    'stack tight',
    element('h3', '', say('paper.cross_out')),
    element('table', 'working', element('tbody', '', ...rows)),
  );
}

/**
 * @param {Sheet} sheet
 * @param {string} title Empty for the language's own.
 * @param {number} [number] Its place in a booklet.
 */
export const heading = ({ language }, title, number) =>
  `${title.trim() || paperWords(language)('paper.title')}${number ? ` · ${number}` : ''}`;

/**
 * @param {Sheet} sheet
 * @param {string} title
 */
export function puzzlePage({ puzzle, terms, language, difficulty }, title) {
  const say = paperWords(language);
  const blanks = ['paper.name', 'paper.date'].map((id) => element('span', '', say(id)));
  const boxes = tiles(' '.repeat(puzzle.length), 'hero blank');
  boxes.ariaLabel = say('paper.answer');
  return element(
    'article',
    { class: 'sheet puzzle-page', lang: language },
    element('p', 'blanks', ...blanks),
    masthead(say(GRADES.get(difficulty) ?? 'paper.kind'), title),
    element('p', 'instructions', `${terms} ${say('paper.unique')}`),
    element(
      'ol',
      'clues',
      ...puzzle.clues.map((clue) => element('li', '', ...clueParts(clue, '', puzzle.legend))),
      ...(puzzle.rules ?? []).map(({ text }) =>
        element('li', '', element('span', 'feedback', String(text))),
      ),
    ),
    element(
      'div',
      'sheet-foot',
      workingGrid(puzzle, say),
      element('div', 'stack tight answer-boxes', element('h3', '', say('paper.answer')), boxes),
    ),
    element('div', 'working-space', say('paper.working')),
  );
}

/**
 * @param {Sheet & Key} sheet
 * @param {string} title
 * @param {boolean} hasReasoning
 */
export function keyPage({ puzzle, language, secret, seed, steps }, title, hasReasoning) {
  const say = paperWords(language);
  return element(
    'article',
    { class: 'sheet key-page', lang: language },
    masthead(say('paper.key'), title),
    tiles(secret, 'hero', puzzle.legend),
    hasReasoning &&
      (steps
        ? element('ol', 'reasons', ...steps.map((step) => element('li', '', outline(step))))
        : element('p', 'instructions', say('paper.no_steps'))),
    element('p', 'muted colophon', say('paper.colophon', { seed })),
  );
}

/**
 * @param {(Sheet & Key)[]} booklet
 * @param {string} title
 */
export function answersPage(booklet, title) {
  const { language } = booklet[0];
  const answers = booklet.map(({ secret, puzzle: { legend } }) => {
    const spelled = [...secret]
      .map((symbol) => legend?.[symbol] ?? symbol)
      .join(legend ? ', ' : '');
    return element('li', '', element('code', '', spelled));
  });
  return element(
    'article',
    { class: 'sheet key-page', lang: language },
    masthead(paperWords(language)('paper.key'), title),
    element('ol', 'answers', ...answers),
  );
}
