// The package in a browser. Bundlers find the worker and the module by these forms of URL.

import { CallQueue } from './queue.js';

export { connect, ProblemError } from './client.js';

/** @type {import("./queue.js").StartThread} */
function startWorker(onAnswer) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = (event) => onAnswer(event.data);
  worker.onerror = () => onAnswer({ error: new Error('The worker of pinsmith did not start.') });
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
}

export async function load(limits = {}) {
  // Not compiled as it streams, since some static hosts give the file a wrong type.
  const response = await fetch(new URL('./pinsmith.wasm', import.meta.url));
  if (!response.ok) throw new Error(`${response.url} was answered with HTTP ${response.status}.`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  return new CallQueue(startWorker, module, limits).open();
}
