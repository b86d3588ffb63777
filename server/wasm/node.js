// The package in Node.

import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';

import { CallQueue } from './queue.js';

export { connect, ProblemError } from './client.js';

/**
 * An idle worker keeps no program from ending.
 * @type {import("./queue.js").StartThread}
 */
function startWorker(onAnswer) {
  const worker = new Worker(new URL('./node-worker.js', import.meta.url), { execArgv: [] });
  worker.on('error', (error) => onAnswer({ error }));
  worker.on('message', (answer) => {
    worker.unref();
    onAnswer(answer);
  });
  return {
    post(message) {
      worker.postMessage(message); // first, as it may throw
      worker.ref();
    },
    stop: () => void worker.terminate(),
  };
}

export async function load(limits = {}) {
  const bytes = await readFile(new URL('pinsmith.wasm', import.meta.url));
  const module = await WebAssembly.compile(new Uint8Array(bytes));
  return new CallQueue(startWorker, module, limits).open();
}
