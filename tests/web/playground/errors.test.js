// Errors and warnings stand at their field, in the page's words.
import assert from 'node:assert/strict';
import {
  choose,
  enter,
  errorAt,
  field,
  goTo,
  isInView,
  pageTests,
  press,
  settled,
  showAs,
  textOf,
  type,
} from './fixture.js';

const API_TALK =
  /alphabet|domain|budget|curl|\/v1\/|\{"|"\[\d|[a-z]_[a-z]|\bmin\b|\bmax\b|quotes|ASCII|"(length|size|difficulty|distinct|exact|lock|secret)"/;

// The view; then for each fault the fields to fill, the last of which is at fault, and its words.
const FAULTS = {
  solve: [
    [{ length: 'four' }, /^“Length” must be a whole number\.$/],
    [{ length: '65' }, /^“Length” is 65, and the limit is 64/],
    [{ alphabet: '9-0' }, /runs backwards\. Write 0-9/],
    [{ alphabet: '1-10' }, /goes past 9/],
    [{ alphabet: 'é' }, /^“Symbols” holds a symbol that is not a plain.* at position 1\./],
    [{ alphabet: '1-6', text: '789 1 0' }, /Symbols|symbols/],
    [{ text: '572673581191' }, /run together.* fill in Length\.(?! If)/],
    [{ text: 'Hello there' }, /holds no guess/],
    [{ text: '@puzzle.txt' }, /holds no guess/],
  ],
  make: [
    [{ count: '51' }, /1 to 50 puzzles/],
    [{ secret: '12a4' }, /^“Secret” holds 'a'.* Add it to Symbols/],
    [{ clue_count: '1' }, /Raise “Number of clues”/],
    [{ style: 'riddle', clue_count: '30' }, /lower “Number of clues”/],
    [{ clue_count: '0' }, /^“Number of clues” must be at least 1/],
    [{ length: '9', difficulty: 'easy' }, /^“Difficulty” can be judged only.* Choose Any/],
    [{ length: '2', difficulty: 'hard' }, /raise “Length”, or lower “Difficulty”/],
    [{ style: 'pierre', difficulty: 'easy' }, /use the style “Padlock”/],
    [{ style: 'pierre', secret: '1123' }, /with repeats allowed/],
    [{ style: 'pierre', alphabet: '1-3', length: '4' }, /add symbols, or allow repeats/],
    [{ style: 'riddle', alphabet: 'A-F' }, /^“Symbols” must hold digits alone/],
  ],
  passwords: [
    [{ range: '172930' }, /two whole numbers/],
    [{ range: '9-1' }, /^“Range” runs backwards/],
    [{ kind: 'length', length: 'six' }, /^“Length” must be a whole number, or a range such as/],
    [{ kind: 'length', length: '4+' }, /^“Length” needs a longest length/],
    [{ kind: 'pattern', pattern: 'a+', lengths: '' }, /^“Length” is needed, as in 8-16/],
    [{ kind: 'pattern', pattern: '(a)\\1' }, /“read the same backwards”/],
    [{ size: '2000' }, /1,?675 codes are valid and not in use, but “How many” is 2000/],
    [{ size: '2000000' }, /^“How many” is 2000000, and the limit is 1000000/],
    [{ min_distance: 'x' }, /^“Least positions that differ” must be a whole number/],
  ],
  scratchcards: [[{ text: '@cards.txt' }, /holds no cards/]],
};

pageTests('Errors', 'solve', {
  async 'stand at their field, in the page’s words'(page) {
    await page.evaluate(() =>
      document.querySelectorAll('details').forEach((more) => (more.open = true)),
    );
    for (const [view, faults] of Object.entries(FAULTS)) {
      await goTo(page, view);
      for (const [fields, words] of faults) {
        for (const [name, value] of Object.entries(fields)) await enter(page, name, value);
        if (fields.size) await press(page, 'Draw'); // codes are drawn only when asked for
        const said = await errorAt(page, field(page, Object.keys(fields).at(-1)));
        assert.match(said, words);
        assert.doesNotMatch(said, API_TALK);
        await page.evaluate(() => {
          const undo = document.querySelector('.view:not([hidden]) .tools button');
          while (undo.ariaDisabled === 'false') undo.click();
        });
        await settled(page);
      }
    }
  },

  async 'in the grid name the row by its number, as do the warnings'(page) {
    await showAs(page, 'Grid');
    await type(page, 'Guess, clue 3', '2x6');
    assert.equal(
      await errorAt(page, page.getByLabel('Guess, clue 3')),
      "“Guess, clue 3” holds 'x', which is not among the symbols 0123456789. Add it to Symbols.",
    );
    await press(page, 'Clear');
    await type(page, 'Guess, clue 1', '123');
    assert.match(await textOf(page, '#solve-answer .warnings'), /^Note: Clue 1 has no feedback/);
    await showAs(page, 'Text');
    await enter(page, 'text', '112 ;3 correct\nNo digit repeats.');
    assert.match(await textOf(page, '#solve-answer .warnings'), /set Repeats to Allowed/);
    await enter(page, 'text', 'RGB 1 1');
    assert.match(await textOf(page, '#solve-answer .warnings'), /List them all under Symbols/);
  },

  async 'quote a person’s words as they were typed'(page) {
    await goTo(page, 'scratchcards');
    await enter(page, 'text', 'give length or use "size"\nCard 1: 1 2 | 3 4');
    assert.match(
      await textOf(page, '#scratchcards-report .warnings'),
      /^Note, line 1: Skipped "give length or use "size""/,
    );
  },

  async 'of a rule stand at the rule'(page) {
    await goTo(page, 'passwords');
    await choose(page, 'Preset', 'Your own rules');
    await enter(page, 'alphabet', 'a-z');
    await press(page, 'Add a rule');
    await choose(page, 'Kind of rule', 'have halves of equal sum');
    assert.match(await textOf(page, '.rule .error'), /^“Rule 1” needs the symbols to be digits/);
    await choose(page, 'Kind of rule', 'hold certain symbols');
    await type(page, 'At most', '0');
    assert.match(await textOf(page, '.rule .error'), /^“Rule 1” runs backwards: its least is above/);
    await choose(page, 'Kind of rule', 'obey a rule in JSON');
    await type(page, /^Rule$/, '{"any": [{"max_run": "x"}]}');
    assert.match(await textOf(page, '.rule .error'), /^"max_run" must be a whole number/);
    await choose(page, 'Kind of rule', 'be one of');
    await type(page, 'Words', 'run');
    assert.match(await textOf(page, '#passwords-count .warnings'), /in “be one of” .*"run" /);
  },

  async 'are brought into view when a button asks for the work'(page) {
    await page.setViewportSize({ ...page.viewportSize(), height: 400 });
    await goTo(page, 'make');
    await page.getByText('More settings').click();
    await enter(page, 'length', 'x');
    await press(page, 'Make a puzzle');
    assert.ok(await isInView(page.locator('#make-form .error')));
    await press(page, 'Go to it');
    assert.equal(await page.getAttribute(':focus', 'name'), 'length');
  },
});
