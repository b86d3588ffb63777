// Codes as the Passwords view takes them in and draws them.

import { post } from '../lib/api.js';
import { Problem, tolerate } from '../lib/problem.js';

/** @import { Send } from "../lib/job.js" */
/** @import { Replies } from "../lib/types.js" */
/** @typedef {{code: string, line: number}} Listed */

const AT_AN_END = [{ any: [{ starts_with: [' '] }, { ends_with: [' '] }] }];
const KEY_BYTES = 16;

/**
 * A code a line, without the spaces around it unless the policy's codes can have them there.
 * @param {string} text
 * @param {object} policy As a request.
 * @param {AbortSignal} signal
 * @returns {Promise<Listed[]>}
 */
export async function readCodes(text, policy, signal) {
  const listed = text
    .split(/\r\n?|\n/)
    .flatMap((code, index) => (code.trim() ? { code, line: index + 1 } : []));
  if (listed.every(({ code }) => code === code.trim())) return listed;
  const spaced = await post('passwords/count', { ...policy, rules: AT_AN_END }, signal).catch(
    tolerate('invalid_field'),
  );
  const keepsSpaces = !(spaced instanceof Problem) && spaced.count !== '0';
  return keepsSpaces ? listed : listed.map(({ code, line }) => ({ code: code.trim(), line }));
}

/**
 * Fewer, where there are not so many or they cannot keep apart.
 * @param {Send} send
 * @param {object} terms
 * @param {number} size
 * @returns {Promise<Replies["passwords/sample"]>}
 */
export async function drawUpTo(send, terms, size) {
  const drawing = send('passwords/sample', { ...terms, size });
  if (size === 1) return drawing;
  const reply = await drawing.catch(tolerate('unsatisfiable'));
  return reply instanceof Problem ? drawUpTo(send, terms, size - 1) : reply;
}

export const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(KEY_BYTES))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
