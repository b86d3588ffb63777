// Calls take turns on one worker. WebAssembly cannot be interrupted, so cancelling the call that is
// running ends the worker, and the next call starts another.

import { engineOver } from './client.js';

/**
 * @import { Reply } from "./runtime.js"
 * @typedef {{ reply?: Reply, error?: unknown }} Answer
 * @typedef {{ post(message: object): void, stop(): void }} Thread
 * @typedef {(onAnswer: (answer: Answer) => void) => Thread} StartThread
 */

export class CallQueue {
  /** @type {Thread | null} */
  #thread = null;
  /** @type {(answer: Answer) => void} */
  #onAnswer = () => {};
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #closing = new AbortController();
  #startThread;
  #library;

  /**
   * @param {StartThread} startThread
   * @param {WebAssembly.Module} module
   * @param {object} options
   */
  constructor(startThread, module, options) {
    this.#startThread = startThread;
    this.#library = { module, options: JSON.stringify(options) };
  }

  async open() {
    await this.#start();
    return engineOver(
      (path, body, signal) => this.#enqueue({ path, body }, signal),
      () => this.#close(),
    );
  }

  async #start() {
    const thread = this.#startThread((answer) => thread === this.#thread && this.#onAnswer(answer));
    this.#thread = thread;
    await this.#ask(this.#library);
  }

  /** @param {unknown} error */
  #stop(error) {
    this.#thread?.stop();
    this.#thread = null;
    this.#onAnswer({ error });
  }

  #close() {
    this.#closing.abort(new Error('The engine is closed.'));
    this.#stop(this.#closing.signal.reason);
  }

  /**
   * @param {object} message
   * @returns {Promise<Reply>}
   */
  #ask(message) {
    return new Promise((resolve, reject) => {
      this.#onAnswer = (answer) => {
        this.#onAnswer = () => {};
        if (!('error' in answer)) return resolve(/** @type {Reply} */ (answer.reply));
        this.#stop(answer.error);
        reject(answer.error);
      };
      this.#thread?.post(message);
    });
  }

  /**
   * @param {object} call
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  #enqueue(call, signal) {
    return new Promise((resolve, reject) => {
      let isRunning = false;
      const cancel = () => (isRunning ? this.#stop(signal?.reason) : reject(signal?.reason));
      signal?.addEventListener('abort', cancel);
      const run = async () => {
        if (!this.#thread && !this.#closing.signal.aborted) await this.#start();
        this.#closing.signal.throwIfAborted();
        signal?.throwIfAborted();
        isRunning = true;
        return this.#ask(call).finally(() => (isRunning = false));
      };
      this.#last = this.#last
        .then(run)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', cancel));
    });
  }
}
