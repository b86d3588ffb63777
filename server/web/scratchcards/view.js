// Scratchcards: a pile that is pasted, dropped or dealt, and its score.

import { byId, element, find, show } from '../lib/dom.js';
import { onFile, readText } from '../lib/file-drop.js';
import { fill, formById, onEdit, onSubmit, parseInteger } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { damagedLink } from '../lib/links.js';
import { Problem, tolerate } from '../lib/problem.js';
import { RequestPanel } from '../lib/request-panel.js';
import { Store } from '../lib/store.js';
import { grouped } from '../lib/words.js';
import { pileReport } from './report.js';
import { LONGEST_WHOLE, partOf } from './window.js';

/** @import { Work } from "../lib/job.js" */
/** @import { View } from "../lib/types.js" */

const LINES_ABOVE_A_FAULT = 3;

const EXAMPLE = `Card 1: 12 47 63 85 | 85  9 12 30 47 71
Card 2: 28 34 56 90 | 56 17 90 44  3 62
Card 3:  5 19 72 77 | 19 77 41  5 68 20
Card 4: 23 38 51 96 | 14 60 38 82  7 45
Card 5: 11 40 66 89 | 66 25 93 11 58 32
Card 6:  8 27 54 79 | 36 91  2 49 70 15
Card 7: 16 43 69 98 | 52 21 87 43 10 75
Card 8:  4 31 59 84 | 26 64 13 95 48 80`;

/**
 * @param {HTMLElement} section
 * @returns {View<{text: string}>}
 */
export function scratchcardsView(section) {
  const form = formById('scratchcards-form');
  const area = find(form, 'textarea', HTMLTextAreaElement);
  const output = byId('scratchcards-report');
  const store = new Store('scratchcards', { text: EXAMPLE });
  const requests = new RequestPanel(section, ['scratchcards/solve', 'scratchcards/generate']);
  const scoring = new Job(output, form, requests);
  const loading = new Job(byId('scratchcards-loading'), form, requests);
  let part = partOf('', 1);
  let replacesAll = false;

  /** @param {number} first The line to show a large pile from. */
  function showFrom(first) {
    part = partOf(store.state.text, first);
    replacesAll = false;
    fill(form, { text: part.shown });
    area.dataset.firstLine = String(part.first);
    byId('scratchcards-part').hidden = !part.before && !part.after;
    const lines = grouped(store.state.text.trimEnd().split('\n').length);
    show(byId('scratchcards-lines'), lines);
  }

  /** @param {unknown} error */
  function turnToFault(error) {
    const line = error instanceof Problem ? error.line : undefined;
    if (line && (line < part.first || line >= part.first + part.shown.split('\n').length)) {
      showFrom(line - LINES_ABOVE_A_FAULT);
      fill(form, { first: String(part.first) });
    }
    return Promise.reject(error);
  }

  /** @type {Work} */
  async function score(send) {
    const { text } = store.state;
    if (!text.trim())
      return show(output, element('p', 'empty', 'Paste some cards, drop a file, or deal a pile.'));
    const detailed = await send('scratchcards/solve', { text, details: true })
      .catch(tolerate('limit_exceeded', 'budget_exceeded'))
      .catch(turnToFault);
    // The two answers may fit the limits where every card's figures do not.
    const pile =
      detailed instanceof Problem ? await send('scratchcards/solve', { text }) : detailed;
    show(output, ...pileReport(pile));
  }

  onSubmit(form, () => scoring.run(score));
  // Whoever selects all that is shown means the whole pile.
  area.addEventListener('beforeinput', () => {
    const isAll = area.selectionEnd - area.selectionStart === area.value.length;
    replacesAll = isAll && Boolean(part.before || part.after);
  });
  onEdit(form, ({ text, first }, event) => {
    if (text === undefined) return showFrom(Number(parseInteger(first)) || 1);
    if (replacesAll) return store.replace({ text }, 'That took the place of the whole pile.');
    part.shown = text;
    store.edit({ text: part.before + text + part.after }, event);
  });
  onFile(section, find(form, '[type=file]', HTMLInputElement), (file) =>
    loading.run(async (_, signal) => {
      const text = await readText(file, '/text');
      signal.throwIfAborted();
      store.replace({ text }, 'The file took the place of your cards.');
    }),
  );
  byId('scratchcards-clear').addEventListener('click', () =>
    store.replace({ text: '' }, 'The cards were cleared.'),
  );
  byId('scratchcards-deal').addEventListener('click', () =>
    loading.run(async (send) => {
      const { text, seed } = await send('scratchcards/generate', {});
      store.replace({ text }, 'A new pile took the place of your cards.');
      loading.cite('scratchcards/generate', { seed });
    }),
  );

  return {
    store,
    render(change) {
      const { text } = store.state;
      if (text !== part.before + part.shown + part.after || part.shown.length > LONGEST_WHOLE) {
        showFrom(part.first);
        if (!change.isTyping) fill(form, { first: String(part.first) });
      }
      if (scoring.follow(text, score, change)) loading.stop();
    },
    fromLink({ text }) {
      if (text === undefined) throw damagedLink();
      return { text };
    },
    toLink: () => store.state,
  };
}
