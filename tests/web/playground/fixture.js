// A server and a browser for each setup that a file of tests runs in, and a fresh tab for each test.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { launchBrowser, SETUPS, VIEWPORTS, watchFaults } from '../support/browser.js';
import { startServer } from '../support/server.js';

export const VIEWS = ['solve', 'make', 'play', 'passwords', 'scratchcards'];

const downloadsPath = mkdtempSync(join(tmpdir(), 'pinsmith-'));
process.once('exit', () => rmSync(downloadsPath, { recursive: true, force: true }));

/** Waits until the page has no work in hand. */
export const settled = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy]'));

export async function visit(page, url) {
  await page.goto(url);
  await page.locator(`#${/#(\w+)/.exec(url)[1]}-view`).waitFor();
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await page.locator('.view:visible').waitFor();
  await settled(page);
}

/** Follows a link of the page's own. */
export async function goTo(page, view) {
  await page.locator(`nav [href="#${view}"]`).click();
  await page.locator(`#${view}-view`).waitFor();
  await settled(page);
}

export async function press(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

/** The field of this name in the view that is showing. */
export const field = (page, name) => page.locator(`[name="${name}"]:visible`);

/** As a paste would. Playwright's `fill` takes seconds over a thousand lines. */
export async function enter(page, name, value) {
  await field(page, name).evaluate((control, text) => {
    control.value = text;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }, value);
  await settled(page);
}

export async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).last().selectOption(option);
  await settled(page);
}

export async function type(page, label, text) {
  await page.getByLabel(label).locator('visible=true').last().fill(text);
  await settled(page);
}

export async function showAs(page, mode) {
  await page.getByRole('radio', { name: mode }).check();
  await settled(page);
}

/** Whether all of it is on the screen. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= -1 && bottom <= innerHeight + 1;
  });

export const textOf = async (page, selector) =>
  (await page.innerText(selector)).replace(/\s+/g, ' ').trim();

/** The error that is tied to this control. */
export async function errorAt(page, control) {
  assert.equal(await control.getAttribute('aria-invalid'), 'true', `${control} is not at fault`);
  return textOf(page, `#${await control.getAttribute('aria-describedby')}`);
}

/** Presses a button, and returns what it put on the clipboard. */
export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(page, name);
  for (;;) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
  }
}

/** Presses a button, and returns the file that it saves. Firefox's driver reports no download. */
export async function downloaded(page, name) {
  await press(page, name);
  for (;;) {
    const files = readdirSync(downloadsPath).map((file) => join(downloadsPath, file));
    const isWhole = files.length === 1 && !/\.(part|crdownload)$/.test(files[0]);
    const content = isWhole && readFileSync(files[0]);
    if (content.length > 0) {
      rmSync(files[0]);
      return content;
    }
    await page.waitForTimeout(50);
  }
}

/** Runs `body` on a page, which must have no uncaught error, keep its policy and stay on loopback. */
async function withTabs(context, server, view, body) {
  const [pages, faults] = [[], []];
  const openTab = async (url) => {
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
    pages.push(page);
    faults.push(watchFaults(page));
    page.on('request', (request) => {
      if (new URL(request.url().replace(/^blob:/, '')).hostname !== '127.0.0.1')
        faults.push(request.url());
    });
    if (url) await visit(page, url);
    return page;
  };
  try {
    await body(await openTab(view && `${server.url}/#${view}`), server, openTab);
    assert.deepEqual(faults.flat(), []);
  } finally {
    for (const page of pages) await page.close();
  }
}

/** Runs each of `tests` as `(page, server, openTab)`, on a page that shows `view` if one is named. */
export function pageTests(title, view, tests, startHost = startServer) {
  for (const [name, screen] of SETUPS)
    test(`${title}, in ${name} on a ${screen}`, async (suite) => {
      const [server, browser] = await Promise.all([
        startHost(),
        launchBrowser(name, { downloadsPath }),
      ]);
      suite.after(() => browser.close().finally(server.stop));
      const permissions = name === 'chromium' ? ['clipboard-read', 'clipboard-write'] : [];
      const context = await browser.newContext({ viewport: VIEWPORTS[screen], permissions });
      for (const [claim, body] of Object.entries(tests))
        await suite.test(claim, { timeout: 120_000 }, () => withTabs(context, server, view, body));
    });
}
