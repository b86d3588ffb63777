// A list of codes against the policy: which fail and why, which repeat, and what one may have meant.

import { post } from '../lib/api.js';
import { element } from '../lib/dom.js';
import { pager } from '../lib/pager.js';
import { codeList, spaced } from '../lib/parts.js';
import { tolerate } from '../lib/problem.js';
import { counted, grouped } from '../lib/words.js';
import { readCodes } from './codes.js';
import { distancesOf, requestOf } from './policy.js';

/** @import { Send } from "../lib/job.js" */
/** @import { Checked } from "../lib/types.js" */
/** @import { Listed } from "./codes.js" */
/** @import { State } from "./view.js" */
/** @typedef {Listed & Checked & {first?: number, meant?: string[]}} Entry `first` is the line that it repeats. */

const NOTHING_TO_CHECK = 'Type a code, or paste a list, to see which rules are broken.';
const FAILURES_A_PAGE = 20;
const MOST_LOOKED_UP = 5;
const MOST_MEANT = 16; // with more, nearly any slip gives a valid code

/** @type {Record<string, (a: string, b: string, state: State) => boolean>} By a failure's pointer. */
const ARE_CLOSE = {
  '/min_distance': (a, b, { min_distance }) =>
    a.length === b.length && [...a].filter((symbol, at) => symbol !== b[at]).length < +min_distance,
  '/unique_prefix': (a, b, { unique_prefix }) =>
    a.slice(0, +unique_prefix) === b.slice(0, +unique_prefix),
  '/prefix_free': (a, b) => a.startsWith(b) || b.startsWith(a),
  '/exclude': (a, b) => a === b,
};

/**
 * @param {Entry} entry
 * @param {(entry: Entry, pointer: string) => string} neighbour
 */
function faults(entry, neighbour) {
  const { failed, first, meant = [] } = entry;
  const reasons = [
    ...(first ? [`It repeats line ${grouped(first)}.`] : []),
    ...failed.map(({ detail, pointer }) => detail + neighbour(entry, pointer)),
  ];
  return [
    element('ul', 'failures', ...reasons.map((reason) => element('li', '', `✕ ${reason}`))),
    meant.length > 0 && element('div', 'actions meant', 'Did you mean', codeList(meant)),
  ];
}

/**
 * @param {Entry[]} failing
 * @param {number} total
 * @param {(entry: Entry, pointer: string) => string} neighbour
 */
function report(failing, total, neighbour) {
  const subject = total === 1 ? 'This code obeys' : `All ${grouped(total)} codes differ and obey`;
  if (failing.length === 0) return [element('p', 'passed', `✓ ${subject} every rule.`)];
  if (total === 1) return faults(failing[0], neighbour);
  const item = (/** @type {Entry} */ entry) =>
    element(
      'li',
      '',
      element('span', 'muted', `Line ${grouped(entry.line)}: `),
      element('code', 'source', ...spaced(entry.code)),
      ...faults(entry, neighbour),
    );
  const verb = failing.length === 1 ? 'fails' : 'fail';
  return [
    element(
      'p',
      'failures',
      `${grouped(failing.length)} of the ${counted(total, 'code')} ${verb}.`,
    ),
    pager(failing, FAILURES_A_PAGE, (shown) =>
      element('ul', 'failing stack tight', ...shown.map(item)),
    ).root,
  ];
}

/**
 * The few valid codes that are nearest, if they are few.
 * @param {object} policy
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function meantBy(policy, code, signal) {
  const request = { ...policy, code, normalize: true, limit: MOST_MEANT };
  const near = await post('passwords/near', request, signal).catch(
    tolerate('invalid_field', 'limit_exceeded', 'budget_exceeded'),
  );
  if (near instanceof Error) return [];
  const isSame = near.results[0]?.distance === 0;
  return (isSame ? near.results.slice(0, 1) : near.truncated ? [] : near.results).map(
    ({ code }) => code,
  );
}

/**
 * @param {State} state
 * @param {{codes: string, exclude: string}} lists As they were typed.
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export async function checkCodes(state, lists, send, signal) {
  const policy = requestOf(state);
  const listed = await readCodes(lists.codes, policy, signal);
  if (listed.length === 0) return [element('p', 'muted', NOTHING_TO_CHECK)];
  const inUse = await readCodes(lists.exclude, policy, signal);
  const [codes, exclude] = [listed, inUse].map((list) => list.map(({ code }) => code));
  const request = {
    ...policy,
    ...distancesOf(state),
    ...(exclude.length > 0 && { exclude }),
    codes,
  };
  const { results } = await send('passwords/check', request);

  const firstLines = new Map(listed.toReversed().map(({ code, line }) => [code, line]));
  /** @type {Entry[]} */
  const failing = listed.flatMap(({ code, line }, index) => {
    const first = firstLines.get(code) === line ? undefined : firstLines.get(code);
    return results[index].valid && !first ? [] : { ...results[index], line, first };
  });
  const breaking = failing.filter(({ failed }) =>
    failed.some(({ pointer }) => !ARE_CLOSE[pointer]),
  );
  for (const entry of breaking.slice(0, MOST_LOOKED_UP))
    entry.meant = await meantBy(policy, entry.code, signal);

  /** @type {(entry: Entry, pointer: string) => string} */
  function neighbour({ code, line }, pointer) {
    const isClose = (/** @type {Listed} */ other) => ARE_CLOSE[pointer]?.(code, other.code, state);
    const own =
      pointer !== '/exclude' && listed.find((other) => other.line !== line && isClose(other));
    const other = own || inUse.find(isClose);
    return other
      ? ` See line ${grouped(other.line)}${own ? '' : ' of the codes in use'}: ${other.code}.`
      : '';
  }
  return report(failing, listed.length, neighbour);
}
