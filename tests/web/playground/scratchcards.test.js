import assert from 'node:assert/strict';
import {
  enter,
  errorAt,
  field,
  isInView,
  pageTests,
  press,
  reload,
  settled,
  textOf,
  type,
} from './fixture.js';

const parts = (page) => page.locator('#scratchcards-report dd').allTextContents();
const pile = (size) =>
  Array.from({ length: size }, (_, i) => `Card ${i + 1}: 1 2 | 1 2`).join('\n');

pageTests('Scratchcards', 'scratchcards', {
  async 'scores cards that are typed, chosen, dropped or dealt'(page) {
    assert.deepEqual(await parts(page), ['14', '75']);
    assert.equal(await textOf(page, '.cards tbody tr'), '1 85 12 47 4 1');
    assert.equal(await page.locator('#scratchcards-report rect').count(), 8);

    await enter(page, 'text', 'Card 1: 1 2 | 3\nCard 2: 4 x | 5');
    assert.match(await errorAt(page, field(page, 'text')), /Line 2/);
    assert.equal(await page.textContent('.excerpt mark'), 'x');

    const buffer = Buffer.from(
      '\ufeffCard 1: 5 7 9 | 9 2 5\r\nCard 2: 3 4 | 4 8\r\nCard 3: 1 | 6\r\n',
      'utf16le',
    );
    await page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'input.txt', mimeType: 'text/plain', buffer });
    await settled(page);
    assert.deepEqual(await parts(page), ['3', '7']);

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['Card 1: 1 2 | 1 2'], 'input.txt'));
      return transfer;
    });
    await field(page, 'text').dispatchEvent('drop', { dataTransfer });
    await settled(page);
    assert.deepEqual(await parts(page), ['2', '1']);
    assert.equal(await page.locator('.warnings li').count(), 1);

    await press(page, 'Deal 200 cards');
    await press(page, 'Next');
    assert.match(await textOf(page, '#scratchcards-report'), /11 to 20 of 200/);
  },

  async 'charts copies that outgrow a double, and declines an overlong link'(page) {
    await enter(page, 'text', pile(1600));
    assert.match((await parts(page))[1], /^\d{330,}$/);
    const heights = await page
      .locator('#scratchcards-report rect')
      .evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
    assert.ok(heights[0] > 0 && heights[0] < heights[100] && heights[100] < heights.at(-1));
    await press(page, 'Copy link');
    assert.match(await textOf(page, '#scratchcards-view .share-status'), /too long/);
  },

  async 'scores a huge file but shows only a part, and can undo Clear after a reload'(page) {
    const cards = Array.from({ length: 30_000 }, (_, i) => `Card ${i + 1}: 1 2 | 3 4`);
    const file = {
      name: 'input.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(cards.join('\n')),
    };
    await page.getByLabel('Open a file').setInputFiles(file);
    await page.getByText('From 30,000 cards').waitFor();
    assert.ok((await field(page, 'text').inputValue()).length < 30_000);
    await press(page, 'Clear');
    await reload(page);
    await press(page, 'Undo');
    assert.deepEqual(await parts(page), ['0', '30000']);
  },

  async 'lets a fault deep in a large pile be corrected'(page) {
    const card = (id) =>
      `Card ${id}: ${id === 4000 ? 'x' : 1} 2 3 4 5 6 7 8 9 | 11 12 13 14 15 16 17 18 19 20 21`;
    await enter(page, 'text', Array.from({ length: 5000 }, (_, i) => card(i + 1)).join('\n'));
    assert.equal(await page.textContent('.excerpt mark'), 'x');
    await press(page, 'Go to line 4000');
    await page.keyboard.insertText(card(4000).replace('x', '11'));
    await settled(page);
    assert.deepEqual(await parts(page), ['1', '5001']);
    await enter(page, 'first', '4999');
    assert.equal(await field(page, 'text').inputValue(), `${card(4999)}\n${card(5000)}`);
    await field(page, 'text').press('Control+a');
    await page.keyboard.insertText(card(1));
    await settled(page);
    assert.deepEqual(await parts(page), ['0', '1']);
  },

  async 'warns of a card that is cut short'(page) {
    await enter(page, 'text', (await field(page, 'text').inputValue()).replace(/ 48 80$/, ''));
    assert.match(await textOf(page, '#scratchcards-report .warnings'), /^Note.* [Cc]ard 8 /);
  },

  async 'jumps to a card in a large pile'(page) {
    await enter(page, 'text', pile(1600));
    await type(page, 'Go to card', '1,234');
    await press(page, 'Go');
    const row = page.locator('.cards [aria-current]');
    assert.equal(await row.locator('td').first().textContent(), '1234');
    assert.ok(await isInView(row));
    await type(page, 'Go to card', '1601');
    await press(page, 'Go');
    assert.match(await textOf(page, '#scratchcards-report .failures'), /no such card.* 1600/);
  },
});
