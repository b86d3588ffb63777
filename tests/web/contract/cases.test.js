// The cases over HTTP, where each reply must also fit the contract.
import { after, before, describe, test } from 'node:test';
import { allCases, assertAnswers } from '../support/cases.js';
import { send } from '../support/contract.js';
import { startServer } from '../support/server.js';

function requestOf({ target, body, text, content_type }) {
  const usualType = text === undefined ? 'application/json' : 'application/x-www-form-urlencoded';
  return { target, headers: { 'Content-Type': content_type ?? usualType }, body };
}

describe('the cases', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  for (const item of allCases())
    test(item.name, async () => assertAnswers(item, await send(server, requestOf(item))));
});
