// Scratchcards: a pile that is pasted, dropped or dealt, and its score.

import { byId, element, find, show } from '../lib/dom.js';
import { fill, formById, onEdit, onSubmit } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { damagedLink } from '../lib/links.js';
import { Problem, tolerate } from '../lib/problem.js';
import { RequestPanel } from '../lib/request-panel.js';
import { Store } from '../lib/store.js';
import { onFile, readText } from './file-drop.js';
import { pileReport } from './report.js';

/** @import { Work } from "../lib/job.js" */
/** @import { View } from "../lib/types.js" */

// A text field takes seconds to lay out a few megabytes.
const LONGEST_EDITABLE = 500_000;
const EXCERPT = 20_000;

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

  /** @type {Work} */
  async function score(send) {
    const { text } = store.state;
    if (!text.trim())
      return show(output, element('p', 'empty', 'Paste some cards, drop a file, or deal a pile.'));
    const detailed = await send('scratchcards/solve', { text, details: true }).catch(
      tolerate('limit_exceeded', 'budget_exceeded'),
    );
    // The two answers may fit the limits where every card's figures do not.
    const pile =
      detailed instanceof Problem ? await send('scratchcards/solve', { text }) : detailed;
    show(output, ...pileReport(pile));
  }

  onSubmit(form, () => scoring.run(score));
  onEdit(form, (changes, event) => store.edit(changes, event));
  onFile(section, find(form, '[type=file]', HTMLInputElement), (file) =>
    loading.run(async (_, signal) => {
      const text = await readText(file);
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
      area.readOnly = text.length > LONGEST_EDITABLE;
      fill(form, {
        text: area.readOnly ? text.slice(0, text.lastIndexOf('\n', EXCERPT) + 1 || EXCERPT) : text,
      });
      byId('scratchcards-excerpt').hidden = !area.readOnly;
      if (scoring.follow(text, score, change)) loading.stop();
    },
    fromLink({ text }) {
      if (text === undefined) throw damagedLink();
      return { text };
    },
    toLink: () => store.state,
  };
}
