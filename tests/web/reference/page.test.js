// The API reference in the browser, served behind a path prefix.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, before, describe, test } from 'node:test';
import { promisify } from 'node:util';
import { applyMedia, assertAccessible, launchBrowser, watchFaults } from '../support/browser.js';
import { PROBLEM_STATUSES, WARNING_CODES, api, operations, resolve } from '../support/contract.js';
import { startProxy } from '../support/http.js';
import { startServer } from '../support/server.js';

describe('the API reference', () => {
  let server, proxy, browser, page, faults;
  const requested = [];

  async function open(tab, hash = '') {
    await tab.goto(`${proxy.url}/tools/web/reference.html${hash}`);
    await tab.locator('#lead', { hasNotText: 'Loading' }).waitFor();
  }

  async function openWith(t, reply) {
    const tab = await browser.newPage();
    t.after(() => tab.close());
    await tab.route('**/openapi.json', (route) => route.fulfill(reply));
    await open(tab);
    return tab;
  }

  before(async () => {
    server = await startServer();
    proxy = await startProxy(server, '/tools');
    browser = await launchBrowser();
    page = await browser.newPage();
    faults = watchFaults(page);
    page.on('request', (request) => requested.push(request.url()));
    await open(page, '#SumRule');
  });
  after(async () => {
    await browser.close();
    proxy.stop();
    await server.stop();
  });

  test('loads only from its own server, and opens at the place linked', async () => {
    assert.deepEqual(faults, []);
    assert.ok(requested.every((url) => url.startsWith(`${proxy.url}/tools/`)));
    assert.ok(proxy.exchanges.every(({ reply }) => reply.status === 200));
    const { y } = await page.locator('#SumRule').boundingBox();
    assert.ok(y >= 0 && y < 100, `it is at ${y}`);
  });

  test('shows every route with its fields, and every error and warning', async () => {
    for (const { operationId, path, requestBody, responses } of operations) {
      const fields = [requestBody, resolve(responses[200])]
        .map((body) => resolve(body?.content['application/json']?.schema))
        .flatMap((schema) => Object.keys(schema?.properties ?? {}));
      const shown = await page.locator(`#${operationId} :is(.path, dt > code)`).allTextContents();
      for (const name of [path, ...fields]) assert.ok(shown.includes(name), `${path} ${name}`);
    }
    const listed = await page.locator('#errors td > code').allTextContents();
    for (const code of [...Object.keys(PROBLEM_STATUSES), ...WARNING_CODES])
      assert.ok(listed.includes(code), code);
  });

  test('has no link that leads nowhere', async () => {
    const dead = await page.evaluate(() =>
      [...document.querySelectorAll('a[href^="#"]')]
        .map((link) => link.hash)
        .filter((hash) => document.querySelectorAll(hash).length !== 1),
    );
    assert.deepEqual(dead, []);
  });

  test('prints a command that gives the reply beside it', async () => {
    const [command, reply] = await page.locator('#checkPasswords pre').allTextContents();
    const options = { env: { PATH: process.env.PATH } };
    const { stdout } = await promisify(execFile)('sh', ['-c', command], options);
    assert.deepEqual(JSON.parse(stdout), JSON.parse(reply));
  });

  test('is accessible in light, and in dark at the width of a phone', async () => {
    // Entries are drawn alike, and axe is slow on all of them.
    await page.evaluate(() => {
      for (const entry of document.querySelectorAll('article:nth-of-type(n + 3)')) entry.remove();
      for (const example of document.querySelectorAll('details')) example.open = true;
    });
    await assertAccessible(page);
    await applyMedia(page, 'dark');
    await page.setViewportSize({ width: 360, height: 740 });
    await assertAccessible(page);
  });

  test("fits a phone's width, and keeps the document's text as text", async (t) => {
    const body = JSON.stringify(api).replace('These conventions', '<b>These</b> `<i>`');
    const tab = await openWith(t, { body });
    await tab.setViewportSize({ width: 360, height: 740 });
    const excess = await tab.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth);
    assert.equal(excess, 0);
    assert.match(await tab.locator('#conventions').textContent(), /<b>These<\/b> <i>/);
  });

  test('says why when the document cannot be had', async (t) => {
    const tab = await openWith(t, { status: 503 });
    assert.match(await tab.locator('#lead').textContent(), /could not be shown.*503/);
  });
});
