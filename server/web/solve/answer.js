// The codes that fit, or why none does, or the ways in which a text can be read.

import { button, element } from '../lib/dom.js';
import { fixButtons } from '../lib/fixes.js';
import { codeList, tiles } from '../lib/parts.js';
import { capitalised, citation, counted, feedbackInWords } from '../lib/words.js';
import { solutionList } from './solutions.js';

/** @import { Child } from "../lib/dom.js" */
/** @import { Puzzle, Reading, Solved } from "../lib/types.js" */

const MOST_CLUES_QUOTED = 3;

/** @param {string} text */
const verdict = (text) => element('p', { class: 'verdict', role: 'status' }, text);

/**
 * @param {Solved} solved
 * @param {boolean} isHidden
 */
function fitting(solved, isHidden) {
  const { count, solutions, puzzle } = solved;
  const { legend } = puzzle;
  if (count === null)
    return [
      verdict('The search ran out of time or memory'),
      element(
        'p',
        'muted',
        `It had found ${counted(solutions.length, 'code')}, and there may be more.`,
      ),
      codeList(solutions, legend),
    ];
  if (isHidden)
    return [
      verdict(counted(count, 'code fits', 'codes fit')),
      element('p', '', 'The hints are below.'),
    ];
  if (count !== '1')
    return [verdict(counted(count, 'code fits', 'codes fit')), solutionList(solved)];
  const spelled = legend && [...solutions[0]].map((symbol) => legend[symbol] ?? symbol).join(', ');
  return [
    verdict('Exactly one code fits'),
    tiles(solutions[0], 'hero', legend),
    spelled && element('p', '', spelled),
  ];
}

/** @param {Solved} solved */
function causeOfClash({ conflict, conflict_rules, fixes, puzzle }) {
  if (!conflict || !conflict_rules) return 'Time ran out before the clashing clues were found.';
  const involved = conflict.length + conflict_rules.length;
  if (involved === 0) return 'The length, symbols and repeats admit no code, whatever the clues.';
  const cited = capitalised(citation(conflict, conflict_rules));
  const cause = `${cited} ${involved === 1 ? 'cannot be true' : 'cannot hold together'}.`;
  if (!fixes || puzzle.clues.length === 0) return cause;
  return `${cause} ${fixes.length > 0 ? 'One change would mend the puzzle:' : 'No change to a single clue would mend the puzzle.'}`;
}

/**
 * @param {Solved} solved
 * @param {(mended: Puzzle) => void} apply
 */
function diagnosis(solved, apply) {
  const { puzzle, fixes, warnings } = solved;
  const fixList = fixButtons(puzzle.clues, fixes ?? [], 'clue', (clues) =>
    apply({ ...puzzle, clues }),
  );
  if (warnings.some(({ code }) => code === 'needs_repeats'))
    fixList.prepend(button('Allow symbols to repeat', () => apply({ ...puzzle, distinct: false })));
  return [verdict('No code fits'), element('p', '', causeOfClash(solved)), fixList];
}

/**
 * @param {Solved} solved
 * @param {Child} caveat Stands right under the verdict.
 * @param {(mended: Puzzle) => void} apply
 * @param {boolean} isHidden
 */
export function answer(solved, caveat, apply, isHidden) {
  const isClash = solved.count === '0';
  const [headline, ...rest] = isClash ? diagnosis(solved, apply) : fitting(solved, isHidden);
  return element('div', isClash ? 'result none' : 'result', headline, caveat, ...rest);
}

/**
 * @param {Reading[]} readings
 * @param {number | undefined} line Where they part.
 * @param {(reading: Reading) => void} choose
 */
export function readingChoices(readings, line, choose) {
  const worded = readings.map(({ puzzle }) =>
    puzzle.clues.map((clue) => `${clue.guess}: ${feedbackInWords(clue)}`),
  );
  const choices = readings.map((reading, index) => {
    const own = worded[index].filter((clue) => !worded.every((other) => other.includes(clue)));
    const outcome = reading.count && counted(reading.count, 'code fits', 'codes fit');
    const choice = button(reading.detail, () => choose(reading));
    const facts = [...own.slice(0, MOST_CLUES_QUOTED), outcome].filter(Boolean);
    choice.append(' ', element('small', '', facts.join(' · ')));
    return choice;
  });
  return element(
    'div',
    'result doubtful',
    verdict(`${line ? `Line ${line}` : 'This'} can be read in ${readings.length} ways`),
    element('p', '', 'Choose the one that is meant.'),
    element('div', 'fixes', ...choices),
  );
}
