// How a request reaches the engine. `make site` puts wasm/site/transport.js in this file's place.

/** Relative to the page, so that a path prefix carries over. */
export const SERVICE = new URL('../..', import.meta.url).href;

/**
 * Rejects if nothing answers.
 * @param {string} target Such as "v1/pin/solve?limit=1".
 * @param {string | undefined} body
 * @param {{token: string, signal?: AbortSignal}} options
 * @returns {Promise<{status: number, reply: any}>} The reply is parsed JSON, or else text.
 */
export async function send(target, body, { token, signal }) {
  const headers = {
    ...(body?.startsWith('{') && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const method = body === undefined ? 'GET' : 'POST';
  const response = await fetch(SERVICE + target, { method, headers, body, signal });
  const isJson = response.headers.get('Content-Type')?.includes('json');
  const reply = await (isJson ? response.json() : response.text()).catch(() => '');
  return { status: response.status, reply };
}
