import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { serveFolder } from '../support/http.js';
import { ROOT } from '../support/project.js';
import { installPackage } from './installed.js';

const { folder, write, run } = installPackage();

// The page's timer must fire while the endless call runs, or nothing would cancel it.
const program = (from) => `<!doctype html><script type="module">
  import { load } from '${from}';
  load().then(async (engine) => {
    const endless = { length: 18, method: 'brute_force', limit: 2 };
    const error = await engine
      .call('/v1/pin/solve', endless, { signal: AbortSignal.timeout(100) })
      .catch((error) => error);
    const { solutions } = await engine.call('/v1/pin/solve', '5726 7358 1191 7628 4882 9307');
    document.body.append(document.createElement('output'));
    document.querySelector('output').append(error.name + ' ' + solutions);
  });
</script><body>`;

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function assertAnswersFrom(path) {
  const host = await serveFolder(path, '/some/path');
  try {
    const page = await browser.newPage();
    await page.goto(`${host.url}/`);
    assert.equal(await page.textContent('output'), 'TimeoutError 4321');
  } finally {
    host.stop();
  }
}

test('it answers with no bundler', async () => {
  write('index.html', program('./node_modules/pinsmith/index.js'));
  await assertAnswersFrom(folder);
});

test('it answers from a build by Vite', async () => {
  write('index.html', program('pinsmith'));
  run(join(ROOT, 'tests/web/node_modules/.bin/vite'), 'build', '--base', './');
  await assertAnswersFrom(join(folder, 'dist'));
});
