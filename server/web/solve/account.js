// How a puzzle was read: each line of its text with what became of it, and those not understood.

import { button, element } from '../lib/dom.js';
import { pager } from '../lib/pager.js';
import { clashBadge, clueParts, legendKey } from '../lib/parts.js';
import { draftInWords, draftOf } from '../lib/rule-drafts.js';
import { capitalised, citation, counted, grouped } from '../lib/words.js';

/** @import { Child } from "../lib/dom.js" */
/** @import { LineRead, Solved } from "../lib/types.js" */
/** @import { Leftovers } from "./grid.js" */
/** @typedef {{kind: string, text?: string} & Partial<LineRead>} Entry */

const PAGE_SIZE = 200;
const MOST_UNREAD_SHOWN = 5;
const LONGEST_QUOTE = 300;
const HARMLESS = 'Just one code fits without what was not read, so that could leave no other.';

/** @type {Record<string, string>} */
const MARKS = {
  clue: 'Clue',
  condition: 'Condition',
  legend: 'Key',
  prose: 'Skipped',
  story: 'Not understood',
  unread: 'Not read',
};

const ASSUMPTIONS = /_assumed$|^assumed_|_not_given$/;

/** @param {string} text */
const quote = (text) =>
  element('code', 'source', text.slice(0, LONGEST_QUOTE), text.length > LONGEST_QUOTE && '…');

/**
 * The lines of the text, or the clues and conditions of a puzzle that came as a grid.
 * @param {Solved} solved
 * @param {string} text
 * @returns {Entry[]}
 */
export function entriesOf({ reading, puzzle }, text) {
  const lines = text.split(/\r\n?|\n/);
  return (
    reading?.map((entry) => ({
      ...entry,
      kind: entry.kind !== 'unread' && entry.unread.length > 0 ? 'story' : entry.kind,
      text: lines[entry.line - 1],
    })) ?? [
      ...puzzle.clues.map((_, index) => ({ kind: 'clue', clues: [index] })),
      ...(puzzle.rules ?? []).map((rule, index) => ({
        kind: 'condition',
        rules: [index],
        detail: draftInWords(draftOf(rule)),
      })),
    ]
  );
}

/**
 * @param {Solved} solved From a text.
 * @param {Entry[]} entries
 * @returns {Leftovers}
 */
export function leftoversOf({ warnings, language = 'en' }, entries) {
  const partsOf = (/** @type {string} */ kind) =>
    entries.flatMap((entry) => (entry.kind === kind && entry.unread) || []);
  return {
    unread: partsOf('unread'),
    story: partsOf('story'),
    assumptions: warnings
      .filter(({ code }) => ASSUMPTIONS.test(code))
      .map((warning) => ({ ...warning, line: undefined })),
    language,
  };
}

/**
 * @param {{text?: string, line?: number}[]} unread
 * @param {(line: number) => void} goTo
 * @param {Child} remedy
 */
export function unreadCaveat(unread, goTo, remedy) {
  if (unread.length === 0) return false;
  const items = unread
    .slice(0, MOST_UNREAD_SHOWN)
    .map(({ text = '', line }) =>
      element(
        'li',
        '',
        quote(text),
        line !== undefined && button(`Go to line ${line}`, () => goTo(line)),
      ),
    );
  const others = unread.length - items.length;
  return element(
    'div',
    { class: 'unread stack tight', role: 'alert' },
    element(
      'p',
      '',
      element('strong', '', 'This may be wrong. '),
      `${counted(unread.length, 'line was', 'lines were')} not understood:`,
    ),
    element(
      'ul',
      'stack tight',
      ...items,
      others > 0 && element('li', '', `and ${grouped(others)} more`),
    ),
    remedy,
  );
}

/**
 * @param {Solved} solved
 * @param {Entry} entry
 * @param {(line: number) => void} goTo
 */
function entryRow({ puzzle, conflict, conflict_rules }, entry, goTo) {
  const { kind, line, text, detail, clues = [], rules = [] } = entry;
  const clashes =
    clues.some((clue) => conflict?.includes(clue)) ||
    rules.some((rule) => conflict_rules?.includes(rule));
  const mark = (kind !== 'unread' && kind !== 'story' && capitalised(citation(clues, rules))) || MARKS[kind];
  const isJustClues = kind === 'clue' && clues.length > 0 && rules.length === 0;
  const meaning = isJustClues
    ? clues.map((clue) =>
        element('div', 'clue', ...clueParts(puzzle.clues[clue], '', puzzle.legend)),
      )
    : [kind !== 'prose' && element('p', '', kind === 'story' ? HARMLESS : detail)];
  const number =
    line !== undefined &&
    button(`${line}`, () => goTo(line), { class: 'quiet', 'aria-label': `Select line ${line}` });
  return element(
    'li',
    { class: clashes ? 'clash' : '', 'data-kind': kind },
    element('div', 'marks', element('span', 'mark', mark), clashes && clashBadge()),
    element('div', 'meaning', ...meaning, text !== undefined && quote(text)),
    number,
  );
}

/**
 * @param {Solved} solved
 * @param {Entry[]} entries
 * @param {(line: number) => void} goTo
 */
export function account(solved, entries, goTo) {
  const { length, alphabet, distinct, legend } = solved.puzzle;
  const terms = `${counted(length, 'symbol')} from ${alphabet}, ${distinct ? 'all different' : 'repeats allowed'}`;
  const list = pager(entries, PAGE_SIZE, (shown) =>
    element('ol', 'account', ...shown.map((entry) => entryRow(solved, entry, goTo))),
  );
  return [
    element('div', 'heading', element('h3', '', 'How it was read'), element('p', 'muted', terms)),
    legendKey(legend),
    list.root,
  ];
}
