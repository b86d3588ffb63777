import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { assertAccessible } from '../support/browser.js';
import { startProxy } from '../support/http.js';
import { startServer } from '../support/server.js';
import { copied, enter, field, pageTests, press, settled, textOf, visit } from './fixture.js';

const HOSTILE = `it's "$(touch a)" \`touch b\` '; touch c; ' \\ \${HOME} !! é\u202e <img src=x>\nJSON\n`;

/** Runs a snippet in an empty folder, which it must leave empty. Returns what it printed. */
async function run(program, snippet, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'pinsmith-'));
  try {
    writeFileSync(join(cwd, 'snippet.mjs'), snippet);
    const { stdout } = await promisify(execFile)(program, ['snippet.mjs'], {
      cwd,
      env: { PATH: process.env.PATH, ...env },
    });
    assert.deepEqual(readdirSync(cwd), ['snippet.mjs']);
    return stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Keeps the next reply from the page until `release()`, whether or not the page aborts it. */
const holdNextReply = (page) =>
  page.evaluate(() => {
    const send = window.fetch;
    window.fetch = async (url, options) => {
      window.fetch = send;
      window.heldSignal = options.signal;
      const reply = await (await send(url, { ...options, signal: null })).json();
      await new Promise((resolve) => (window.release = resolve));
      return { ok: true, json: async () => reply };
    };
  });

async function release(page) {
  await page.waitForFunction(() => window.release);
  await page.evaluate(() => window.release());
  await settled(page);
}

pageTests('Requests', null, {
  async 'work behind a path prefix, and are copied as code that sends hostile text intact'(
    page,
    server,
  ) {
    const proxy = await startProxy(server, "/it's/here");
    try {
      await visit(page, `${proxy.url}/it's/here/#solve`);
      assert.equal(await page.textContent('#solve-answer .hero'), '042');
      assert.equal(
        await page.getByText('API reference').evaluate((link) => link.pathname),
        "/it's/here/web/reference.html",
      );
      // The second is too long to be an argument.
      for (const text of [`${HOSTILE}682 1 0`, `${HOSTILE}682 1 0${' '.repeat(140_000)}`]) {
        await enter(page, 'text', text);
        const snippets = [
          ['sh', await copied(page, 'Copy curl')],
          [process.execPath, await copied(page, 'Copy fetch')],
        ];
        for (const [program, snippet] of snippets) {
          assert.match(snippet, /^[ -~\n]+$/);
          proxy.exchanges.length = 0;
          await run(program, snippet);
          assert.deepEqual(
            proxy.exchanges.map(({ request }) => JSON.parse(request.body)),
            [{ text, reading: true }],
          );
        }
      }
      assert.equal(await page.locator('main img').count(), 0);
    } finally {
      proxy.stop();
    }
  },

  async 'never let a late reply overwrite a newer one'(page, server) {
    await visit(page, `${server.url}/#solve`);
    await holdNextReply(page);
    await page.getByRole('button', { name: 'A wrong clue' }).click();
    await press(page, 'Pierre’s PIN');
    await release(page);
    assert.match(await textOf(page, '#solve-answer'), /^Exactly one code fits 4 3 2 1/);
  },

  async 'show progress, and can be cancelled and tried again'(page, server) {
    await visit(page, `${server.url}/#solve`);
    await holdNextReply(page);
    await page.getByRole('button', { name: 'Pierre’s PIN' }).click();
    await page.getByRole('progressbar').waitFor();
    await press(page, 'Cancel');
    assert.equal(await page.evaluate(() => window.heldSignal.aborted), true);
    await release(page);
    assert.equal(await page.isVisible('#solve-answer'), false);

    await page.route('**/pin/solve', (route) => route.abort(), { times: 1 });
    await press(page, 'Try again');
    assert.match(await textOf(page, '.job-notice .error'), /did not answer/);
    await press(page, 'Try again');
    assert.equal(await page.textContent('#solve-answer .hero'), '4321');
  },

  async 'are shown, like the word that a link was copied, only while they hold'(page, server) {
    await visit(page, `${server.url}/#solve`);
    await copied(page, 'Copy link');
    await page.getByText('Link copied').waitFor();
    await press(page, 'A wrong clue');
    assert.equal(await textOf(page, '#solve-view .share-status'), '');
    assert.deepEqual(await page.getByLabel('Request').locator('option').allTextContents(), [
      'POST /v1/pin/solve',
    ]);
    await enter(page, 'alphabet', '9-0');
    assert.equal(await page.locator('.snippet').count(), 0);
  },

  async 'ask for a token without taking the keys, and keep it out of links, snippets and storage'(
    page,
  ) {
    const token = 'correct-horse-battery-staple';
    const folder = mkdtempSync(join(tmpdir(), 'pinsmith-'));
    writeFileSync(join(folder, 'token'), token);
    const server = await startServer(['--token-file', join(folder, 'token')]);
    const offer = async (text) => {
      await page.getByLabel('Token', { exact: true }).fill(text);
      await page.keyboard.press('Enter');
    };
    try {
      await page.goto(server.url);
      await page.getByText('This service needs a token').waitFor();
      // Each pause in the typing earns another refusal.
      await field(page, 'text').fill('');
      for (const keys of ['042', ' 3', ' 0']) {
        await page.keyboard.type(keys);
        await settled(page);
      }
      assert.equal(await field(page, 'text').inputValue(), '042 3 0');
      await press(page, 'Enter it');
      assert.equal(await page.getAttribute(':focus', 'type'), 'password');
      await offer('wrong');
      await page.getByText('That token was refused').waitFor();
      await assertAccessible(page);
      await page.keyboard.type(`${token}\n`); // with no click first
      await settled(page);
      assert.equal(await page.textContent('#solve-answer .hero'), '042');

      const curl = await copied(page, 'Copy curl');
      assert.deepEqual(JSON.parse(await run('sh', curl, { TOKEN: token })).solutions, ['042']);
      const stored = await page.evaluate(() =>
        JSON.stringify([localStorage, sessionStorage, document.cookie]),
      );
      for (const text of [
        curl,
        stored,
        page.url(),
        await page.content(),
        await copied(page, 'Copy link'),
      ])
        assert.ok(!text.includes(token));
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  },
});
