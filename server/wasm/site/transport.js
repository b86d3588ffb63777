// The static playground's web/lib/transport.js: the engine runs in the page.

import { ProblemError, load } from '../index.js';

/** For the snippets, which need a service to call. */
export const SERVICE = 'http://localhost:8080/';

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** @type {typeof import("../../web/lib/transport.js").send} */
export async function send(target, body, { signal }) {
  const engine = await (loading ??= load()).catch((error) => {
    loading = undefined;
    throw error;
  });
  try {
    const route = /** @type {"/v1/pin/solve"} */ (`/${target}`);
    return { status: 200, reply: await engine.call(route, body, { signal }) };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { status: error.problem.status, reply: error.problem };
  }
}
