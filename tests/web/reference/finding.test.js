// Finding one's way in the API reference: folds, the list of routes, the search and links.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import {
  applyMedia,
  assertAccessible,
  launchBrowser,
  SETUPS,
  VIEWPORTS,
  watchFaults,
} from '../support/browser.js';
import { PROBLEM_STATUSES, WARNING_CODES, api, operations } from '../support/contract.js';
import { startServer } from '../support/server.js';

/** Waits until the place is marked and unfolded, with its start on screen and under nothing. */
async function assertShown(page, id) {
  await page.locator(`#${id}.linked`).waitFor();
  const state = await page.locator(`#${id}`).evaluate(async (place) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { x, y, width } = place.getBoundingClientRect();
    return {
      folded: place.matches(':has(> .fold:not([open])), details:not([open])'),
      seen: place.contains(document.elementFromPoint(x + width / 2, y + 5)),
    };
  });
  assert.deepEqual(state, { folded: false, seen: true }, id);
}

/** The ids that the query's matches lead to. */
async function search(page, query) {
  await page.getByRole('searchbox').fill(query);
  return page.locator('#matches a').evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
}

for (const [name, screen] of SETUPS)
  describe(`the reference, in ${name} on a ${screen}`, () => {
    const viewport = VIEWPORTS[screen];
    let server, browser;
    before(async () => {
      server = await startServer();
      browser = await launchBrowser(name);
    });
    after(async () => {
      await browser.close();
      await server.stop();
    });

    async function open(t, hash = '') {
      const page = await browser.newPage({ viewport });
      const faults = watchFaults(page);
      t.after(async () => {
        await page.close();
        assert.deepEqual(faults, []);
      });
      await page.goto(`${server.url}/web/reference.html${hash}`);
      await page.locator('#finder').waitFor();
      return page;
    }

    if (screen === 'phone') {
      test('the page is a few screens tall, and a heading unfolds its entry', async (t) => {
        const page = await open(t);
        const height = await page.evaluate(() => document.documentElement.scrollHeight);
        assert.ok(height < 5 * viewport.height, `it is ${height} px tall`);
        assert.equal(await page.locator('main .path:visible').count(), operations.length);
        const field = page.locator('#hintPin-request-strategy');
        assert.equal(await field.isVisible(), false);
        await page.locator('#hintPin h3').click();
        assert.equal(await field.isVisible(), true);
      });

      test('nothing is too wide once unfolded', async (t) => {
        const page = await open(t);
        await page.setViewportSize({ width: 360, height: 740 });
        await page
          .locator('details')
          .evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
        await search(page, 'e');
        const excess = await page
          .locator('html, #panel')
          .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
        assert.deepEqual(excess, [0, 0]);
      });

      test('the routes replace the matches, and close by button, Escape or a tap outside', async (t) => {
        const page = await open(t);
        const button = page.getByRole('button', { name: 'Routes' });
        await search(page, 'hint');
        for (const close of [
          () => button.click(),
          () => page.keyboard.press('Escape'),
          () => page.mouse.click(viewport.width / 2, viewport.height - 5),
        ]) {
          await button.click();
          assert.equal(await page.locator('#contents').isVisible(), true);
          await close();
          assert.equal(await page.locator('#contents').isVisible(), false);
        }
      });

      test('print has what is folded', async (t) => {
        const page = await open(t);
        await applyMedia(page, 'print');
        const unseen = await page
          .locator('main :is(p, pre)')
          .evaluateAll((all) => all.filter((text) => !text.checkVisibility()).length);
        assert.equal(unseen, 0);
      });
    } else {
      test('every entry starts unfolded', async (t) => {
        const page = await open(t);
        assert.equal(await page.locator('.fold:not([open])').count(), 0);
        assert.equal(await page.locator('#SumRule-sum').isVisible(), true);
      });
    }

    test('every route, schema and code is found by its name, and no id is repeated', async (t) => {
      const page = await open(t);
      const names = [
        ...operations.flatMap(({ path, operationId }) => [path, operationId]),
        ...Object.keys(api.components.schemas),
        ...Object.keys(PROBLEM_STATUSES),
        ...WARNING_CODES,
      ];
      const missed = await page.getByRole('searchbox').evaluate(
        (box, names) =>
          names.filter((name) => {
            box.value = name;
            box.dispatchEvent(new Event('input'));
            const links = [...document.querySelectorAll('#matches a')];
            return !links.some(({ hash }) =>
              document.querySelector(hash).textContent.includes(name),
            );
          }),
        names,
      );
      assert.deepEqual(missed, []);
      const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
      assert.equal(new Set(ids).size, ids.length);
    });

    async function listRoutes(page) {
      if (screen === 'phone') await page.getByRole('button', { name: 'Routes' }).click();
    }

    test('the routes are in reach from the end of the page', async (t) => {
      const page = await open(t, '#schemas');
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      const { y } = await page.locator('#finder').boundingBox();
      assert.ok(Math.abs(y) < 40, `they are at ${y}`);
      await listRoutes(page);
      const paths = await page.locator('#contents .path:visible').allTextContents();
      assert.deepEqual(paths.sort(), operations.map(({ path }) => path).sort());
      await page.locator('#contents a', { hasText: '/v1/pin/hint' }).click();
      await assertShown(page, 'hintPin');
    });

    test('a search counts its matches, and leads to the field', async (t) => {
      const page = await open(t);
      for (const [query, id] of [
        ['min_distance', 'samplePasswords-request-min_distance'],
        ['budget_exceeded', 'Problem-code-budget_exceeded'],
        ['hint', 'hintPin'],
        ['luhn', 'CheckDigitRule-check_digit'],
        ['Check minDistance', 'checkPasswords-request-min_distance'],
        ['wins past end', 'Warning-code-wins_past_end'],
      ]) {
        const found = await search(page, query);
        assert.ok(found.slice(0, 2).includes(id), `${query} finds ${found}`);
        assert.match(await page.locator('#tally').innerText(), RegExp(`^${found.length} match`));
        const link = page.locator(`#matches a[href="#${id}"]`);
        assert.ok(await link.locator('mark').first().isVisible(), query);
        await link.click();
        await assertShown(page, id);
      }
      await search(page, 'palindrome');
      await page.keyboard.press('Enter');
      await assertShown(page, 'PalindromeRule-palindrome');
    });

    test('a search says when nothing matches, and takes its query as text', async (t) => {
      const page = await open(t);
      for (const query of ['xyzzy', 'luhn xyzzy', '<b>x</b>', 'l.hn', '([\\', '_']) {
        assert.deepEqual(await search(page, query), []);
        assert.equal(await page.locator('#tally').innerText(), `Nothing matches “${query}”.`);
      }
      await search(page, '');
      await listRoutes(page);
      assert.equal(await page.locator('#contents').isVisible(), true);
      assert.equal(await page.locator('#tally').textContent(), '');
    });

    test('an address opens its chapter, entry, field or example', async (t) => {
      for (const id of ['rules', 'solvePin', 'Seed', 'SumRule-sum', 'errors-4XX-replies-not_found'])
        await assertShown(await open(t, `#${id}`), id);
    });

    test('a link opens its entry, and Back and Forward open theirs again', async (t) => {
      const page = await open(t, '#samplePasswords');
      const foldAll = () =>
        page.locator('.fold').evaluateAll((all) => all.forEach((fold) => (fold.open = false)));
      await page.locator('#samplePasswords-request-seed a').click();
      await assertShown(page, 'Seed');
      await page.evaluate(() => history.back());
      await assertShown(page, 'samplePasswords-request-seed');
      await foldAll();
      await page.evaluate(() => history.forward());
      await assertShown(page, 'Seed');
      await foldAll();
      await page.evaluate(() => history.back());
      await assertShown(page, 'samplePasswords-request-seed');
    });

    test('a link to the present address opens its entry again', async (t) => {
      const page = await open(t, '#scorePin');
      await page.locator('#scorePin h3').click();
      await listRoutes(page);
      await page.locator('#contents a[href="#scorePin"]').click();
      await assertShown(page, 'scorePin');
    });

    for (const colorScheme of ['light', 'dark'])
      test(`a field, the routes and the matches are accessible in ${colorScheme}`, async (t) => {
        const page = await open(t, '#scorePin-request-guess');
        await applyMedia(page, colorScheme);
        const scheme = await page.evaluate(() => getComputedStyle(document.body).colorScheme);
        assert.equal(scheme, colorScheme);
        // Entries are drawn alike, and axe is slow on all of them.
        await page
          .locator('article:not(#scorePin, #hintPin, #SumRule)')
          .evaluateAll((all) => all.forEach((entry) => entry.remove()));
        await assertAccessible(page);
        await listRoutes(page);
        await assertAccessible(page);
        await search(page, 'luhn');
        await assertAccessible(page);
      });
  });
