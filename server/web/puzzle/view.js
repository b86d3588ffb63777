// Puzzle: a sheet that came by link, to be solved. The page learns its answer only from hints.

import { PAPER } from '../lib/catalogue.js';
import { button, byId, element, show } from '../lib/dom.js';
import { fill, formById, onEdit, onSubmit } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { damagedLink, linkedJson } from '../lib/links.js';
import { palette } from '../lib/palette.js';
import { Problem } from '../lib/problem.js';
import { hints } from '../lib/reasons.js';
import { Store } from '../lib/store.js';
import { isLegal } from '../lib/symbols.js';
import { counted, numbered } from '../lib/words.js';
import { printInPlaceOf } from '../make/print.js';
import { puzzlePage } from '../make/sheet.js';

/** @import { Work } from "../lib/job.js" */
/** @import { Puzzle, Replies, View } from "../lib/types.js" */
/** @import { Sheet } from "../make/sheet.js" */
/** @typedef {{sheet: (Sheet & {title: string}) | null, attempt: string, crossed: number[]}} State */

const LONGEST_CODE = 64;
const NO_PUZZLE = 'There is no puzzle here. Open a link to one, or make one and copy its link.';

/**
 * @param {any} puzzle
 * @returns {puzzle is Puzzle}
 */
function isPuzzle(puzzle) {
  const { length, alphabet, clues, rules = [], legend = {} } = Object(puzzle);
  /** @type {(list: unknown, key: string) => boolean} */
  const allHave = (list, key) =>
    Array.isArray(list) && list.every((item) => typeof item?.[key] === 'string');
  const hasLength = Number.isInteger(length) && length > 0 && length <= LONGEST_CODE;
  const isNamed = Object.values(Object(legend)).every((name) => typeof name === 'string');
  const isWorded = isNamed && allHave(clues, 'text') && allHave(rules, 'text');
  return hasLength && typeof alphabet === 'string' && allHave(clues, 'guess') && isWorded;
}

/**
 * An answer as people type it: in names, in either case, and with anything between its symbols.
 * @param {Puzzle} puzzle
 * @param {string} attempt
 */
function readAttempt(puzzle, attempt) {
  const { length, alphabet, distinct, legend = {} } = puzzle;
  const symbols = new Map(
    Object.entries(legend).map(([symbol, name]) => [name.toLowerCase(), symbol]),
  );
  /** @type {(parts: string[]) => string} */
  const spelled = (parts) =>
    parts.map((part) => symbols.get(part.trim().toLowerCase()) ?? part).join('');
  const bare = [...attempt].filter((each) => alphabet.includes(each) || !/[\s,;.-]/.test(each));
  const inCase = bare.map(
    (each) =>
      [each, each.toUpperCase(), each.toLowerCase()].find((form) => alphabet.includes(form)) ??
      each,
  );
  const readings = [attempt.split(','), attempt.split(/[\s,;-]+/), bare, inCase].map(spelled);
  const code = readings.find((reading) => isLegal(puzzle, reading));
  if (code) return code;
  const choices = Object.values(legend).join(', ') || alphabet;
  const detail = `The code has ${counted(length, distinct ? 'different symbol' : 'symbol')} from ${choices}.`;
  throw new Problem({ pointer: '/attempt', detail });
}

/**
 * The sheet numbers its conditions on from its clues.
 * @param {Puzzle} puzzle
 * @param {Replies["pin/check"]} checked
 */
function verdict({ clues, rules = [] }, { valid, broken_clues, broken_rules }) {
  if (valid) return element('p', 'passed', '✓ That is the code. Well done!');
  const conditions = broken_rules.filter((index) => index < rules.length);
  const broken = [...broken_clues, ...conditions.map((index) => clues.length + index)].slice(0, 1);
  const advice = broken.length > 0 && ` Look again at ${numbered(broken, 'clue')}.`;
  return element('p', 'failures', '✕ That is not the code.', advice);
}

/**
 * @param {HTMLElement} section
 * @returns {View<State>}
 */
export function puzzleView(section) {
  const form = formById('puzzle-form');
  const [paper, output, hintOutput] = ['puzzle-sheet', 'puzzle-verdict', 'puzzle-hints'].map(byId);
  /** @type {Store<State>} */
  const store = new Store(
    'puzzle',
    /** @type {State} */ ({ sheet: null, attempt: '', crossed: [] }),
  );
  const checking = new Job(output, form);
  const hinting = new Job(hintOutput, hintOutput);
  /** @type {State["sheet"] | undefined} */
  let drawn;

  /** @type {Work} */
  async function check(send) {
    const { sheet, attempt } = store.state;
    if (!sheet) return;
    const { puzzle } = sheet;
    const answer = readAttempt(puzzle, attempt);
    show(output, verdict(puzzle, await send('pin/check', { puzzle, answer })));
  }

  /** @type {Work} */
  async function startHints(send) {
    const { sheet } = store.state;
    if (!sheet) return;
    const { steps } = await send('pin/explain', {
      puzzle: sheet.puzzle,
      reply_language: sheet.language,
    });
    const { root, reveal } = hints(steps, sheet.language);
    show(hintOutput, root);
    reveal();
    root.querySelector('button')?.focus();
  }

  /** @param {string} symbol */
  function addPeg(symbol) {
    const { attempt, sheet } = store.state;
    store.edit({ attempt: `${attempt}${attempt && ', '}${sheet?.puzzle.legend?.[symbol]}` });
  }

  /** @param {number} cell */
  function cross(cell) {
    const { crossed } = store.state;
    const others = crossed.filter((other) => other !== cell);
    store.edit({ crossed: others.length < crossed.length ? others : [...crossed, cell] });
  }

  function render() {
    const { sheet, crossed } = store.state;
    if (sheet !== drawn) {
      hinting.stop();
      show(
        hintOutput,
        button('Give me a hint', () => hinting.run(startHints)),
      );
      show(byId('puzzle-pegs'), palette(sheet?.puzzle.legend, addPeg));
      show(paper, sheet ? puzzlePage(sheet, sheet.title) : element('p', 'empty', NO_PUZZLE));
      paper.querySelectorAll('.working td').forEach((cell, index) => {
        show(
          cell,
          button(cell.textContent ?? '', () => cross(index)),
        );
      });
    }
    drawn = sheet;
    paper.querySelectorAll('.working button').forEach((cell, index) => {
      cell.ariaPressed = String(crossed.includes(index));
    });
    form.hidden = !sheet;
    fill(form, store.state);
    checking.clear();
  }

  onEdit(form, (changes, event) => store.edit(changes, event));
  onSubmit(form, () => checking.run(check));
  printInPlaceOf(section, () => {
    const { sheet } = store.state;
    return { alone: [sheet ? puzzlePage(sheet, sheet.title) : element('p', '', NO_PUZZLE)] };
  });

  return {
    store,
    render,
    keepsAddress: true,
    fromLink({ title = '', language, difficulty = '', terms = '', puzzle: json }) {
      const puzzle = linkedJson(json);
      if (!isPuzzle(puzzle) || !Object.hasOwn(PAPER, language)) throw damagedLink();
      const sheet = { title, language, difficulty, terms, puzzle };
      const isOpen = JSON.stringify(sheet) === JSON.stringify(store.state.sheet);
      return isOpen ? {} : { sheet, attempt: '', crossed: [] };
    },
    toLink() {
      const { sheet } = store.state;
      if (!sheet) throw new Problem({ detail: NO_PUZZLE });
      return { ...sheet, puzzle: JSON.stringify(sheet.puzzle) };
    },
  };
}
