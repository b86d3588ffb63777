// Codes as the Passwords view takes them in and draws them.

import { Problem, tolerate } from '../lib/problem.js';
import { readSymbols } from '../lib/symbols.js';
import { FIELDS } from './policy.js';

/** @import { Send } from "../lib/job.js" */
/** @import { Replies } from "../lib/types.js" */
/** @import { Policy } from "./policy.js" */

/**
 * A code a line, without the spaces around it unless a space can be one of its symbols.
 * @param {string} text
 * @param {Policy} policy
 */
export function readCodes(text, { kind, alphabet }) {
  const keepsSpaces = !FIELDS[kind].includes('alphabet') || readSymbols(alphabet).includes(' ');
  const filled = text
    .split(/\r\n?|\n/)
    .flatMap((code, index) => (code.trim() ? { code, line: index + 1 } : []));
  return {
    codes: filled.map(({ code }) => (keepsSpaces ? code : code.trim())),
    lines: filled.map(({ line }) => line),
  };
}

/**
 * Fewer, where so many cannot keep apart.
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
