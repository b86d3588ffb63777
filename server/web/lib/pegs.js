// Symbols with names, such as colours and arrows.

import { button, element } from './dom.js';
import { tiles } from './parts.js';

/** @import { Legend } from "./types.js" */

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * Commas part them, or else spaces.
 * @param {string} text
 */
export const readNames = (text) =>
  text
    .split(/[,;，]/.test(text) ? /[,;，]/ : /\s/)
    .map((name) => name.trim())
    .filter(Boolean);

/**
 * A name keeps the symbol that it has, and a new one gets the first free letter in it.
 * @param {string[]} names
 * @param {Legend} before
 */
export function legendOf(names, before) {
  const legend = Object.fromEntries(Object.entries(before).filter(([, name]) => names.includes(name)));
  for (const name of names) {
    const isFree = (/** @type {string} */ letter) => LETTERS.includes(letter) && !legend[letter];
    const symbol = [...name.toUpperCase(), ...LETTERS].find(isFree);
    if (symbol && !Object.values(legend).includes(name)) legend[symbol] = name;
  }
  return legend;
}

/**
 * A button for each named symbol.
 * @param {Legend | undefined} legend
 * @param {(symbol: string) => void} choose
 */
export function palette(legend, choose) {
  const pegs = Object.entries(legend ?? {}).map(([symbol, name]) => {
    const peg = button('', () => choose(symbol), { class: 'quiet', 'aria-label': `Add ${name}` });
    peg.append(tiles(symbol, '', legend));
    return peg;
  });
  const attributes = { class: 'actions palette', role: 'group', 'aria-label': 'Pegs' };
  return pegs.length > 0 && element('div', attributes, ...pegs);
}
