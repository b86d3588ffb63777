// The page says only what is so, loses no work, and takes what people type.
import assert from 'node:assert/strict';
import { assertAccessible } from '../support/browser.js';
import {
  choose,
  copied,
  enter,
  errorAt,
  field,
  pageTests,
  press,
  reload,
  settled,
  showAs,
  textOf,
  type,
  visit,
} from './fixture.js';

const LOCK = '682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1';
const text = (page) => page.inputValue('#solve-text textarea');
const verdict = (page) => page.textContent('#solve-answer .verdict');
const checked = (page) => textOf(page, '#passwords-verdict');
const count = (page) => page.textContent('#passwords-count dd');

async function usePattern(page, pattern) {
  await choose(page, 'Codes by', 'pattern');
  await enter(page, 'pattern', pattern);
}

pageTests('The truth in Solve', 'solve', {
  async 'a fix keeps only the unread part of a line, once'(page) {
    await enter(page, 'text', `${LOCK.replace('780 0 1', '780 0 2')}. It is my house number.`);
    await page.locator('.fixes button').first().click();
    await settled(page);
    assert.notEqual(await verdict(page), 'No code fits');
    assert.equal((await text(page)).match(/780/g).length, 1);
    assert.equal((await text(page)).match(/house number/g).length, 1);
    await showAs(page, 'Grid');
    assert.equal(await page.locator('.grid-row').count(), 5);
  },

  async 'a line that was not understood is not shown as small talk'(page) {
    await enter(page, 'text', `Good luck\nThe dog ate my socks\n${LOCK}. It is my house number.`);
    const marks = await page.locator('.account .mark').allTextContents();
    assert.deepEqual([...marks.slice(0, 2), marks.at(-1)], ['Skipped', 'Not understood', 'Clue 5']);
    await showAs(page, 'Grid');
    await press(page, 'Remove clue 3');
    assert.match(await textOf(page, '.unread'), /The dog ate my socks/);
  },

  async 'an assumption outlives an edit in the grid'(page) {
    await enter(page, 'text', '1234 2 cows\n5678 1 bull 1 cow');
    const note = (await textOf(page, '#solve-answer .warnings')).replace(/^.*?: /, '');
    await showAs(page, 'Grid');
    await type(page, 'In place, clue 2', '2');
    assert.ok((await textOf(page, '#solve-answer .warnings')).includes(note), note);
    await type(page, 'In place, clue 1', '1');
    assert.ok(!(await textOf(page, '#solve-answer')).includes(note));
  },

  async 'Ctrl+Z in the text takes a fix back, in one step'(page) {
    await press(page, 'A wrong clue');
    const wrong = await text(page);
    await page.locator('.fixes button').first().click();
    await settled(page);
    await field(page, 'text').press('Control+z');
    await settled(page);
    assert.equal(await text(page), wrong);
    await enter(page, 'text', wrong);
    await press(page, 'Undo');
    assert.equal(await page.textContent('#solve-answer .hero'), '042');
  },

  async 'a link to a guess with no feedback opens'(page, server, openTab) {
    await press(page, 'Clear');
    await showAs(page, 'Grid');
    await type(page, 'Guess, clue 1', '123');
    const tab = await openTab(await copied(page, 'Copy link'));
    assert.equal(await verdict(tab), '1,000 codes fit');
    assert.equal(await tab.getByLabel('Guess, clue 1').inputValue(), '123');
  },

  async 'an empty grid takes pegs by name and by click'(page) {
    await press(page, 'Clear');
    await showAs(page, 'Grid');
    await enter(page, 'pegs', 'red, blue, black');
    for (const name of ['black', 'red']) await press(page, `Add ${name}`);
    await type(page, 'In place, clue 1', '2');
    assert.match(await textOf(page, '#solve-answer .result'), /black, red$/);
    assert.equal(await page.locator('#solve-answer .hero .peg').count(), 2);
    await enter(page, 'pegs', 'pink, blue, black');
    assert.match(await textOf(page, '#solve-answer .result'), /black, pink$/);
    await assertAccessible(page);
  },
});

pageTests('The truth in Make', 'make', {
  async 'a demand that is too hard is blamed on the difficulty'(page) {
    await enter(page, 'length', '2');
    await choose(page, 'Difficulty', 'hard');
    assert.match(await errorAt(page, field(page, 'difficulty')), /raise “Length”/);
  },

  async 'one more puzzle keeps the others, and all their answers differ'(page) {
    const secrets = async (count) => {
      const found = [];
      for (let number = 1; number <= count; number++) {
        await page.selectOption('#make-page', { index: number - 1 });
        found.push(await page.textContent('#make-sheets .key-page .hero'));
      }
      return found;
    };
    await enter(page, 'length', '2');
    await enter(page, 'count', '20');
    const first = await secrets(20);
    for (const typed of ['2', '21']) await enter(page, 'count', typed);
    const then = await secrets(21);
    assert.deepEqual([then.slice(0, 20), new Set(then).size], [first, 21]);
  },

  async 'a riddle and back keeps the language'(page) {
    await choose(page, 'Dials', 'colours');
    await choose(page, 'Language', 'de');
    assert.match(await textOf(page, '.puzzle-page .instructions'), /blau/);
    for (const style of ['riddle', 'lock']) await choose(page, 'Style', style);
    assert.equal(await page.getAttribute('.puzzle-page', 'lang'), 'de');
  },
});

pageTests('The truth in Play', null, {
  async 'Enter twice makes up no reply, and a past win deletes nothing'(page, server) {
    await visit(page, `${server.url}/#play?guesser=service`);
    const turns = () => page.locator('#play-turns li').count();
    for (const exact of ['1', '0']) {
      await field(page, 'exact').selectOption(exact);
      await field(page, 'misplaced').selectOption('0');
      for (let again = 0; again < 2; again++) await press(page, 'Reply');
    }
    assert.equal(await turns(), 2);
    await choose(page, 'In place, turn 1', '4');
    assert.equal(await turns(), 1);
    await choose(page, 'In place, turn 1', '1');
    assert.equal(await turns(), 2);
  },

  async 'a proof that ran out of time says so, and can be tried again'(page, server) {
    let isBusy = true;
    await page.route('**/pin/strategy', (route) => {
      const body = route.request().postDataJSON();
      if (!isBusy || body.strategy !== 'optimal') return route.continue();
      isBusy = false;
      const json = {
        first_guess: '1122',
        max_guesses: 1,
        average: 4.5,
        by_turn: [1],
        complete: false,
      };
      return route.fulfill({ json });
    });
    await visit(page, `${server.url}/#play`);
    assert.match(await textOf(page, '#play-strategy'), /Time ran out before a strategy was proved/);
    await press(page, 'Try again');
    assert.match(await textOf(page, '#play-strategy'), /Optimal 1123 4\.340/);
  },
});

pageTests('The truth in Passwords', 'passwords', {
  async 'a repeat is named, and so is the code in use that another is near'(page) {
    await usePattern(page, '[A-Z]{4}');
    await enter(page, 'codes', 'ABCD\nABCD \nABCD');
    assert.match(
      await checked(page),
      /^2 of the 3 codes fail\. Line 2: ABCD ✕ It repeats line 1\./,
    );
    await page.getByText('Keep codes apart').click();
    await enter(page, 'exclude', 'WXYZ\nABCE');
    await enter(page, 'min_distance', '2');
    await enter(page, 'codes', 'ABCD');
    assert.match(await checked(page), /See line 2 of the codes in use: ABCE\./);
  },

  async 'a preset’s rules do not stay on for a site’s, which may come as an attribute'(page) {
    await enter(page, 'alphabet', '0-9');
    await choose(page, 'Codes by', 'passwordrules');
    const rules = 'minlength: 3; maxlength: 3; allowed: digit;';
    for (const typed of [
      rules,
      `"${rules}"`,
      `passwordrules="${rules}"`,
      `<input passwordrules='${rules}' required>`,
      `"password-rules": "${rules}",`,
    ]) {
      await enter(page, 'passwordrules', typed);
      assert.equal(await count(page), '1,000', typed);
    }
  },

  async 'a space at either end of a code shows, and counts where it is a symbol'(page) {
    await usePattern(page, '[ ]A[ ]');
    await press(page, 'Draw');
    assert.equal(await page.locator('#passwords-sample .space').count(), 2);
    await enter(page, 'codes', ' A ');
    assert.match(await checked(page), /obeys every rule/);
  },

  async 'a range may stand in a sentence, and words may be parted by semicolons'(page) {
    for (const typed of ['Your puzzle input is 111111-111133.', 'Day 4: 111,111 to 111,133']) {
      await enter(page, 'range', typed);
      assert.equal(await count(page), '18', typed);
    }
    for (const typed of ['1-5 7-9', '111 111-111 133', '1.5-7', '-3-7']) {
      await enter(page, 'range', typed);
      assert.match(await errorAt(page, field(page, 'range')), /two whole numbers/, typed);
    }
    await choose(page, 'Preset', 'Nuki Keypad');
    await type(page, 'Any of these words', '1; 2;3');
    assert.equal(await count(page), '354,294');
  },

  async 'nothing is drawn until asked, nor without the codes in use that a reload lost'(page) {
    const drawn = () => page.locator('#passwords-sample li').count();
    const warnsOfLeaving = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await page.getByText('Keep codes apart').click();
    await enter(page, 'exclude', '222222');
    assert.deepEqual([await drawn(), await warnsOfLeaving()], [0, false]);
    await press(page, 'Draw');
    await enter(page, 'range', '200000-300000');
    assert.deepEqual([await drawn(), await warnsOfLeaving()], [12, true]);
    assert.match(await textOf(page, '#passwords-caveats'), /drawn before the last change/);
    await copied(page, 'Copy codes');
    assert.equal(await warnsOfLeaving(), false);

    await press(page, 'Undo');
    await reload(page);
    assert.match(await checked(page), /no account of the codes in use/);
    assert.match(await textOf(page, '#passwords-caveats'), /Paste them again/);
    await press(page, 'Draw');
    assert.equal(await drawn(), 0);
    await press(page, 'Go on without them');
    await press(page, 'Draw');
    assert.equal(await drawn(), 12);
  },
});
