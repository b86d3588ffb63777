// Make: a new puzzle, or a booklet of them, as sheets to print.

import { copy } from '../lib/clipboard.js';
import { byId, element, find, show } from '../lib/dom.js';
import { fill, formById, onEdit, onSubmit, pick } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { damagedLink, linkedValues } from '../lib/links.js';
import { Problem } from '../lib/problem.js';
import { RequestPanel } from '../lib/request-panel.js';
import { Store } from '../lib/store.js';
import { keyRequest, makeBooklet, requestOf, SETTINGS } from './booklet.js';
import { lockSettings } from './locks.js';
import { printInPlaceOf } from './print.js';
import { answersPage, heading, keyPage, puzzlePage } from './sheet.js';

/** @import { Work } from "../lib/job.js" */
/** @import { Change } from "../lib/store.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Entry, Settings } from "./booklet.js" */
/**
 * The booklet is empty until one has been made with these very settings. `seeds` make it again.
 * @typedef {Settings & typeof LOOKS & typeof UNMADE} State
 */

/** These change a sheet without making another. */
const LOOKS = { title: '', reasoning: 'on' };
const UNMADE = {
  booklet: /** @type {Entry[]} */ ([]),
  shown: 0,
  seeds: /** @type {string[]} */ ([]),
};
// What a link of release 1.0 holds.
const LINKED = ['title', 'style', 'difficulty', 'length', 'alphabet', 'distinct', 'clue_count'];

/**
 * The service makes no easy puzzles in Pierre's style, and no riddles but of digits.
 * @param {Record<string, string>} changes
 * @param {State} state
 */
function consequences({ style, dials, language }, state) {
  if (dials && state.style === 'riddle')
    return { ...lockSettings(dials, state.language), style: 'lock' };
  if (dials !== undefined) return lockSettings(dials, state.language);
  if (style === 'riddle' && state.dials) return { ...lockSettings('', state.language), dials: '' };
  if (language && hasStockLock(state))
    return { legend: lockSettings(state.dials, language).legend };
  return style === 'pierre' && state.difficulty === 'easy' ? { difficulty: '' } : {};
}

/** @param {State} state */
function hasStockLock({ dials, language, legend, words }) {
  const stock = lockSettings(dials, language);
  return legend === stock.legend && words === stock.words;
}

/**
 * @param {State} state
 * @param {number} index
 */
const titleOf = ({ booklet, title }, index) =>
  heading(booklet[index], title, booklet.length > 1 ? index + 1 : undefined);

/**
 * @param {State} state
 * @param {number} index
 */
const keyOf = (state, index) =>
  keyPage(state.booklet[index], titleOf(state, index), state.reasoning !== '');

/** @param {State} state */
function pagesToPrint(state) {
  const { booklet, title, reasoning } = state;
  if (booklet.length === 0)
    return { alone: [element('p', '', 'No puzzle has been made with these settings yet.')] };
  const puzzles = booklet.map((entry, index) => puzzlePage(entry, titleOf(state, index)));
  if (booklet.length === 1) return { alone: [...puzzles, keyOf(state, 0)] };
  return {
    alone: [...puzzles, answersPage(booklet, heading(booklet[0], title))],
    shared: reasoning ? booklet.map((_, index) => keyOf(state, index)) : [],
  };
}

/**
 * @param {HTMLElement} section
 * @returns {View<State>}
 */
export function makeView(section) {
  const form = formById('make-form');
  const [output, sheets, status] = ['make-output', 'make-sheets', 'make-status'].map(byId);
  const store = new Store('make', { ...SETTINGS, ...LOOKS, ...UNMADE });
  const requests = new RequestPanel(section, ['pin/generate', 'pin/explain']);
  const job = new Job(output, form, requests);
  const length = find(form, '[name=length]', HTMLInputElement);
  const pages = find(section, '#make-page', HTMLSelectElement);

  const settings = () =>
    pick(store.state, /** @type {(keyof Settings)[]} */ (Object.keys(SETTINGS)));

  /** @type {Work} */
  async function make(_, signal) {
    const booklet = await makeBooklet(settings(), store.state.seeds, signal, (made, wanted) => {
      if (wanted > 1) job.report(`Puzzle ${made + 1} of ${wanted}…`);
    });
    const spare = store.state.seeds.slice(booklet.length); // the count may be typed larger again
    store.amend({ booklet, seeds: [...booklet.map(({ seed }) => seed), ...spare] });
  }

  /** @param {Change} change */
  function render(change) {
    const { state } = store;
    const { booklet, shown } = state;
    const secret = state.secret.trim();
    const secretLength = state.legend.trim() ? '' : String(secret.length);
    fill(form, { ...state, length: secret ? secretLength : state.length });
    byId('make-names').hidden = !['colours', 'arrows'].includes(state.dials);
    byId('make-words').hidden = state.dials !== 'words';
    length.disabled = secret !== '';
    show(status);
    if (booklet.length === 0) return void job.follow(settings(), make, change);

    job.stop();
    const entry = booklet[shown];
    const isBooklet = booklet.length > 1;
    show(sheets, puzzlePage(entry, titleOf(state, shown)), keyOf(state, shown));
    show(byId('make-print'), isBooklet ? 'Print booklet' : 'Print sheet and key');
    if (pages.length !== booklet.length)
      show(
        pages,
        ...booklet.map((_, index) => new Option(`Puzzle ${index + 1} of ${booklet.length}`)),
      );
    pages.selectedIndex = shown;
    pages.hidden = !isBooklet;
    byId('make-toolbar').hidden = false;
    job.cite('pin/generate', { ...requestOf(state), seed: entry.seed });
    job.cite('pin/explain', keyRequest(entry.puzzle, entry.language));
  }

  onEdit(form, (changes, event) => {
    if (Object.keys(changes)[0] in LOOKS) return store.edit(changes, event);
    // Another language is a translation of the same puzzles, and another count adds to them.
    const kept = ('language' in changes || 'count' in changes) && { seeds: store.state.seeds };
    const implied = consequences(changes, store.state);
    const all = { ...changes, ...implied, ...UNMADE, ...kept };
    if ('words' in implied && !hasStockLock(store.state))
      store.replace(all, 'Your own names or words were replaced.');
    else store.edit(all, event);
  });
  onSubmit(form, () => {
    store.replace(UNMADE, 'A new puzzle took the place of the last.');
    job.run(make);
  });
  // The title is on the sheet already, so Enter there has nothing to do.
  find(form, '[name=title]', HTMLInputElement).addEventListener('keydown', (event) => {
    if (event.key === 'Enter') event.preventDefault();
  });
  pages.addEventListener('input', () => store.amend({ shown: pages.selectedIndex }));
  byId('make-print').addEventListener('click', () => window.print());
  byId('make-copy').addEventListener('click', () =>
    copy(store.state.booklet[store.state.shown].text, status),
  );
  printInPlaceOf(section, () => pagesToPrint(store.state));

  return {
    store,
    render,
    fromLink(fields) {
      const values = linkedValues(fields, form, LINKED);
      if (Object.keys(values).length === 0) throw damagedLink();
      return { ...SETTINGS, ...LOOKS, ...values, ...UNMADE };
    },
    linksTo: 'puzzle',
    toLink() {
      const { booklet, shown } = store.state;
      if (!booklet[shown]) throw new Problem({ detail: 'There is no puzzle yet.' });
      const { puzzle, terms, language, difficulty } = booklet[shown];
      const title = titleOf(store.state, shown);
      return { title, language, difficulty, terms, puzzle: JSON.stringify(puzzle) };
    },
  };
}
