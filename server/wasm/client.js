// What both kinds of engine share, and the one that calls a server.

/**
 * @import { Reply } from "./runtime.js"
 * @import { CallOptions, Engine, Problem } from "./index.js"
 * @typedef {(path: string, body: string, signal?: AbortSignal) => Promise<Reply>} Transport
 */

export class ProblemError extends Error {
  name = 'ProblemError';

  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * @param {Transport} send
 * @param {() => void} close
 * @returns {Engine}
 */
export function engineOver(send, close) {
  /**
   * @param {string} path
   * @param {object | string | null} [body]
   * @param {CallOptions} [options]
   */
  async function call(path, body, { signal, onWarnings } = {}) {
    signal?.throwIfAborted();
    const written = typeof body === 'string' || body == null ? (body ?? '') : JSON.stringify(body);
    const { status, type, text, warnings } = await send(path, written, signal);
    if (type.startsWith('application/problem+json')) throw new ProblemError(JSON.parse(text));
    if (status !== 200) throw new Error(`${path} was answered with HTTP ${status}.`);
    if (warnings) onWarnings?.(warnings.split(', '));
    return type.startsWith('application/json') ? JSON.parse(text) : text;
  }
  return { call, close };
}

/**
 * @param {string | URL} url Where the service is, with any prefix of its paths.
 * @param {{ token?: string }} options
 */
export function connect(url, { token } = {}) {
  const root = String(url).replace(/\/+$/, '');
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  /** @type {Transport} */
  async function send(path, body, signal) {
    const request = /^\/v1\/info\b/.test(path) ? {} : { method: 'POST', body };
    const response = await fetch(root + path, { ...request, headers, signal });
    const type = response.headers.get('Content-Type') ?? '';
    const warnings = response.headers.get('Pinsmith-Warnings');
    return { status: response.status, type, warnings, text: await response.text() };
  }
  return engineOver(send, () => {});
}
