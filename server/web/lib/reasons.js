// An explanation's sentences as an outline, and as hints that give one stage away at a time.

import { button, element, show } from './dom.js';

/** @import { Reason, Step } from "./types.js" */

/**
 * What holds only under a supposition stands further in.
 * @param {Reason[]} reasons
 */
export function outline(reasons) {
  const open = [element('span', 'outline')];
  for (const { text, depth } of reasons) {
    open.splice(depth + 1);
    while (open.length <= depth)
      open.push(open[open.length - 1].appendChild(element('span', 'supposed')));
    open[depth].append(text, ' ');
  }
  return open[0];
}

/** @type {[string, (step: Step) => Node | string][]} What asks for each stage, and what it shows. */
const STAGES = [
  ['Give me a hint', ({ nudge }) => nudge],
  ['What follows?', ({ conclusion }) => element('strong', '', conclusion)],
  ['Why?', ({ reasons }) => outline(reasons)],
];

/**
 * @param {Step[]} steps
 * @param {string} language
 * @returns Its root, and what shows the next stage.
 */
export function hints(steps, language) {
  const list = element('ol', { class: 'hints', lang: language, 'aria-live': 'polite' });
  const next = button('', reveal);
  let shown = 0;

  function label() {
    const isDone = shown === STAGES.length * steps.length;
    next.ariaDisabled = String(isDone);
    show(next, isDone ? 'There are no more hints' : STAGES[shown % STAGES.length][0]);
  }

  function reveal() {
    const step = steps[Math.floor(shown / STAGES.length)];
    if (!step) return;
    const stage = shown++ % STAGES.length;
    if (stage === 0) list.append(element('li'));
    list.lastElementChild?.append(element('p', '', STAGES[stage][1](step)));
    label();
  }

  label();
  return { root: element('div', 'stack tight', list, element('div', 'actions', next)), reveal };
}
