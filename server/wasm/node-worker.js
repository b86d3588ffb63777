// Node's worker.

import { parentPort } from 'node:worker_threads';

import { serveMessages } from './runtime.js';

parentPort?.on(
  'message',
  serveMessages((answer) => parentPort?.postMessage(answer)),
);
