// Plays out every strategy of a game. The optimal one takes longest, so it joins the chart last.

import { post } from '../lib/api.js';
import { byId, show } from '../lib/dom.js';
import { Job } from '../lib/job.js';
import { STRATEGIES } from './games.js';
import { comparison } from './strategy.js';

/** @import { RequestPanel } from "../lib/request-panel.js" */
/** @import { Strategy } from "../lib/types.js" */
/** @import { Game } from "./games.js" */

/**
 * @param {RequestPanel} requests
 * @returns {(game: Game, chosen: string) => void} Shows the chart of a game.
 */
export function strategyChart(requests) {
  const [output, proof] = ['play-strategy', 'play-proof'].map(byId);
  const playing = new Job(output, output, requests);
  const proving = new Job(proof, proof);
  /** @type {{game?: Game, chosen: string, results: Record<string, Strategy>}} */
  let chart = { chosen: '', results: {} };
  const draw = () => show(output, ...comparison(chart.results, chart.chosen));

  return (game, chosen) => {
    if (game !== chart.game) proving.stop();
    const results = game === chart.game ? chart.results : {};
    chart = { game, chosen, results };
    /** @type {(strategy: string, signal: AbortSignal) => Promise<unknown>} */
    const playOut = async (strategy, signal) =>
      (results[strategy] ??= await post('pin/strategy', { ...game.codes, strategy }, signal));

    playing.follow([game, chosen], async (_, signal) => {
      playing.cite('pin/strategy', { ...game.codes, strategy: chosen });
      for (const strategy of Object.keys(STRATEGIES))
        if (strategy !== 'optimal') await playOut(strategy, signal);
      draw();
      proving.follow(game, async (_, signal) => {
        proving.report('Seeking the optimal strategy…');
        await playOut('optimal', signal);
        draw();
      });
    });
  };
}
