// Solve: a puzzle as text or as a grid of clues, its answers, and the reasoning.

import { post } from '../lib/api.js';
import { button, byId, element, find, show } from '../lib/dom.js';
import { selectLine } from '../lib/field-error.js';
import { fill, formById, onEdit, onSubmit, pick } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { warningList } from '../lib/parts.js';
import { Problem, tolerate } from '../lib/problem.js';
import { hints } from '../lib/reasons.js';
import { RequestPanel } from '../lib/request-panel.js';
import { Store } from '../lib/store.js';
import { echoSymbols } from '../lib/symbol-echo.js';
import { account, entriesOf, leftoversOf, unreadCaveat } from './account.js';
import { answer, readingChoices } from './answer.js';
import { EXAMPLES } from './examples.js';
import { gridOf, NO_LEFTOVERS, standingAssumptions } from './grid.js';
import { gridForm } from './grid-form.js';
import { gridText } from './grid-text.js';
import { BLANK, fromLink, requestOf, TEXT_FIELDS, toLink, withGrid } from './state.js';
import { walkthrough } from './steps.js';

/** @import { Work } from "../lib/job.js" */
/** @import { Change } from "../lib/store.js" */
/** @import { Puzzle, Reading, Solved, View, Warning } from "../lib/types.js" */
/** @import { Grid } from "./grid.js" */
/** @import { State } from "./state.js" */

const TOO_LARGE =
  'This puzzle has more than 1,000,000 possible codes, too many to reason through step by step. The answer above is not affected.';

/**
 * @param {Puzzle} puzzle
 * @param {string} language
 * @param {boolean} isHinted
 * @returns {Work}
 */
const explain = (puzzle, language, isHinted) => async (send) => {
  const request = language === 'en' ? puzzle : { ...puzzle, reply_language: language };
  const reply = await send('pin/explain', request).catch(tolerate('limit_exceeded'));
  if (reply instanceof Problem) return show(byId('solve-steps'), element('p', 'empty', TOO_LARGE));
  show(
    byId('solve-steps'),
    isHinted ? hints(reply.steps, language).root : walkthrough(reply, language),
  );
};

/**
 * @param {HTMLElement} section
 * @returns {View<State>}
 */
export function solveView(section) {
  const [modeForm, textForm, fieldsForm] = ['solve-mode', 'solve-text', 'solve-grid'].map(formById);
  const hintsForm = formById('solve-hints');
  const [output, reasoning] = ['solve-answer', 'solve-reasoning'].map(byId);
  const area = find(textForm, 'textarea', HTMLTextAreaElement);
  const store = new Store('solve', { ...BLANK, text: EXAMPLES.Padlock, mode: 'text', hints: '' });
  const requests = new RequestPanel(section, ['pin/solve', 'pin/explain']);
  const solving = new Job(output, section, requests);
  const explaining = new Job(byId('solve-steps'), reasoning, requests);
  const showGrid = gridForm(fieldsForm, editGrid);
  /** The grid that a text was read into. */
  let read = { source: '', grid: gridOf({}) };

  const source = () => JSON.stringify(pick(store.state, TEXT_FIELDS));
  const currentGrid = () => store.state.grid ?? (read.source === source() ? read.grid : undefined);

  /**
   * @param {Partial<Grid>} changes
   * @param {Event} [event]
   */
  function editGrid(changes, event) {
    const grid = currentGrid();
    if (grid) store.edit(withGrid({ ...grid, ...changes }), event);
  }

  /**
   * @param {Grid} grid
   * @param {string} news
   */
  function adopt(grid, news) {
    store.replace(withGrid(grid), news);
    output.focus();
  }

  /** @param {Reading} reading */
  function chooseReading({ puzzle, unread }) {
    const lines = area.value.split('\n');
    const left = unread.map((line) => lines[line - 1]);
    adopt(
      gridOf(puzzle, { ...NO_LEFTOVERS, unread: left }),
      'The text was rewritten in that sense.',
    );
  }

  /** @param {number} line */
  function goToLine(line) {
    store.amend({ mode: 'text' });
    selectLine(area, line);
  }

  function editConditions() {
    store.amend({ mode: 'grid' });
    byId('solve-conditions').focus();
  }

  /** @param {Solved} solved */
  function showAnswer(solved) {
    const { grid, text } = store.state;
    const entries = entriesOf(solved, text);
    const leftovers = grid?.leftovers ?? leftoversOf(solved, entries);
    const doubts = [...leftovers.unread, ...(solved.count === '1' ? [] : leftovers.story)];
    const unread = solved.reading
      ? entries.filter(({ kind }) => kind === 'unread')
      : doubts.map((text) => ({ text, line: undefined }));
    if (!grid) read = { source: source(), grid: gridOf(solved.puzzle, leftovers) };
    /** @param {Warning} warning */
    const isShownByLine = ({ code, line }) =>
      code === 'skipped_line' ||
      (code === 'unread_condition' && unread.some((entry) => entry.line === line));
    const remedy = solved.reading
      ? button('Add a condition by hand', editConditions)
      : button('Dismiss', () => editGrid({ leftovers: { ...leftovers, unread: [], story: [] } }));
    const caveat = unreadCaveat(unread, goToLine, remedy);
    const mend = (/** @type {Puzzle} */ mended) =>
      adopt(gridOf(mended, leftovers), 'The puzzle was mended.');
    const assumed = grid ? standingAssumptions(grid) : [];
    show(
      output,
      answer(solved, caveat, mend, store.state.hints !== ''),
      warningList([...assumed, ...solved.warnings.filter((warning) => !isShownByLine(warning))]),
      ...account(solved, entries, goToLine),
      store.state.mode === 'text' &&
        button(
          solved.puzzle.rules?.length ? 'Edit the conditions' : 'Add a condition',
          editConditions,
        ),
    );
  }

  /** @type {Work} */
  async function solve(send, signal) {
    const { grid, isTextStale } = store.state;
    if (grid && isTextStale) {
      const written = await gridText(grid, (puzzle) =>
        post('pin/sheet', { ...puzzle, language: grid.leftovers.language }, signal),
      );
      signal.throwIfAborted();
      return store.amend({ ...BLANK, ...written, grid }); // which asks the question anew
    }
    const request = requestOf(store.state);
    if (!request) {
      read = { source: source(), grid: gridOf({}) };
      show(output, element('p', 'empty', 'Paste a puzzle, enter clues, or pick an example.'));
      return drawGrid();
    }
    const solved = await send('pin/solve', request).catch(tolerate('invalid_text'));
    if (solved instanceof Problem) {
      if (!solved.readings) throw solved;
      return show(output, readingChoices(solved.readings, solved.line, chooseReading));
    }
    showAnswer(solved);
    drawGrid();
    reasoning.hidden = solved.count === '0' || solved.count === null;
    const language = store.state.language || (currentGrid()?.leftovers.language ?? 'en');
    if (!reasoning.hidden)
      explaining.follow(solved.puzzle, explain(solved.puzzle, language, store.state.hints !== ''));
  }

  function drawGrid() {
    showGrid(currentGrid());
    echoSymbols(section);
  }

  /** @param {Change} change */
  function render(change) {
    const { state } = store;
    for (const form of [modeForm, hintsForm, textForm]) fill(form, state);
    textForm.inert = state.isTextStale;
    textForm.hidden = state.mode !== 'text';
    fieldsForm.hidden = state.mode !== 'grid';
    drawGrid();
    if (!solving.follow(state, solve, change)) return;
    explaining.clear();
    reasoning.hidden = true;
  }

  for (const form of [modeForm, hintsForm]) onEdit(form, (changes) => store.amend(changes));
  onEdit(textForm, (changes, event) => {
    if (!store.holds(changes)) store.edit({ ...changes, grid: null, isTextStale: false }, event);
  });
  for (const form of [textForm, fieldsForm])
    onSubmit(form, () => {
      output.parentElement?.scrollIntoView({ block: 'nearest' }); // below the form, on a phone
      solving.run(solve);
    });
  byId('solve-clear').addEventListener('click', () =>
    store.replace(BLANK, 'The puzzle was cleared.'),
  );
  byId('solve-to-text').addEventListener('click', () => store.amend({ mode: 'text' }));
  for (const [name, text] of Object.entries(EXAMPLES))
    byId('solve-examples').append(
      button(name, () =>
        store.replace({ ...BLANK, text }, 'The example took the place of your puzzle.'),
      ),
    );

  return { store, render, fromLink, toLink: () => toLink(store.state) };
}
