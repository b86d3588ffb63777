// The codes that fit: the first of them at once, and the rest on request.

import { post } from '../lib/api.js';
import { button, element, show } from '../lib/dom.js';
import { download, textFile } from '../lib/download.js';
import { Job } from '../lib/job.js';
import { codeList } from '../lib/parts.js';
import { Problem } from '../lib/problem.js';
import { grouped } from '../lib/words.js';

/** @import { Puzzle, Solved } from "../lib/types.js" */

const MORE = 1000;
const LARGEST_PAGE = 10_000;
const MOST_IN_A_FILE = 1_000_000;

/**
 * The route has no offset. But a code comes after another if it starts as that one does, and then
 * has a higher symbol, and a rule can ask for that.
 * @param {Puzzle} puzzle
 * @param {string} last
 * @param {number} limit
 * @param {AbortSignal} signal
 */
async function solutionsAfter(puzzle, last, limit, signal) {
  const starts = [...last].flatMap((symbol, position) =>
    [...puzzle.alphabet]
      .filter((other) => other > symbol)
      .map((other) => last.slice(0, position) + other),
  );
  const rules = [...(puzzle.rules ?? []), { starts_with: starts }];
  const { count, solutions } = await post('pin/solve', { ...puzzle, rules, limit }, signal);
  if (count === null)
    throw new Problem({ detail: 'Time ran out before the next codes were found.' });
  return solutions;
}

/** @param {Solved} solved With a count. */
export function solutionList({ count, solutions, puzzle }) {
  const total = Number(count);
  const shown = [...solutions];
  const list = codeList(shown, puzzle.legend);
  if (shown.length === total) return list;

  const extent = element('p', { class: 'muted', role: 'status' });
  const actions = element('div', 'actions');
  const root = element('div', 'stack tight part', extent, list, actions);
  const job = new Job(actions, actions);
  const inFile = Math.min(total, MOST_IN_A_FILE);

  const more = button('Show more', () =>
    job.run(async (_, signal) => {
      const next = await solutionsAfter(puzzle, shown[shown.length - 1], MORE, signal);
      shown.push(...next);
      list.append(...codeList(next, puzzle.legend).children);
      sayExtent();
    }),
  );
  const save = button(
    inFile < total ? `Download the lowest ${grouped(inFile)}` : 'Download all',
    () =>
      job.run(async (_, signal) => {
        const all = [...shown];
        while (all.length < inFile) {
          const limit = Math.min(LARGEST_PAGE, inFile - all.length);
          all.push(...(await solutionsAfter(puzzle, all[all.length - 1], limit, signal)));
        }
        download('solutions.txt', textFile(all));
      }),
  );

  function sayExtent() {
    more.hidden = shown.length === total;
    show(extent, more.hidden ? 'These are all.' : `These are the lowest ${grouped(shown.length)}.`);
  }
  sayExtent();
  actions.append(more, save);
  Object.assign(list, { tabIndex: 0, ariaLabel: 'Codes that fit' }).classList.add('long');
  return root;
}
