// A finished game, turn by turn, beside the hints that it could have had.

import { byId, element, show, table } from '../lib/dom.js';
import { Job } from '../lib/job.js';
import { grouped } from '../lib/words.js';

/** @import { RequestPanel } from "../lib/request-panel.js" */
/** @import { Review } from "../lib/types.js" */

/** @param {number | null} codes */
const atWorst = (codes) => (codes === null ? '?' : grouped(codes));

/** @param {Review} review */
function report({ turns, complete }) {
  const rows = turns.map(({ guess, before, after, largest_partition, best }) => [
    element('code', '', guess),
    `${grouped(before)} → ${grouped(after)}`,
    atWorst(largest_partition),
    element('code', '', best.guess ?? '?'),
    atWorst(best.largest_partition),
  ]);
  const headings = ['Guess', 'Codes left', 'At worst', 'Hint', 'Its worst'];
  return [
    element('h3', '', 'Review'),
    element(
      'div',
      { class: 'scroller', tabindex: '0', role: 'group', 'aria-label': 'Review' },
      table(headings, rows),
    ),
    !complete && element('p', 'muted', 'Time ran out before the whole game was reviewed.'),
  ];
}

/**
 * @param {string} id Of the place for it.
 * @param {RequestPanel} requests
 * @returns {(game?: object) => void} Reviews a game, or takes the review away.
 */
export function reviewer(id, requests) {
  const output = byId(id);
  const job = new Job(output, output, requests);
  return (game) => {
    if (!game) return job.clear();
    job.follow(game, async (send) => show(output, ...report(await send('pin/review', game))));
  };
}
