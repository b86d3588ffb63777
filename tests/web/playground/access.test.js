import assert from 'node:assert/strict';
import { applyMedia, assertAccessible } from '../support/browser.js';
import { enter, goTo, pageTests, press, settled, showAs, VIEWS, visit } from './fixture.js';

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab');
    if (await control.evaluate((element) => element === document.activeElement)) return;
  }
  assert.fail(`Tab never reaches ${control}`);
}

pageTests('Access', null, {
  async 'every view passes axe, light and dark, and fits'(page, server) {
    await visit(page, `${server.url}/#solve`);
    for (const theme of ['light', 'dark']) {
      if (theme === 'dark') await applyMedia(page, 'dark');
      for (const view of VIEWS) {
        await goTo(page, view);
        await assertAccessible(page);
        assert.equal(await overflow(page), 0, view);
      }
    }
    await page.setViewportSize({ width: 320, height: 800 });
    for (const view of [...VIEWS].reverse()) {
      await goTo(page, view);
      assert.equal(await overflow(page), 0, `${view} at 320 pixels`);
    }
    await showAs(page, 'Grid');
    await assertAccessible(page);
    assert.equal(await overflow(page), 0, 'the grid at 320 pixels');
  },

  async 'long codes and figures fit a phone'(page, server) {
    await page.setViewportSize({ width: 320, height: 800 });
    await visit(page, `${server.url}/#solve?text=${'1234'.repeat(16)} 63 0`);
    assert.equal(await overflow(page), 0);
    await visit(page, `${server.url}/#passwords?length=200&rules=[]`);
    await enter(page, 'codes', '1'.repeat(200));
    await press(page, 'Draw');
    assert.equal(await page.locator('#passwords-sample li').count(), 12);
    assert.equal(await overflow(page), 0);
  },

  async 'the keyboard alone mends a puzzle and plays a turn'(page, server) {
    await visit(page, `${server.url}/#solve`);
    const activate = async (role, name) => {
      await tabTo(page, page.getByRole(role, { name }));
      await page.keyboard.press('Enter');
      await settled(page);
    };
    await activate('button', 'A wrong clue');
    await activate('button', 'Change clue 5');
    assert.match(await page.textContent(':focus'), /^Exactly one code fits042/);

    await page.getByRole('link', { name: 'Play' }).press('Enter');
    await page.getByLabel('Your guess').waitFor();
    await tabTo(page, page.getByLabel('Your guess'));
    await page.keyboard.type('3456');
    await page.keyboard.press('Enter');
    await settled(page);
    assert.deepEqual(await page.locator('#play-turns .tiles').allTextContents(), ['3456']);
  },
});
