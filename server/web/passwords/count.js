// What the Passwords view shows of a count.

import { barChart } from '../lib/chart.js';
import { button, element } from '../lib/dom.js';
import { inPageWords } from '../lib/page-words.js';
import { figure, warningList } from '../lib/parts.js';
import { Problem } from '../lib/problem.js';
import { brief, grouped } from '../lib/words.js';

/** @import { Counted, Parts } from "../lib/types.js" */

const COSTS = 'What each rule costs: its share of the codes that the other rules allow';

/**
 * @param {bigint} part
 * @param {bigint} whole
 */
function share(part, whole) {
  if (part === 0n) return 'none';
  const hundredths = (part * 10_000n) / whole;
  return hundredths === 0n ? 'under 0.01%' : `${Number(hundredths) / 100}%`;
}

/**
 * @param {Counted} tally
 * @param {Parts | undefined} parts Secure Container's two answers.
 */
export function countReport(tally, parts) {
  const { count, total, bits, warnings } = tally;
  return [
    element(
      'div',
      'result',
      element(
        'dl',
        'figures',
        figure('Valid codes', grouped(count)),
        bits !== null && figure('Bits', bits.toFixed(1)),
      ),
      element(
        'p',
        '',
        `The rules allow ${share(BigInt(count), BigInt(total))} of the ${brief(total)} possible codes.`,
      ),
      parts &&
        element(
          'dl',
          'figures small parts',
          figure('Part 1', parts.part1),
          figure('Part 2', parts.part2),
        ),
    ),
    warningList(warnings),
  ];
}

/**
 * @param {Problem} problem Why there is no count.
 * @param {() => void} again
 */
export const uncounted = ({ said }, again) =>
  element(
    'p',
    'empty',
    'There is no exact count. ',
    inPageWords(said),
    ' ',
    button('Count again', again),
  );

/** @param {Counted | Problem} tally With a breakdown. */
export function costChart(tally) {
  if (tally instanceof Problem)
    return element('p', 'muted', 'These rules take too long to weigh one by one.');
  const rules = (tally.without ?? []).map(BigInt).map((allowed, index) => {
    const barred = allowed - BigInt(tally.count);
    const size = barred && (barred * 1_000_000n) / allowed;
    return {
      label: `Rule ${index + 1}`,
      bars: [{ size: Number(size), value: share(barred, allowed) }],
    };
  });
  const figures = rules.map(({ label, bars }) => `${label}: ${bars[0].value}.`).join(' ');
  return element(
    'figure',
    '',
    barChart(rules, `${COSTS}. ${figures}`),
    element('figcaption', '', COSTS),
  );
}
