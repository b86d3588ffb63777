// Symbols with names, such as colours and arrows.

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
 * A name keeps the symbol that it has. A new one takes over a symbol that has lost its name but is
 * still guessed, or else gets the first free letter in it.
 * @param {string[]} names
 * @param {Legend} before
 * @param {string} guessed
 */
export function legendOf(names, before, guessed) {
  const legend = Object.fromEntries(
    Object.entries(before).filter(([, name]) => names.includes(name)),
  );
  const orphans = Object.keys(before).filter(
    (symbol) => !legend[symbol] && guessed.includes(symbol),
  );
  const isFree = (/** @type {string} */ letter) => LETTERS.includes(letter) && !legend[letter];
  for (const name of new Set(names.filter((each) => !Object.values(legend).includes(each)))) {
    const symbol = orphans.shift() ?? [...name.toUpperCase(), ...LETTERS].find(isFree);
    if (symbol) legend[symbol] = name;
  }
  return legend;
}
