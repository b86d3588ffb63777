// Calls to the service.

import { Problem } from './problem.js';
import { askForToken, currentToken } from './token.js';
import { SERVICE, send } from './transport.js';

/** @import { Replies } from "./types.js" */

/** @param {string} route */
export const urlOf = (route) => `${SERVICE}v1/${route}`;

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {object | undefined} body None for `info`.
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
export async function post(route, body, signal) {
  const token = currentToken();
  const written = JSON.stringify(body);
  const { status, reply } = await send(`v1/${route}`, written, { token, signal }).catch(() => {
    throw new Problem({
      detail: 'The service did not answer. Check that it is running, and try again.',
    });
  });
  signal.throwIfAborted();
  if (status === 200 && typeof reply === 'object') return reply;
  if (status === 401) {
    if (token !== currentToken()) return post(route, body, signal);
    askForToken();
    throw new Problem({ code: 'unauthorized', detail: 'The service needs a token.' });
  }
  throw new Problem(
    reply?.detail ? reply : { detail: `The reply (HTTP ${status}) could not be read. Try again.` },
  );
}
