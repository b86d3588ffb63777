// How the strategies fare over every secret of a game, side by side.

import { barChart } from '../lib/chart.js';
import { button, element, table } from '../lib/dom.js';
import { counted, grouped } from '../lib/words.js';
import { STRATEGIES } from './games.js';

/** @import { Strategy } from "../lib/types.js" */

const UNPROVEN =
  'Time ran out before a strategy was proved optimal, so that row is the best found. ';

/**
 * @param {Record<string, Strategy>} results By strategy.
 * @param {string} chosen
 * @param {() => void} retry
 */
export function comparison(results, chosen, retry) {
  const all = Object.entries(results).map(([key, result]) => {
    const name = result.complete ? STRATEGIES[key] : 'Best found';
    return { key, name, ...result };
  });
  const games = all[0].by_turn.reduce((sum, won) => sum + won, 0);
  const turns = Array.from(
    { length: Math.max(...all.map((each) => each.max_guesses)) },
    (_, turn) => ({
      label: `${turn + 1}`,
      bars: all.map(({ key, name, by_turn }) => {
        const size = by_turn[turn] ?? 0;
        return { size, value: `${grouped(size)} (${name})`, look: key };
      }),
    }),
  );
  const summary = table(
    ['Strategy', 'Opens', 'Average', 'Worst'],
    all.map(({ key, name, first_guess, average, max_guesses }) => [
      element('span', `swatch ${key}`, name),
      first_guess,
      average.toFixed(3),
      `${max_guesses}`,
    ]),
  );
  summary.tBodies[0].rows[all.findIndex(({ key }) => key === chosen)]?.setAttribute(
    'aria-current',
    'true',
  );
  const byTurn = table(
    ['Turn', ...all.map(({ name }) => name)],
    turns.map(({ label, bars }) => [label, ...bars.map(({ size }) => grouped(size))]),
  );
  const caption = `Games won on each turn, over all ${counted(games, 'secret')}`;
  return [
    element(
      'figure',
      '',
      barChart(turns, `${caption}. The tables below have the figures.`),
      element('figcaption', '', caption),
    ),
    element('div', 'summary', summary),
    all.some(({ complete }) => !complete) &&
      element('p', 'muted', UNPROVEN, button('Try again', retry)),
    element(
      'details',
      '',
      element('summary', '', 'Turn by turn'),
      element(
        'div',
        { class: 'scroller', tabindex: '0', role: 'group', 'aria-label': 'Games won' },
        byTurn,
      ),
    ),
  ];
}
