// The explanation: a list of steps, beside a grid of the symbols that remain after the chosen one.

import { button, element, show } from '../lib/dom.js';
import { legendKey } from '../lib/parts.js';
import { outline } from '../lib/reasons.js';
import { capitalised, citation, listed } from '../lib/words.js';

/** @import { Explained, Step } from "../lib/types.js" */

/**
 * @param {string} symbol
 * @param {string} before The symbols that the position could hold.
 * @param {string} after
 */
function cell(symbol, before, after) {
  const [look, meaning] =
    after === symbol
      ? ['settled', 'settled']
      : after.includes(symbol)
        ? ['open', 'possible']
        : before.includes(symbol)
          ? ['struck', 'ruled out by this step']
          : ['gone', 'ruled out'];
  const face = element('span', { 'aria-hidden': 'true' }, look === 'gone' ? '·' : symbol);
  return element('td', look, face, element('span', 'unseen', `${symbol} ${meaning}`));
}

/**
 * @param {string} alphabet
 * @param {Step} step
 * @param {Step | undefined} previous
 */
function symbolGrid(alphabet, step, previous) {
  const rows = step.positions.map((after, position) => {
    const cells = [...alphabet].map((symbol) =>
      cell(symbol, previous?.positions[position] ?? alphabet, after),
    );
    return element(
      'tr',
      '',
      element('th', { scope: 'row' }, element('span', 'unseen', 'Position '), `${position + 1}`),
      ...cells,
    );
  });
  return element(
    'table',
    { class: 'symbol-grid', 'aria-label': 'Symbols left at each position' },
    element('tbody', '', ...rows),
  );
}

/** @param {Explained} explained */
function remarks({ difficulty, redundant, redundant_rules }) {
  const spare = capitalised(citation(redundant, redundant_rules));
  const each = redundant.length + redundant_rules.length > 1 ? 'each ' : '';
  return element(
    'p',
    'muted',
    difficulty && `Difficulty: ${difficulty}.`,
    spare && ` ${spare} can ${each}be spared.`,
  );
}

/**
 * @param {Explained} explained
 * @param {string} lang
 */
export function walkthrough(explained, lang) {
  const { steps, puzzle } = explained;
  if (steps.length === 0)
    return element('p', 'empty', 'These clues rule out no symbol at any position yet.');
  const grid = element('div', {
    class: 'scroller',
    tabindex: '0',
    role: 'group',
    'aria-label': 'Grid',
  });
  // On a phone the list is out of sight of the grid, so the sentence is said again.
  const sentence = element('p', { class: 'step-sentence', tabindex: '0', lang });
  const known = element('p', 'muted');
  const place = element('strong', { role: 'status' });
  let current = 0;

  const choices = steps.map((step, index) => {
    const choice = button('', () => choose(index), { lang });
    choice.append(
      outline(step.reasons),
      element('small', { lang: 'en' }, citation(step.clues, step.rules)),
    );
    return choice;
  });
  const stepper = element(
    'div',
    'heading',
    button('Previous', () => choose(current - 1)),
    place,
    button('Next', () => choose(current + 1)),
  );
  const stage = element('div', 'stack tight stage', stepper, grid, sentence);

  /** @param {number} index */
  function choose(index) {
    current = Math.max(0, Math.min(index, steps.length - 1));
    const step = steps[current];
    const present = [...step.present].map((symbol) => puzzle.legend?.[symbol] ?? symbol);
    choices.forEach((choice, i) => (choice.ariaCurrent = i === current ? 'step' : null));
    show(grid, symbolGrid(puzzle.alphabet, step, steps[current - 1]));
    show(sentence, outline(step.reasons));
    show(place, `Step ${current + 1} of ${steps.length}`);
    show(
      known,
      'A row for each position; this step’s losses are struck out. ',
      step.present && `Known to be in the code: ${listed(present)}.`,
    );
    stage.scrollIntoView({ block: 'nearest' });
  }
  choose(0);

  const list = element('ol', 'steps', ...choices.map((choice) => element('li', '', choice)));
  return element(
    'div',
    'columns',
    element('div', 'stack pinned', stage, known, legendKey(puzzle.legend)),
    element('div', 'stack', list, remarks(explained)),
  );
}
