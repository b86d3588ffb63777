import assert from 'node:assert/strict';
import { assertAccessible } from '../support/browser.js';
import {
  choose,
  copied,
  errorAt,
  field,
  pageTests,
  press,
  reload,
  settled,
  textOf,
  visit,
} from './fixture.js';

const holdSecret = (page, secret) =>
  page.route('**/passwords/sample', (route) => route.fulfill({ json: { codes: [secret] } }));

async function reply(page, exact, misplaced) {
  await field(page, 'exact').selectOption(String(exact));
  await field(page, 'misplaced').selectOption(String(misplaced));
  await press(page, 'Reply');
}

pageTests('Play', null, {
  // Knuth's own example of a best guess that cannot win.
  async 'hints to a win, saying why a hint cannot be the secret'(page, server) {
    await holdSecret(page, '3632');
    await visit(page, `${server.url}/#play`);
    assert.equal(await textOf(page, '#play-turns'), 'No guesses yet.');
    await press(page, 'Play the hint');
    assert.match(await textOf(page, '#play-next'), /256 codes left Hint 1 3 4 4/);
    await field(page, 'guess').fill('1237');
    await press(page, 'Guess');
    assert.match(await errorAt(page, field(page, 'guess')), /from 1 to 6/);
    assert.ok(await page.getByRole('button', { name: 'Play the hint' }).isVisible());
    await field(page, 'guess').fill('1344');
    await press(page, 'Guess');
    await press(page, 'Play the hint');
    assert.match(
      await textOf(page, '#play-next'),
      /1 4 6 2 .* cannot win.* at most 1 code, while \d{4}.* at most 2/,
    );
    await page.getByLabel('Show hints').uncheck();
    assert.equal(await textOf(page, '#play-next'), '7 codes left');
    await page.getByLabel('Show hints').check();
    await press(page, 'Play the hint');
    assert.equal(
      new URL(await copied(page, 'Copy link')).hash,
      '#play?v=2&game=mastermind&guesser=person&strategy=minimax&end=1',
    );
    assert.doesNotMatch(await textOf(page, '#play-view .requests'), /3632|pin\/score/);
    await press(page, 'Play the hint');
    assert.equal(await textOf(page, '#play-next'), 'Cracked in 5 guesses 3 6 3 2 Play again');
    await press(page, 'Play again');
    assert.equal(await textOf(page, '#play-turns'), 'No guesses yet.');
    assert.match(await textOf(page, '#play-next'), /^1,296 codes left/);
  },

  async 'guesses a held code, and finds a slip in the replies'(page, server) {
    await page.route('**/pin/strategy', (route) => route.abort()); // its chart takes seconds
    await visit(page, `${server.url}/#play?game=bulls&guesser=service`);
    assert.match(await textOf(page, '#play-next'), /5,040 codes left My guess 0 1 2 3/);
    await reply(page, 3, 1);
    assert.match(
      await textOf(page, '#play-next'),
      /No code fits those replies Look again at turn 1/,
    );
    await page.locator('.fixes button').click();
    await settled(page);
    assert.equal(await page.locator('.clash').count(), 0);
    await press(page, 'Take back my last reply');
    assert.equal(await page.getAttribute(':focus', 'id'), 'play-next');
    await reply(page, 0, 0);
    assert.match(await textOf(page, '#play-next'), /^360 codes left/);
    await reply(page, 4, 0);
    assert.match(await textOf(page, '#play-next'), /^Cracked in 2 guesses/);
  },

  async 'lets any past reply be changed, and starts each reply afresh'(page, server) {
    await visit(page, `${server.url}/#play?guesser=service`);
    await reply(page, 1, 0);
    await reply(page, 0, 1);
    assert.deepEqual(
      [await field(page, 'exact').inputValue(), await field(page, 'misplaced').inputValue()],
      ['', ''],
    );
    const truth = await textOf(page, '#play-next');
    await page.getByLabel('In place, turn 1').focus();
    await choose(page, 'In place, turn 1', '3');
    await choose(page, 'Misplaced, turn 1', '1');
    assert.match(await textOf(page, '#play-next'), /No code fits.* Any reply above can be changed/);
    await assertAccessible(page);
    await choose(page, 'In place, turn 1', '1');
    await choose(page, 'Misplaced, turn 1', '0');
    assert.equal(await textOf(page, '#play-next'), truth);
    assert.deepEqual(await page.locator('#play-turns .aside').allTextContents(), [
      '256 left',
      '44 left',
    ]);
  },

  async 'keeps a game through a reload, and brings it back after a change of Game'(page, server) {
    await holdSecret(page, '3632');
    await visit(page, `${server.url}/#play`);
    await press(page, 'Play the hint');
    const board = await textOf(page, '#play-board');
    await holdSecret(page, '1111');
    await reload(page);
    assert.equal(await textOf(page, '#play-board'), board);
    await page.route('**/pin/strategy', (route) => route.abort());
    await choose(page, 'Game', 'bulls');
    await press(page, 'Undo that');
    assert.equal(await textOf(page, '#play-board'), board);
    await field(page, 'guess').fill('3632');
    await press(page, 'Guess');
    assert.match(await textOf(page, '#play-next'), /^Cracked in 2 guesses/);
  },

  async 'charts the optimal strategy beside the others, with tables of the figures'(page, server) {
    await visit(page, `${server.url}/#play`);
    const column = (table, index) =>
      page.locator(`#play-strategy ${table} td:nth-child(${index})`).allTextContents();
    assert.deepEqual(await column('details', 2), ['1', '6', '62', '533', '694', '0']);
    assert.deepEqual(await column('.summary', 3), ['4.476', '4.395', '4.415', '4.373', '4.340']);
    assert.equal(await page.locator('#play-strategy svg rect').count(), 5 * 6);
    assert.equal(await page.locator('#play-strategy svg rect.optimal').count(), 6);
    await field(page, 'guess').fill('12');
    await choose(page, 'Strategy', 'most_parts');
    assert.equal(await field(page, 'guess').inputValue(), '12');
    assert.match(await textOf(page, '#play-strategy [aria-current]'), /^Most groups 1123 4.373/);
    assert.match(await textOf(page, '#play-next'), /splits the codes/);
    await choose(page, 'Strategy', 'optimal');
    assert.match(await textOf(page, '#play-next'), /4\.34 guesses on average, the fewest possible/);
  },
});
