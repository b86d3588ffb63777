// Making the puzzles that the settings ask for, each with its key.

import { post } from '../lib/api.js';
import { parseFlag, parseInteger } from '../lib/forms.js';
import { readNames } from '../lib/pegs.js';
import { Problem, tolerate } from '../lib/problem.js';
import { readSymbols } from '../lib/symbols.js';

/** @import { Made, Puzzle } from "../lib/types.js" */
/** @import { Key, Sheet } from "./sheet.js" */
/** @typedef {typeof SETTINGS} Settings */
/** @typedef {Sheet & Key & {text: string}} Entry */

const MOST_PUZZLES = 50;
const MOST_REPEATS = 50;

export const SETTINGS = {
  style: 'lock',
  difficulty: 'easy',
  length: '4',
  count: '1',
  language: 'en',
  secret: '',
  dials: '',
  legend: '',
  words: '',
  alphabet: '',
  distinct: '',
  clue_count: '',
  seed: '',
};

/** @param {Settings} settings */
export const requestOf = (settings) => ({
  style: settings.style,
  difficulty: settings.difficulty || undefined,
  length: settings.secret.trim() ? undefined : parseInteger(settings.length),
  alphabet: readSymbols(settings.alphabet) || undefined,
  legend: settings.legend.trim() ? readNames(settings.legend) : undefined,
  words: settings.words.match(/[^\s,;]+/g) ?? undefined,
  distinct: parseFlag(settings.distinct),
  clue_count: parseInteger(settings.clue_count),
  secret: settings.secret.trim() || undefined,
  language: settings.language,
  seed: settings.seed.trim() || undefined,
});

/**
 * @param {Puzzle} puzzle
 * @param {string} language
 */
export const keyRequest = (puzzle, language) => ({ ...puzzle, reply_language: language });

/**
 * Null for a puzzle too large to explain, which is still worth printing.
 * @param {Made} made
 * @param {string} language
 * @param {AbortSignal} signal
 */
async function stepsOf({ puzzle, difficulty }, language, signal) {
  if (!difficulty) return null;
  const request = keyRequest(puzzle, language);
  const reply = await post('pin/explain', request, signal).catch(tolerate('budget_exceeded'));
  return reply instanceof Problem ? null : reply.steps.map(({ reasons }) => reasons);
}

/**
 * Their answers differ, or else their clues if the secret is given. A seed S makes the first, and
 * S-2, S-3 and so on the others, so that each can be made again alone.
 * @param {Settings} settings
 * @param {string[]} seeds Of puzzles to make again.
 * @param {AbortSignal} signal
 * @param {(made: number, wanted: number) => void} onProgress
 * @returns {Promise<Entry[]>}
 */
export async function makeBooklet(settings, seeds, signal, onProgress) {
  const wanted = parseInteger(settings.count) ?? 1;
  if (typeof wanted !== 'number' || wanted < 1 || wanted > MOST_PUZZLES)
    throw new Problem({ pointer: '/count', detail: `A booklet has 1 to ${MOST_PUZZLES} puzzles.` });
  const request = requestOf(settings);
  /** @type {Map<string, Entry>} By what must differ. */
  const entries = new Map();
  for (let tries = 1; entries.size < wanted; tries++) {
    if (tries > wanted + MOST_REPEATS)
      throw new Problem({
        pointer: '/count',
        detail: `These settings gave only ${entries.size} different puzzles. Ask for fewer, or for a longer code.`,
      });
    onProgress(entries.size, wanted);
    const seed =
      seeds[tries - 1] ?? (request.seed && tries > 1 ? `${request.seed}-${tries}` : request.seed);
    const made = await post('pin/generate', { ...request, seed }, signal);
    const lines = made.text.split('\n');
    const identity = request.secret ? lines.toSorted().join('\n') : made.secret;
    if (entries.has(identity)) continue;
    entries.set(identity, {
      ...made,
      terms: lines.slice(0, lines.indexOf('') - (made.puzzle.rules?.length ?? 0)).join(' '),
      language: settings.language,
      difficulty: made.difficulty ?? '',
      steps: await stepsOf(made, settings.language, signal),
    });
  }
  return [...entries.values()];
}
