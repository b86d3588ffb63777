// Node's worker.

import { webcrypto } from 'node:crypto';
import { parentPort } from 'node:worker_threads';

import { serveMessages } from './runtime.js';

globalThis.crypto ??= /** @type {Crypto} */ (webcrypto); // Node 18 has no such global

parentPort?.on(
  'message',
  serveMessages((answer) => parentPort?.postMessage(answer)),
);
