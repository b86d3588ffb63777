// A button for each named symbol.

import { button, element } from './dom.js';
import { tiles } from './parts.js';

/** @import { Legend } from "./types.js" */

/**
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
