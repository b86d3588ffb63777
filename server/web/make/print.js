// Sheets on paper. Just before printing they are laid out unseen, at the paper's width, and each
// is set as large as will fit one page.

import { element } from '../lib/dom.js';

/** Largest first: the scale, and the columns of its list. print.css says how large a page is. */
const SETTINGS = [
  [1, 1],
  [0.9, 1],
  [0.8, 1],
  [0.8, 2],
  [0.7, 1],
  [0.7, 2],
  [0.62, 1],
  [0.62, 2],
];
/** For what cannot fit, and so runs on over the pages that it needs. */
const RUNNING_ON = [0.7, 1];

/**
 * @param {HTMLElement} leaf
 * @param {number[]} setting
 */
function set(leaf, [scale, columns]) {
  leaf.style.setProperty('--scale', String(scale));
  leaf.style.setProperty('--columns', String(columns));
}

/**
 * @param {HTMLElement} leaf
 * @param {number} pageHeight
 */
function fit(leaf, pageHeight) {
  const largest = leaf.classList.contains('shared') ? 0.8 : 1;
  const fits = SETTINGS.some((setting) => {
    set(leaf, setting);
    return setting[0] <= largest && leaf.offsetHeight <= pageHeight;
  });
  if (!fits) set(leaf, RUNNING_ON);
  leaf.classList.add(fits ? 'fitted' : 'running-on');
}

/**
 * Makes the browser print these in place of the view.
 * @param {HTMLElement} section
 * @param {() => {alone: HTMLElement[], shared?: HTMLElement[]}} pages Those that take a page each,
 *   and then those that may share one.
 */
export function printInPlaceOf(section, pages) {
  const run = element('div', 'print-run');
  // It stays until the next printing, since phones may send afterprint before they have printed.
  addEventListener('beforeprint', () => {
    if (section.hidden) return run.remove();
    const { alone, shared = [] } = pages();
    const leaves = [
      ...alone.map((page) => element('div', 'leaf alone', page)),
      ...shared.map((page) => element('div', 'leaf shared', page)),
    ];
    const ruler = element('div', 'ruler');
    run.replaceChildren(ruler, ...leaves);
    run.classList.add('measuring');
    document.body.append(run);
    for (const leaf of leaves) fit(leaf, ruler.offsetHeight);
    ruler.remove();
    run.classList.remove('measuring');
  });
}
