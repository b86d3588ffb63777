// Play: the person guesses the service's code, or the service guesses theirs.

import { post } from '../lib/api.js';
import { byId, find, show } from '../lib/dom.js';
import { fill, formById, onEdit, onSubmit, pick, valueOf } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { damagedLink, linkedValues } from '../lib/links.js';
import { Problem } from '../lib/problem.js';
import { RequestPanel } from '../lib/request-panel.js';
import { Store } from '../lib/store.js';
import { isLegal } from '../lib/symbols.js';
import { advice } from './advice.js';
import { annotateTurns, contradiction, suggestion, turnList, victory } from './board.js';
import { strategyChart } from './charting.js';
import { GAMES, STRATEGIES } from './games.js';
import { reviewer } from './review.js';
import { WORDLE, wordleHelper } from './wordle.js';

/** @import { Work } from "../lib/job.js" */
/** @import { Clue, View } from "../lib/types.js" */
/** @import { Game } from "./games.js" */
/** @typedef {typeof SETTINGS & typeof NEW_GAME & typeof WORDLE & {hints: string}} State */

const SETTINGS = { game: 'mastermind', guesser: 'person', strategy: 'minimax' };
const LINKED = /** @type {const} */ (['game', 'guesser', 'strategy']);
/** The secret is drawn at the person's first guess. */
const NEW_GAME = { secret: '', turns: /** @type {Clue[]} */ ([]), rows: WORDLE.rows };
const HINT_TIME_MS = 5000;

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function drawSecret({ codes: { length, alphabet, distinct } }, signal) {
  const rules = distinct ? [{ distinct }] : [];
  return (await post('passwords/sample', { length, alphabet, rules }, signal)).codes[0];
}

/**
 * The codes that were left after each turn.
 * @param {Game} game
 * @param {Clue[]} turns
 * @param {AbortSignal} signal
 */
const codesLeft = ({ codes }, turns, signal) =>
  Promise.all(
    turns.map(async (_, index) => {
      const clues = turns.slice(0, index + 1);
      return (await post('pin/solve', { ...codes, clues, limit: 0 }, signal)).count;
    }),
  );

/**
 * @param {HTMLElement} section
 * @returns {View<State>}
 */
export function playView(section) {
  const [settings, guessForm, replyForm] = ['play-settings', 'play-guess', 'play-reply'].map(
    formById,
  );
  const [turnsOutput, nextOutput] = ['play-turns', 'play-next'].map(byId);
  const guessInput = find(guessForm, '[name=guess]', HTMLInputElement);
  const store = new Store('play', { ...SETTINGS, ...WORDLE, ...NEW_GAME, hints: 'on' });
  // Requests to pin/score are left out: they would give the secret away.
  const requests = new RequestPanel(section, ['pin/hint', 'pin/review', 'pin/strategy']);
  const advising = new Job(nextOutput, nextOutput, requests);
  const scoring = new Job(byId('play-scoring'), guessForm);
  const showChart = strategyChart(requests);
  const review = reviewer('play-review', requests);
  const showWordle = wordleHelper(store, requests);
  let offered = '';

  const game = () => GAMES[store.state.game];
  const personGuesses = () => store.state.guesser === 'person';
  /** @param {Clue} turn */
  const wins = (turn) => turn.exact === game().codes.length;

  /** Turns after a win are kept, in case that reply is changed back. */
  function played() {
    const { turns } = store.state;
    return turns.slice(0, turns.findIndex(wins) + 1 || turns.length);
  }

  /** @type {Work} */
  async function advise(send, signal) {
    const { strategy } = store.state;
    const turns = played();
    const request = { ...game().codes, strategy, clues: turns };
    const [hint, left] = await Promise.all([
      send(
        'pin/hint',
        strategy === 'optimal' ? { ...request, time_limit_ms: HINT_TIME_MS } : request,
      ),
      codesLeft(game(), turns, signal),
    ]);
    if (!hint.guess && hint.remaining !== '0')
      throw new Problem({ detail: 'Time ran out before a guess was found.' });
    const hasRival = hint.guess && !hint.possible && strategy !== 'optimal';
    const rival = hasRival
      ? await post('pin/hint', { ...request, consistent_only: true }, signal)
      : null;
    const hadFocus = [nextOutput, guessForm, replyForm].some((part) =>
      part.contains(document.activeElement),
    );
    const isWon = hint.guess !== null && turns.some(wins);
    const play = personGuesses() ? () => guess(offered) : null;
    offered = hint.guess ?? '';

    annotateTurns(turnsOutput, left, hint.conflict ?? []);
    if (isWon)
      show(
        nextOutput,
        victory(game(), turns, () => store.replace(NEW_GAME, '')),
      );
    else if (!hint.guess)
      show(
        nextOutput,
        contradiction(turns, hint, (mended) =>
          store.replace({ turns: mended }, 'A reply was changed.'),
        ),
      );
    else show(nextOutput, suggestion(game(), hint, advice(strategy, hint, rival), play));
    if (isWon) review(request);
    guessForm.hidden = isWon || !personGuesses();
    replyForm.hidden = isWon || personGuesses() || !hint.guess;
    if (hadFocus && !document.activeElement?.closest('form:not([hidden])')) nextOutput.focus();
  }

  /** @param {string} code */
  function guess(code) {
    if (store.state.turns.some(wins)) return;
    scoring.run(async (send, signal) => {
      if (!isLegal(game().codes, code))
        throw new Problem({ pointer: '/guess', detail: `A guess has ${game().rules}.` });
      const secret = store.state.secret || (await drawSecret(game(), signal));
      const { exact, misplaced } = await send('pin/score', { secret, guess: code });
      guessInput.value = '';
      store.amend({ secret });
      store.edit({ turns: [...store.state.turns, { guess: code, exact, misplaced }] });
    });
  }

  /**
   * @param {number} index
   * @param {Clue} turn
   */
  function correct(index, turn) {
    store.edit({ turns: store.state.turns.with(index, turn) });
  }

  function drawBoard() {
    const { codes, example, rules } = game();
    const turns = played();
    const focused = document.activeElement?.id;
    offered = '';
    scoring.stop();
    review();
    show(turnsOutput, turnList(game(), turns, personGuesses() ? null : correct));
    if (focused) document.getElementById(focused)?.focus();
    show(
      byId('play-rules'),
      personGuesses() ? `The secret has ${rules}.` : `Think of ${rules}, and score each guess.`,
    );
    guessInput.placeholder = example;
    for (const select of replyForm.querySelectorAll('select'))
      show(
        select,
        new Option('', ''),
        ...Array.from({ length: codes.length + 1 }, (_, count) => new Option(`${count}`)),
      );
    guessForm.hidden = !personGuesses();
    if (personGuesses()) replyForm.hidden = true;
    byId('play-undo').hidden = personGuesses() || turns.length === 0;
  }

  function render() {
    const { state } = store;
    fill(settings, state);
    fill(guessForm, state);
    const isWordle = state.game === 'wordle';
    for (const id of ['play-codes', 'play-guesser']) byId(id).hidden = isWordle;
    showWordle(isWordle);
    if (isWordle) {
      advising.clear();
      review();
    } else if (advising.follow(pick(state, [...LINKED, 'turns']), advise)) {
      drawBoard();
    }
    showChart(game(), state.strategy);
  }

  /** @param {Partial<typeof SETTINGS>} changes */
  function startAnew(changes) {
    const { turns, rows } = store.state;
    const news = turns.length + rows.length > 0 ? 'A new game took the place of the last.' : '';
    store.replace({ ...changes, ...NEW_GAME }, news);
  }

  show(
    find(settings, '[name=strategy]', HTMLSelectElement),
    ...Object.entries(STRATEGIES).map(([value, name]) => new Option(name, value)),
  );
  onEdit(settings, (changes) => ('strategy' in changes ? store.edit(changes) : startAnew(changes)));
  onSubmit(settings, () => startAnew({}));
  onEdit(guessForm, (changes) => ('hints' in changes ? store.amend(changes) : scoring.stop()));
  onSubmit(guessForm, () => guess(guessInput.value.replace(/[\s,]/g, '')));
  onSubmit(replyForm, () => {
    const [exact, misplaced] = ['exact', 'misplaced'].map((name) =>
      Number(valueOf(replyForm, name)),
    );
    if (offered)
      store.edit({ turns: [...store.state.turns, { guess: offered, exact, misplaced }] });
  });
  byId('play-undo').addEventListener('click', () => {
    if (played().length === 1) nextOutput.focus(); // the button is about to go
    store.edit({ turns: played().slice(0, -1) });
  });

  return {
    store,
    render,
    fromLink(fields) {
      const values = linkedValues(fields, settings, [...LINKED]);
      if (Object.keys(values).length === 0) throw damagedLink();
      return { ...SETTINGS, ...values, ...NEW_GAME };
    },
    toLink: () => pick(store.state, LINKED),
  };
}
