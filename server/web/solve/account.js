// How a puzzle was read: each line of its text with what became of it, and those not understood.

import { button, element } from '../lib/dom.js';
import { pager } from '../lib/pager.js';
import { clashBadge, clueParts, legendKey } from '../lib/parts.js';
import { draftInWords, draftOf } from '../lib/rule-drafts.js';
import { capitalised, citation, counted, grouped } from '../lib/words.js';
import { gridOf } from './grid.js';

/** @import { Child } from "../lib/dom.js" */
/** @import { LineRead, Solved, Warning } from "../lib/types.js" */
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
      kind: entry.kind === 'prose' && entry.unread.length > 0 ? 'story' : entry.kind,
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
export function leftoversOf({ puzzle, warnings, language = 'en' }, entries) {
  const { alphabet, length, rows, rules } = gridOf(puzzle);
  const partsOf = (/** @type {boolean} */ isFlagged) =>
    entries.flatMap(({ kind, unread = [] }) => ((kind === 'unread') === isFlagged ? unread : []));
  /** @param {Warning} warning */
  function subjectOf({ code, line }) {
    if (code === 'alphabet_assumed') return { alphabet };
    if (code === 'length_assumed') return { length };
    const entry = entries.find((each) => each.line === line);
    return rows[entry?.clues?.[0] ?? -1] ?? rules[entry?.rules?.[0] ?? -1] ?? { length };
  }
  return {
    unread: partsOf(true),
    story: partsOf(false),
    assumptions: warnings
      .filter(({ code }) => ASSUMPTIONS.test(code))
      .map((warning) => ({ note: { ...warning, line: undefined }, subject: subjectOf(warning) })),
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
  const { kind, line, text, detail, clues = [], rules = [], unread = [] } = entry;
  const clashes =
    clues.some((clue) => conflict?.includes(clue)) ||
    rules.some((rule) => conflict_rules?.includes(rule));
  const mark = (kind !== 'unread' && capitalised(citation(clues, rules))) || MARKS[kind];
  const isJustClues = kind === 'clue' && clues.length > 0 && rules.length === 0;
  const meaning = isJustClues
    ? clues.map((clue) =>
        element('div', 'clue', ...clueParts(puzzle.clues[clue], '', puzzle.legend)),
      )
    : [kind !== 'prose' && element('p', '', kind === 'story' ? HARMLESS : detail)];
  const rest =
    kind !== 'story' &&
    kind !== 'unread' &&
    unread.length > 0 &&
    element('p', 'muted', 'Not understood: ', quote(unread.join(' ')));
  const number =
    line !== undefined &&
    button(`${line}`, () => goTo(line), { class: 'quiet', 'aria-label': `Select line ${line}` });
  return element(
    'li',
    { class: clashes ? 'clash' : '', 'data-kind': kind },
    element('div', 'marks', element('span', 'mark', mark), clashes && clashBadge()),
    element('div', 'meaning', ...meaning, text !== undefined && quote(text), rest),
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
