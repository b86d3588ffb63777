// A hint in words, with the reason when the best guess cannot win.

import { counted } from '../lib/words.js';

/** @import { Hint } from "../lib/types.js" */

/** @param {Hint} hint */
function bitsGained({ partitions, remaining }) {
  const shares = (partitions ?? []).map(({ size }) => size / Number(remaining));
  return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
}

/**
 * How good a guess is, by each strategy's own measure.
 * @type {Record<string, (hint: Hint, noun: string) => string>}
 */
const MERITS = {
  minimax: (hint, noun) => `leaves at most ${counted(hint.largest_partition ?? 0, noun)}`,
  expected_size: (hint, noun) =>
    `leaves ${hint.expected_remaining?.toFixed(2)} ${noun}s on average`,
  entropy: (hint) => `reveals ${bitsGained(hint).toFixed(3)} bits on average`,
  most_parts: (hint, noun) =>
    `splits the ${noun}s into ${counted(hint.partitions?.length ?? 0, 'group')}`,
  optimal: ({ total_guesses, remaining }) =>
    `wins in ${(Number(total_guesses) / Number(remaining)).toFixed(2)} guesses on average, the fewest possible`,
};

/**
 * @param {string} strategy
 * @param {Hint} hint
 * @param {Hint | null} rival The best guess that could win, when the hint cannot.
 */
export function advice(strategy, hint, rival, noun = 'code') {
  if (!hint.complete) return 'It is the best guess that was found in the time allowed.';
  if (hint.remaining === '1') return `It is the only ${noun} left.`;
  const merit = (/** @type {Hint} */ guess) => MERITS[strategy](guess, noun);
  if (hint.possible) return `It could be the secret, and it ${merit(hint)}.`;
  const comparison = rival?.complete
    ? `, while ${rival.guess}, the best guess that could win, ${merit(rival)}`
    : '';
  return `It cannot win, since earlier feedback rules it out. But it tells you more: it ${merit(hint)}${comparison}.`;
}
