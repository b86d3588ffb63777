// Draws a game: the turns so far, and what comes next.

import { button, element, find, menu, show } from '../lib/dom.js';
import { fixButtons } from '../lib/fixes.js';
import { clashBadge, clueParts, tiles } from '../lib/parts.js';
import { counted, grouped, numbered } from '../lib/words.js';

/** @import { Clue, Hint } from "../lib/types.js" */
/** @import { Game } from "./games.js" */

const COUNTS = /** @type {const} */ ([
  ['exact', 'In place'],
  ['misplaced', 'Misplaced'],
]);

/**
 * A menu for each count of a reply.
 * @param {Game} game
 * @param {Clue} turn
 * @param {number} index
 * @param {(index: number, turn: Clue) => void} correct
 */
function replyMenus(game, turn, index, correct) {
  const counts = Array.from({ length: game.codes.length + 1 }, (_, count) => [count, `${count}`]);
  const menus = COUNTS.map(([key, label]) => {
    const choice = menu(Object.fromEntries(counts), String(turn[key]), {
      id: `play-${key}-${index}`,
      'aria-label': `${label}, turn ${index + 1}`,
    });
    choice.addEventListener('input', () =>
      correct(index, { ...turn, [key]: Number(choice.value) }),
    );
    return element('label', 'phrase', choice, ` ${label.toLowerCase()}`);
  });
  return element('span', 'feedback replies', ...menus);
}

/**
 * @param {Game} game
 * @param {Clue[]} turns
 * @param {((index: number, turn: Clue) => void) | null} correct Null unless the person replies.
 */
export function turnList(game, turns, correct) {
  if (turns.length === 0) return element('p', 'empty', 'No guesses yet.');
  const rows = turns.map((turn, index) => {
    const [guess, feedback] = clueParts(turn, game.look);
    const reply = correct ? replyMenus(game, turn, index, correct) : feedback;
    return element('li', '', guess, reply, element('span', 'aside'));
  });
  return element('ol', 'clues roomy', ...rows);
}

/**
 * Adds to each turn what it left, or that it clashes.
 * @param {HTMLElement} list
 * @param {(string | null)[]} codesLeft
 * @param {number[]} conflict
 */
export function annotateTurns(list, codesLeft, conflict) {
  list.querySelectorAll('li').forEach((row, index) => {
    const left = codesLeft[index];
    const clashes = row.classList.toggle('clash', conflict.includes(index));
    const note = conflict.length === 0 && left && `${grouped(left)} left`;
    show(find(row, '.aside', HTMLElement), clashes ? clashBadge() : note);
  });
}

/**
 * @param {Game} game
 * @param {Clue[]} turns
 * @param {() => void} again
 */
export function victory(game, turns, again) {
  return element(
    'div',
    'result',
    element('p', 'verdict', `Cracked in ${counted(turns.length, 'guess', 'guesses')}`),
    tiles(turns[turns.length - 1].guess, `hero ${game.look}`),
    element('div', 'actions', button('Play again', again, { class: 'primary' })),
  );
}

/**
 * @param {Clue[]} turns
 * @param {Hint} hint
 * @param {(mended: Clue[]) => void} apply
 */
export function contradiction(turns, { conflict, fixes }, apply) {
  return element(
    'div',
    'result none',
    element('p', 'verdict', 'No code fits those replies'),
    element(
      'p',
      '',
      conflict && `Look again at ${numbered(conflict, 'turn')}. `,
      'Any reply above can be changed.',
      Boolean(fixes?.length) && ' These are the smallest changes that would do, not the only ones:',
    ),
    fixButtons(turns, fixes ?? [], 'turn', apply),
  );
}

/**
 * @param {Game} game
 * @param {Hint} hint
 * @param {string} reason
 * @param {(() => void) | null} play Null when the service is the one who guesses.
 */
export function suggestion(game, { guess, remaining }, reason, play) {
  const offer = element(
    'div',
    'actions',
    element('strong', '', play ? 'Hint' : 'My guess'),
    tiles(guess ?? '', game.look),
  );
  if (play) offer.append(button('Play the hint', play));
  return element(
    'div',
    'result',
    remaining && element('p', 'verdict', `${counted(remaining, 'code')} left`),
    element('div', play ? 'hint stack tight' : 'stack tight', offer, element('p', '', reason)),
  );
}
