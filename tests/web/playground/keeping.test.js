// What a person has entered is not lost, and what is secret is not kept.
import assert from 'node:assert/strict';
import { readText } from '../support/project.js';
import {
  choose,
  copied,
  enter,
  field,
  goTo,
  pageTests,
  press,
  reload,
  settled,
  textOf,
  type,
  visit,
} from './fixture.js';

const OLD_LINKS = JSON.parse(readText('tests/web/playground/links-1.0.json'));
const LINKS_1_1 = JSON.parse(readText('tests/web/playground/links-1.1.json'));
const PUZZLE = '1234 1 1\n3456 0 2';
const CARDS = 'Card 1: 5 7 | 7 5\nCard 2: 1 2 | 3 4\nCard 3: 1 2 | 3 4';

const OUTPUTS = {
  solve: '#solve-answer',
  make: '#make-sheets',
  play: '#play-board',
  passwords: '#passwords-count',
  scratchcards: '#scratchcards-report',
};

async function outputs(page) {
  const texts = [];
  for (const [view, selector] of Object.entries(OUTPUTS)) {
    await goTo(page, view);
    texts.push(await textOf(page, selector));
  }
  return texts;
}

async function back(page, view) {
  await page.evaluate(() => history.back());
  await page.locator(`#${view}-view`).waitFor();
  await settled(page);
}

pageTests('Work', 'solve', {
  async 'outlives a reload and a visit to the reference, in every view, with its undo'(page) {
    await enter(page, 'text', PUZZLE);
    await goTo(page, 'play');
    await press(page, 'Play the hint');
    await goTo(page, 'passwords');
    await choose(page, 'Preset', 'Nuki Keypad');
    await enter(page, 'length', '7');
    await goTo(page, 'scratchcards');
    await enter(page, 'text', CARDS);
    const before = await outputs(page);

    await reload(page);
    assert.deepEqual(await outputs(page), before);
    await page.getByRole('link', { name: 'API reference' }).click();
    await page.getByRole('link', { name: 'Playground' }).click();
    await page.locator('#scratchcards-view').waitFor();
    assert.deepEqual(await outputs(page), before);
    await press(page, 'Undo');
    assert.match(await field(page, 'text').inputValue(), /^Card 1: 12 47/);
  },

  async 'done on an opened link outlives Back and a reload'(page, server) {
    await visit(page, `${server.url}/#solve?text=${encodeURIComponent(PUZZLE)}`);
    await page.getByText('3456 0 2', { exact: true }).waitFor();
    await enter(page, 'text', `${PUZZLE}\n5555 0 0`);
    await goTo(page, 'passwords');
    await back(page, 'solve');
    assert.equal(await field(page, 'text').inputValue(), `${PUZZLE}\n5555 0 0`);
    await reload(page);
    assert.equal(await field(page, 'text').inputValue(), `${PUZZLE}\n5555 0 0`);
  },

  async 'done on a later visit is not overwritten by a page that Back revives'(page) {
    await enter(page, 'text', PUZZLE);
    // Drivers turn the browser's cache of pages off, so this is what it would do.
    await page.evaluate(() => {
      const key = 'pinsmith/2/solve';
      sessionStorage.setItem(key, sessionStorage.getItem(key).replace('3456', '7890'));
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    });
    assert.equal(await field(page, 'text').inputValue(), '1234 1 1\n7890 0 2');
  },

  async 'comes back after an example, a deal or an arrow key on the presets'(page) {
    await enter(page, 'text', PUZZLE);
    await press(page, 'Riddle');
    await press(page, 'Undo that');
    assert.equal(await field(page, 'text').inputValue(), PUZZLE);
    await press(page, 'Redo');
    assert.equal(await page.textContent('#solve-answer .hero'), '7082');

    await goTo(page, 'scratchcards');
    await enter(page, 'text', CARDS);
    await press(page, 'Deal 200 cards');
    await page.keyboard.press('Control+z');
    assert.equal(await field(page, 'text').inputValue(), CARDS);

    await goTo(page, 'passwords');
    await type(page, 'Run length', '3');
    const own = await textOf(page, '#passwords-count');
    for (const wayBack of [
      () => press(page, 'Undo'),
      () => choose(page, 'Preset', 'Your own rules'),
    ]) {
      await page.getByLabel('Preset').press('ArrowUp');
      await settled(page);
      assert.notEqual(await textOf(page, '#passwords-count'), own);
      await wayBack();
      assert.equal(await textOf(page, '#passwords-count'), own);
    }
  },

  async 'that is unfinished is kept as it was typed'(page) {
    await goTo(page, 'passwords');
    await choose(page, 'Kind of rule', 'obey a rule in JSON');
    await page.getByLabel('Rule', { exact: true }).fill('{"any": [');
    await reload(page);
    assert.equal(await page.getByLabel('Rule', { exact: true }).inputValue(), '{"any": [');
  },

  async 'that is too large to store says so, and does not come back as an older one'(page) {
    await enter(page, 'text', PUZZLE);
    await page.evaluate(() => {
      for (let size = 2 ** 22, index = 0; size >= 1; index++)
        try {
          sessionStorage.setItem(String(index), 'x'.repeat(size));
        } catch {
          size /= 2;
        }
    });
    await enter(page, 'text', `${PUZZLE}${' '.repeat(5000)}`);
    assert.match(await textOf(page, '#solve-view .trouble'), /a reload would lose it/);
    assert.match(await textOf(page, '#solve-answer'), /codes fit/);
    assert.equal(await page.evaluate(() => sessionStorage.getItem('pinsmith/2/solve')), null);
  },

  async 'holds no code that was drawn, checked or in use'(page) {
    await goTo(page, 'passwords');
    await choose(page, 'Preset', 'Apple ID');
    await page.getByText('Keep codes apart').click();
    await enter(page, 'exclude', 'inUse123');
    await enter(page, 'codes', 'checked1');
    await enter(page, 'min_distance', '2');
    await press(page, 'Draw');
    const codes = [
      ...(await page.locator('#passwords-sample li').allTextContents()),
      'inUse123',
      'checked1',
    ];
    assert.equal(codes.length, 14);
    const link = await copied(page, 'Copy link');
    const stored = await page.evaluate(() =>
      JSON.stringify([sessionStorage, localStorage, document.cookie, history.state]),
    );
    assert.match(stored, /min_distance/);
    for (const code of codes) assert.ok(!(stored + link).includes(code), code);
    await reload(page);
    assert.equal(await field(page, 'exclude').inputValue(), '');
  },

  async 'in a link of release 1.0 shows what it showed there'(page, server) {
    await page.route('**/pin/strategy', (route) => route.abort());
    for (const { name, link, at, shows } of OLD_LINKS) {
      await page.goto(server.url + '/' + link);
      await page.waitForFunction(() => !location.hash.includes('?'));
      await settled(page);
      assert.equal(await page.textContent(at), shows, name);
    }
  },

  async 'in a link of release 1.1 shows what it showed there'(page, server, openTab) {
    for (const { name, link, at, shows } of LINKS_1_1) {
      const tab = await openTab(`${server.url}/${link}`);
      assert.equal(await tab.textContent(at), shows, name);
      assert.equal(await tab.locator('.unread').count(), 0, name);
    }
  },

  async 'is left alone by a damaged link, which is called that'(page, server) {
    await enter(page, 'text', PUZZLE);
    const solveLink = new URL(await copied(page, 'Copy link')).hash;
    const policyLink = OLD_LINKS.find(({ name }) => name === 'Nuki Keypad').link;
    const before = await outputs(page);
    for (const link of [
      solveLink.slice(0, -12),
      '#solve?clues=[null,7,{"guess":"12","exact":null,"present":2}]&distinct=no',
      policyLink.slice(0, -9),
      policyLink.slice(0, 30),
      '#passwords?length=4&rules={}',
      '#play?game=chess',
      '#make?style=cubist',
      '#scratchcards?te',
      '#puzzle?language=en&puzzle={"length":1e9}',
    ]) {
      await page.goto(`${server.url}/${link}`);
      await page.locator('.view:visible .trouble', { hasText: 'This link is damaged' }).waitFor();
      await goTo(page, link.startsWith('#solve') ? 'make' : 'solve');
    }
    assert.deepEqual(await outputs(page), before);
  },
});
