// The main jobs, against the service and against the static site, which has none.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assertAccessible } from '../support/browser.js';
import { serveFolder } from '../support/http.js';
import { ROOT } from '../support/project.js';
import { startServer } from '../support/server.js';
import {
  choose,
  copied,
  enter,
  field,
  goTo,
  pageTests,
  press,
  settled,
  textOf,
  type,
} from './fixture.js';

const WORDS = 'Crane\r\nslate\r\nstale\r\nleast\r\nsteal\r\nmount\r\nbe\r\n';
const folder = mkdtempSync(join(tmpdir(), 'pinsmith-'));
process.once('exit', () => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'words'), WORDS);

async function playWord(page, word, marks) {
  await type(page, 'Word played', word);
  await press(page, 'Add');
  const tiles = page.locator('#wordle-rows li').last().locator('button');
  for (const [at, mark] of [...marks].entries())
    for (let taps = '-YG'.indexOf(mark); taps > 0; taps--) await tiles.nth(at).click();
  await settled(page);
}

const JOBS = {
  async 'hints come in three stages, in the language of the puzzle'(page) {
    await enter(
      page,
      'text',
      'El código tiene 3 dígitos.\n682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1',
    );
    await page.getByLabel('Hide the answer').check();
    await settled(page);
    assert.doesNotMatch(await page.textContent('#solve-answer'), /042/);
    const stages = [];
    for (const name of ['Give me a hint', 'What follows?', 'Why?']) {
      await press(page, name);
      stages.push(await page.locator('.hints[lang=es] p').last().textContent());
    }
    assert.match(stages.join('|'), /^[^|]*738\.\|7, 3 y 8 [^|]*\|738 .*7, 3 y 8/);
    await assertAccessible(page);
  },

  async 'a supposition stands further in'(page) {
    await enter(page, 'text', '5726 7358 1191 7628 4882 9307');
    assert.match(await textOf(page, '.steps .supposed .supposed'), /^Suppose also/);
  },

  async 'locks of colours, arrows and words open by link, with hints'(page, host, openTab) {
    await goTo(page, 'make');
    for (const dials of ['colours', 'arrows', 'words']) {
      await choose(page, 'Dials', dials);
      const names = (await page.getAttribute('#make-sheets .key-page .hero', 'aria-label')).split(
        ' ',
      );
      const tab = await openTab(await copied(page, 'Copy link'));
      if (dials === 'arrows') for (const name of names) await press(tab, `Add ${name}`);
      else await type(tab, 'Your answer', names.join(', ').toUpperCase());
      await press(tab, 'Check');
      assert.match(await textOf(tab, '#puzzle-verdict'), /That is the code/, dials);
      await press(tab, 'Give me a hint');
      await press(tab, 'What follows?');
      assert.equal(await tab.locator('.hints p').count(), 2);
      await assertAccessible(tab);
    }
  },

  async 'a game ends in a review'(page) {
    await goTo(page, 'play');
    while (!(await page.isVisible('#play-review table'))) await press(page, 'Play the hint');
    assert.match(await textOf(page, '#play-review'), /1122 1,296 → \d+ 256 1122 256/);
    await press(page, 'Play again');
    assert.equal(await page.textContent('#play-review'), '');
  },

  async 'the Wordle helper follows tapped tiles, from a file, in hard mode'(page) {
    await goTo(page, 'play');
    await choose(page, 'Game', 'wordle');
    await page.locator('#wordle [type=file]').setInputFiles(join(folder, 'words'));
    await page.locator('#wordle option', { hasText: 'words' }).waitFor({ state: 'attached' });
    await page.getByLabel('Hard mode').check();
    await playWord(page, 'CRANE', '--G-Y');
    assert.match(await textOf(page, '#wordle-next'), /^1 word left l e a s t/);
    assert.match(await textOf(page, '#play-view .curl'), /"hard_mode": true/);
    await assertAccessible(page);
    await playWord(page, 'least', 'GGGGG');
    assert.match(await textOf(page, '#wordle-review'), /crane 6 → 1/);
    assert.equal(await page.isVisible('#wordle-guess'), false);
    await page.click('#tile-0-0');
    await settled(page);
    assert.match(await textOf(page, '#wordle-next'), /^No word fits/);
  },

  async 'a key gives the same codes again, and is kept nowhere'(page) {
    const drawn = () => page.locator('#passwords-sample li').allTextContents();
    await goTo(page, 'passwords');
    await choose(page, 'Preset', 'Vouchers');
    await choose(page, 'Drawn', 'key');
    await press(page, 'Make a key');
    await press(page, 'Draw');
    const [first, key] = [await drawn(), await field(page, 'key').inputValue()];
    await press(page, 'Make a key');
    assert.equal(await copied(page, 'Copy key'), key);
    await press(page, 'Draw');
    assert.equal(new Set([...first, ...(await drawn())]).size, 24);
    await enter(page, 'from', '6');
    await press(page, 'Draw');
    assert.deepEqual((await drawn()).slice(0, 6), first.slice(6));
    await choose(page, 'Request', 'passwords/issue');
    const stored = await page.evaluate(() => JSON.stringify(sessionStorage));
    const shown = [stored, await copied(page, 'Copy link'), await copied(page, 'Copy curl')];
    assert.match(key, /^[\da-f]{32}$/);
    assert.ok(!shown.join().includes(key));

    await enter(page, 'codes', first[0].toLowerCase());
    assert.equal(await textOf(page, '.meant'), `Did you mean ${first[0]}`);
    await assertAccessible(page);
  },

  async 'a chart shows what each rule costs'(page) {
    await goTo(page, 'passwords');
    await choose(page, 'Preset', 'Nuki Keypad');
    assert.match(
      await page.getAttribute('#passwords-costs svg', 'aria-label'),
      /Rule 1: 1\.23%\.$/,
    );
  },

  async 'cards are scored'(page) {
    await goTo(page, 'scratchcards');
    await enter(page, 'text', 'Card 1: 1 2 | 1 2\nCard 2: 3 4 | 5 6\nCard 3: 3 4 | 5 6');
    assert.deepEqual(await page.locator('#scratchcards-report dd').allTextContents(), ['2', '5']);
  },

  async 'the reference finds an example by name, and tries it'(page, host) {
    await page.goto(`${host.url}/web/reference.html`);
    await page.getByRole('searchbox').fill('example pierre');
    await page.locator('#matches a').first().click();
    await page.locator('.linked').getByRole('button', { name: 'Try' }).click();
    assert.match(await page.textContent('.linked [role=status] figure'), /status 200.*"4321"/s);
  },
};

const serveWords = () => startServer(['--word-list', `few=${join(folder, 'words')}`]);
const SERVED = {
  async 'the Wordle helper uses a list that the server has'(page) {
    await goTo(page, 'play');
    await choose(page, 'Game', 'wordle');
    await playWord(page, 'mount', '----Y');
    assert.match(await textOf(page, '#wordle-next'), /^3 words left/);
    assert.match(await textOf(page, '#play-view .curl'), /"words": "few"/);
  },

  async 'the reference asks for the token, and copies only its name'(page) {
    writeFileSync(join(folder, 'token'), 'a-secret-token');
    const server = await startServer(['--token-file', join(folder, 'token')]);
    try {
      await page.goto(`${server.url}/web/reference.html#solvePin`);
      const example = page.locator('#solvePin .examples details[open]');
      await example.getByRole('button', { name: 'Try' }).click();
      await page.getByLabel('Token', { exact: true }).fill('a-secret-token');
      await page.keyboard.press('Enter');
      await example.getByText('with status 200').waitFor();
      await example.getByRole('button', { name: 'Copy' }).click();
      await example.getByText('Copied.').waitFor();
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Bearer \$TOKEN/);
    } finally {
      await server.stop();
    }
  },
};

pageTests('With the service', 'solve', { ...JOBS, ...SERVED }, serveWords);
pageTests('As static files', 'solve', JOBS, () =>
  serveFolder(join(ROOT, 'build/site'), '/any/path'),
);
