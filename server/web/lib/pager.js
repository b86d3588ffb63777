// A long list, a page at a time.

import { button, element, show } from './dom.js';
import { grouped } from './words.js';

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 * @param {(shown: Item[]) => HTMLElement} draw
 */
export function pager(items, size, draw) {
  const page = element('div');
  const place = element('span', { role: 'status' });
  let first = 0;

  /** @param {number} index Of an item on the page to show. */
  function turnTo(index) {
    if (index < 0 || index >= Math.max(items.length, 1)) return;
    first = index - (index % size);
    const shown = items.slice(first, first + size);
    show(page, draw(shown));
    show(
      place,
      `${grouped(first + 1)} to ${grouped(first + shown.length)} of ${grouped(items.length)}`,
    );
  }
  turnTo(0);

  const controls = element(
    'div',
    'heading',
    button('Previous', () => turnTo(first - size)),
    place,
    button('Next', () => turnTo(first + size)),
  );
  return { root: element('div', 'stack tight', items.length > size && controls, page), turnTo };
}
