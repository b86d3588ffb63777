// Calls to the service.

import { Problem } from './problem.js';
import { askForToken, currentToken } from './token.js';

/** @import { Replies } from "./types.js" */

/**
 * Relative to the page, so that a path prefix carries over.
 * @param {string} route
 */
export const urlOf = (route) => new URL(`v1/${route}`, document.baseURI).href;

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
export async function post(route, body, signal) {
  const token = currentToken();
  const headers = {
    'Content-Type': 'application/json',
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(urlOf(route), {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Problem({
      detail: 'The service did not answer. Check that it is running, and try again.',
    });
  });
  const reply = await response.json().catch(() => null);
  signal.throwIfAborted();
  if (response.ok && reply) return reply;
  if (response.status === 401) {
    if (token !== currentToken()) return post(route, body, signal);
    askForToken();
    throw new Problem({ code: 'unauthorized', detail: 'The service needs a token.' });
  }
  throw new Problem(
    reply?.detail
      ? reply
      : { detail: `The reply (HTTP ${response.status}) could not be read. Try again.` },
  );
}
