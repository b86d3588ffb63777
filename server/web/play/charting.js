// Plays out every strategy of a game. The optimal one takes longest, so it joins the chart last.

import { post } from '../lib/api.js';
import { byId, show } from '../lib/dom.js';
import { Job } from '../lib/job.js';
import { STRATEGIES } from './games.js';
import { comparison } from './strategy.js';

/** @import { Work } from "../lib/job.js" */
/** @import { RequestPanel } from "../lib/request-panel.js" */
/** @import { Strategy } from "../lib/types.js" */
/** @import { Game } from "./games.js" */

/**
 * @param {RequestPanel} requests
 * @returns {(game: Game | undefined, chosen: string) => void} Shows the chart of a game, if any.
 */
export function strategyChart(requests) {
  const [output, proof] = ['play-strategy', 'play-proof'].map(byId);
  const playing = new Job(output, output, requests);
  const proving = new Job(proof, proof);
  /** @type {{game?: Game, chosen: string, results: Record<string, Strategy>}} */
  let chart = { chosen: '', results: {} };
  const draw = () =>
    show(output, ...comparison(chart.results, chart.chosen, () => proving.run(prove)));

  /** @type {Work} */
  async function prove(_, signal) {
    const { game, results } = chart;
    proving.report('Seeking the optimal strategy…');
    results.optimal = await post('pin/strategy', { ...game?.codes, strategy: 'optimal' }, signal);
    draw();
  }

  return (game, chosen) => {
    if (game !== chart.game) proving.stop();
    const results = game === chart.game ? chart.results : {};
    chart = { game, chosen, results };
    if (!game) return playing.stop();
    playing.follow([game, chosen], async (_, signal) => {
      playing.cite('pin/strategy', { ...game.codes, strategy: chosen });
      for (const strategy of Object.keys(STRATEGIES))
        if (strategy !== 'optimal')
          results[strategy] ??= await post('pin/strategy', { ...game.codes, strategy }, signal);
      draw();
      proving.follow(game, prove);
    });
  };
}
