// The parts of the API that the page reads. openapi.yaml describes them in full.

/** @import { Change, Store } from "./store.js" */

/**
 * @typedef {number | {min?: number, max?: number}} Bounds
 * @typedef {{exact?: Bounds, misplaced?: Bounds, present?: Bounds, marks?: string}} Feedback
 * @typedef {Feedback & {guess: string, text?: string}} Clue
 * @typedef {Record<string, unknown>} Rule
 * @typedef {Record<string, string>} Legend
 * @typedef {{length: number, alphabet: string, distinct: boolean, clues: Clue[], rules?: Rule[],
 *   legend?: Legend, words?: string[] | string}} Puzzle
 * @typedef {{message: string, arguments: Record<string, Argument>}} Message
 * @typedef {string | number | {field: string} | Message | {joint: string, items: Argument[]}} Argument
 * @typedef {{detail: string} & Partial<Message>} Said What the page itself says has no id.
 * @typedef {Said & {code: string, line?: number}} Warning
 * @typedef {{line: number, kind: string, detail: string, unread: string[],
 *   clues?: number[], rules?: number[]}} LineRead
 * @typedef {{detail: string, puzzle: Puzzle, count: string | null, unread: number[]}} Reading
 * @typedef {{clue: number, count: string, feedback: Feedback}} Fix
 * @typedef {{conflict?: number[] | null, conflict_rules?: number[] | null, fixes?: Fix[] | null}} Diagnosis
 * @typedef {{text: string, depth: number}} Reason
 * @typedef {{technique: string, clues: number[], rules: number[], nudge: string, conclusion: string,
 *   reasons: Reason[], positions: string[], present: string}} Step
 * @typedef {{id: number, matches: number[], points: string, copies: string}} Card
 *
 * @typedef {Diagnosis & {count: string | null, solutions: string[], truncated: boolean,
 *   puzzle: Puzzle, reading?: LineRead[], language?: string, warnings: Warning[]}} Solved
 * @typedef {{steps: Step[], difficulty: string | null, redundant: number[], redundant_rules: number[],
 *   puzzle: Puzzle}} Explained
 * @typedef {{secret: string, puzzle: Puzzle, text: string, difficulty: string | null, seed: string}} Made
 * @typedef {Diagnosis & {guess: string | null, possible: boolean, remaining: string | null,
 *   largest_partition: number | null, expected_remaining: number | null, total_guesses: number | null,
 *   partitions: {size: number}[] | null, complete: boolean}} Hint
 * @typedef {{first_guess: string, max_guesses: number, average: number, by_turn: number[],
 *   complete: boolean}} Strategy
 * @typedef {{guess: string | null, largest_partition: number | null}} Weighed
 * @typedef {{turns: (Weighed & {before: string, after: string, best: Weighed})[], complete: boolean}} Review
 * @typedef {{count: string, total: string, bits: number | null, without?: string[],
 *   warnings: Warning[]}} Counted
 * @typedef {{code: string, valid: boolean, failed: {detail: string, pointer: string}[]}} Checked
 * @typedef {{part1: string, part2: string}} Parts
 * @typedef {Parts & {card_count: number, cards?: Card[], warnings: Warning[]}} Pile
 *
 * @typedef {{
 *   "info": {word_lists: string[]},
 *   "pin/solve": Solved,
 *   "pin/check": {valid: boolean, broken_clues: number[], broken_rules: number[]},
 *   "pin/review": Review,
 *   "pin/explain": Explained,
 *   "pin/generate": Made,
 *   "pin/sheet": {text: string},
 *   "pin/score": {exact: number, misplaced: number},
 *   "pin/hint": Hint,
 *   "pin/strategy": Strategy,
 *   "passwords/solve": Parts,
 *   "passwords/count": Counted,
 *   "passwords/sample": {codes: string[], warnings: Warning[]},
 *   "passwords/issue": {codes: string[]},
 *   "passwords/near": {results: {code: string, distance: number}[], truncated: boolean},
 *   "passwords/check": {results: Checked[]},
 *   "scratchcards/solve": Pile,
 *   "scratchcards/generate": {text: string, seed: string},
 * }} Replies
 */

/**
 * One of the page's views.
 * @template {object} State
 * @typedef {object} View
 * @property {Store<State>} store
 * @property {(change: Change) => void} render Makes the page show the store's state.
 * @property {(fields: Record<string, string>) => Partial<State>} fromLink Throws for a damaged link.
 * @property {() => Record<string, string>} toLink The fields for a link: never a secret.
 * @property {string} [linksTo] The view that opens its links, if that is another.
 * @property {boolean} [keepsAddress] Nothing in its link can be edited, so the link can stay.
 */

export {};
