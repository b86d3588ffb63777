// A helper for a word game that is played elsewhere: type each guess, and tap its tiles to match.

import { post } from '../lib/api.js';
import { button, byId, element, find, show } from '../lib/dom.js';
import { onFile, readText } from '../lib/file-drop.js';
import { fill, formById, onEdit, onSubmit, valueOf } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { codeList, tiles, warningList } from '../lib/parts.js';
import { Problem } from '../lib/problem.js';
import { counted } from '../lib/words.js';
import { advice } from './advice.js';
import { reviewer } from './review.js';

/** @import { Work } from "../lib/job.js" */
/** @import { RequestPanel } from "../lib/request-panel.js" */
/** @import { Store } from "../lib/store.js" */
/** @typedef {{guess: string, marks: string}} Row */

/** `list` names one of the server's, or is OWN_FILE. A file's words are too many to store. */
export const WORDLE = { list: '', hard_mode: '', rows: /** @type {Row[]} */ ([]) };
const OWN_FILE = '(file)';
const USUAL_LENGTH = 5;
const MOST_WORDS_SHOWN = 30;
const HINT_TIME_MS = 5000;
const NO_LIST = 'Open a file that has a word on each line. It is not kept through a reload.';

/** @type {Record<string, {look: string, next: string}>} */
const MARKS = {
  '-': { look: 'absent', next: 'Y' },
  Y: { look: 'misplaced', next: 'G' },
  G: { look: 'correct', next: '-' },
};

/**
 * @param {Row} row
 * @param {number} index
 * @param {(row: Row | null) => void} change
 */
function tappableRow({ guess, marks }, index, change) {
  const letters = [...guess].map((letter, at) => {
    const { look, next } = MARKS[marks[at]];
    const tap = () => change({ guess, marks: [...marks].with(at, next).join('') });
    const label = `${letter}, ${look}: letter ${at + 1} of guess ${index + 1}`;
    return button(letter, tap, { id: `tile-${index}-${at}`, class: look, 'aria-label': label });
  });
  const remove = { class: 'quiet', 'aria-label': `Remove guess ${index + 1}` };
  return element(
    'li',
    '',
    ...letters,
    button('✕', () => change(null), remove),
  );
}

/**
 * @param {Store<import("./view.js").State>} store
 * @param {RequestPanel} requests
 * @returns {(isShown: boolean) => void} Makes the helper match the store.
 */
export function wordleHelper(store, requests) {
  const [panel, rowsOutput, output] = ['wordle', 'wordle-rows', 'wordle-next'].map(byId);
  const [settings, guessForm] = ['wordle-settings', 'wordle-guess'].map(formById);
  const lists = find(settings, 'select', HTMLSelectElement);
  const advising = new Job(output, panel, requests);
  const entering = new Job(byId('wordle-entering'), panel);
  const review = reviewer('wordle-review', requests);
  /** @type {string[] | undefined} */
  let served;
  let file = { name: '', words: /** @type {string[]} */ ([]), opened: 0 };

  const wins = (/** @type {Row} */ { marks }) => /^G+$/.test(marks);
  const rows = () => store.state.rows;
  const played = () => rows().slice(0, rows().findIndex(wins) + 1 || rows().length);
  const length = () => rows()[0]?.guess.length ?? USUAL_LENGTH;
  const chosenList = () =>
    store.state.list === OWN_FILE || served?.includes(store.state.list)
      ? store.state.list
      : (served?.[0] ?? OWN_FILE);

  function drawLists() {
    const own = new Option(file.name || 'My own file', OWN_FILE);
    show(lists, ...(served ?? []).map((name) => new Option(name)), own);
    lists.value = chosenList();
  }

  /** @type {Work} */
  async function advise(send, signal) {
    served ??= (await post('info', undefined, signal)).word_lists;
    drawLists();
    if (chosenList() === OWN_FILE && !file.name)
      return show(output, element('p', 'empty', NO_LIST));
    const ownWords = () => file.words.filter((word) => word.length === length());
    const words = chosenList() === OWN_FILE ? ownWords() : chosenList();
    const puzzle = { words, length: length(), clues: played() };
    const { strategy, hard_mode } = store.state;
    const game = { ...puzzle, strategy, hard_mode: hard_mode !== '' };
    const [hint, left] = await Promise.all([
      send('pin/hint', { ...game, time_limit_ms: HINT_TIME_MS }),
      post('pin/solve', { ...puzzle, limit: MOST_WORDS_SHOWN }, signal),
    ]);
    if (rows().some(wins) && hint.remaining !== '0') {
      const verdict = `Cracked in ${counted(played().length, 'guess', 'guesses')}`;
      show(output, element('div', 'result', element('p', 'verdict', verdict)));
      return review(game);
    }
    const { guess, remaining } = hint;
    if (!guess && remaining !== '0')
      throw new Problem({ detail: 'Time ran out before a guess was found.' });
    const verdict =
      remaining === '0' ? 'No word fits' : `${counted(remaining ?? '?', 'word')} left`;
    const content = guess
      ? [
          element(
            'div',
            'actions',
            tiles(guess),
            button('Play the hint', () => add(guess)),
          ),
          element('p', '', advice(strategy, hint, null, 'word')),
          !left.truncated && codeList(left.solutions),
        ]
      : [element('p', '', 'Check each tile’s colour. Or else the list lacks the word.')];
    show(
      output,
      element(
        'div',
        guess ? 'result' : 'result none',
        element('p', 'verdict', verdict),
        ...content,
      ),
      warningList(left.warnings.filter(({ code }) => code === 'impossible_marks')),
    );
  }

  /** @param {string} guess */
  function add(guess) {
    entering.run(async () => {
      if (!/^[a-z]{1,12}$/.test(guess) || (rows().length > 0 && guess.length !== length()))
        throw new Problem({
          pointer: '/word',
          detail: `A guess has ${length()} letters, from a to z.`,
        });
      guessForm.reset();
      store.edit({ rows: [...rows(), { guess, marks: '-'.repeat(guess.length) }] });
      byId(`tile-${rows().length - 1}-0`).focus();
    });
  }

  function drawRows() {
    const focused = document.activeElement?.id;
    const drawn = played().map((row, index) =>
      tappableRow(row, index, (changed) =>
        store.edit({ rows: changed ? rows().with(index, changed) : rows().toSpliced(index, 1) }),
      ),
    );
    show(rowsOutput, ...drawn);
    guessForm.hidden = rows().some(wins);
    if (focused) document.getElementById(focused)?.focus();
  }

  onEdit(settings, (changes) => store.edit(changes));
  onEdit(guessForm, () => entering.stop());
  onSubmit(guessForm, () => add(valueOf(guessForm, 'word').replace(/\s/g, '').toLowerCase()));
  onFile(panel, find(settings, '[type=file]', HTMLInputElement), (chosen) =>
    entering.run(async () => {
      const words = (await readText(chosen, '/words')).split(/[\s,;"]+/);
      file = { name: chosen.name, words, opened: file.opened + 1 };
      store.amend({ list: OWN_FILE });
    }),
  );

  return (isShown) => {
    panel.hidden = !isShown;
    if (!isShown) {
      advising.clear();
      return review();
    }
    const { strategy, list, hard_mode } = store.state;
    fill(settings, { hard_mode });
    if (!advising.follow([rows(), strategy, list, hard_mode, file.opened], advise)) return;
    review();
    drawRows();
  };
}
