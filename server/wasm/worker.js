// The browser's worker.

import { serveMessages } from './runtime.js';

const serve = serveMessages((answer) => postMessage(answer));
addEventListener('message', (event) => serve(event.data));
