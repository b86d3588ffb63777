import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import readExcelFile from 'read-excel-file/node';
import { assertAccessible } from '../support/browser.js';
import {
  choose,
  copied,
  downloaded,
  enter,
  errorAt,
  field,
  pageTests,
  press,
  settled,
  textOf,
  type,
} from './fixture.js';

const count = (page) => page.textContent('#passwords-count dd');
const parts = (page) => page.locator('.parts dd').allTextContents();
async function batch(page) {
  await press(page, 'Draw');
  return (await copied(page, 'Copy codes')).trimEnd().split('\n');
}

// Python's own readers of ZIP and XML, which check every checksum and tag.
const READ_CELLS = `
import io, json, sys, zipfile, xml.etree.ElementTree as xml
book = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
parts = {name: xml.fromstring(book.read(name)) for name in book.namelist()}
cells = parts["xl/worksheets/sheet1.xml"].findall(".//{*}c")
print(json.dumps([[cell.get("t"), "".join(cell.itertext())] for cell in cells]))`;
const cellsOf = (input) =>
  JSON.parse(execFileSync(process.env.PYTHON ?? 'python3', ['-c', READ_CELLS], { input }));
// It reads only a file that it can seek in.
const asCsv = (input) =>
  String(execFileSync('sh', ['-c', 'f=$(mktemp); cat >"$f"; xlsx2csv "$f"; rm "$f"'], { input }));

pageTests('Passwords', 'passwords', {
  async 'counts each preset as the docs do'(page) {
    const counts = {
      'Secure Container, part 1': '1,675',
      'Secure Container, part 2': '1,142',
      'Android, medium complexity': '9,966',
      'Android, high complexity': '98,406,996',
      'Windows Hello': '999,900',
      'Nuki Keypad': '524,880',
      'Tedee keypad': '111,078,684',
      'Apple ID': '3,185,644,980,510,720',
      'Matter setup passcode': '99,999,988',
      Vouchers: '34,359,738,368',
    };
    for (const [preset, expected] of Object.entries(counts)) {
      await choose(page, 'Preset', preset);
      assert.equal(await count(page), expected, preset);
      assert.equal(
        await page.getByLabel('Rule', { exact: true }).count(),
        0,
        `${preset} needs no JSON`,
      );
    }
  },

  async 'offers every kind of rule with values that work'(page) {
    await choose(page, 'Preset', 'Your own rules');
    await press(page, 'Add a rule');
    const kind = page.getByLabel('Kind of rule');
    for (const phrase of await kind.locator('option').allTextContents()) {
      await kind.selectOption(phrase);
      await settled(page);
      assert.equal(await page.locator('.error:visible').count(), 0, phrase);
      assert.notEqual(await count(page), '1,000,000', phrase);
    }
    await page.getByLabel('Rule', { exact: true }).fill('{');
    await settled(page);
    assert.match(await errorAt(page, page.getByLabel('Rule', { exact: true })), /not valid JSON/);
  },

  async 'follows edits, and shares the rules without any code'(page, server, openTab) {
    await choose(page, 'Preset', 'Android, medium complexity');
    const length = page.getByLabel('Length, or whole');
    await length.fill('1');
    await settled(page);
    assert.match(await errorAt(page, length), /at least 2/);
    await length.fill('4');
    await choose(page, 'Must or must not', 'Must');
    assert.match(await textOf(page, '#passwords-count'), /Valid codes 34 Bits 5.1/);
    const drawn = await batch(page);
    assert.equal(new Set(drawn).size, 12);
    await enter(page, 'codes', drawn[0]);
    assert.match(await textOf(page, '#passwords-verdict'), /obeys every rule/);
    await enter(page, 'codes', '4071');
    assert.match(await textOf(page, '#passwords-verdict'), /^✕ The code must/);

    const link = await copied(page, 'Copy link');
    const shared = decodeURIComponent(new URL(link).hash);
    for (const code of [...drawn, '4071']) assert.ok(!shared.includes(code), code);
    assert.equal(await count(await openTab(link)), '34');
  },

  async 'takes a pasted range, shows both parts, and keeps the range between them'(page) {
    await enter(page, 'range', ' 111111-111133\n');
    assert.deepEqual(await parts(page), ['18', '2']);
    await choose(page, 'Preset', 'Secure Container, part 2');
    assert.equal(await count(page), '2');
    assert.deepEqual(await parts(page), ['18', '2']);
  },

  async 'gives no count while any rule is blank'(page) {
    await choose(page, 'Preset', 'Your own rules');
    await press(page, 'Add a rule');
    const inputs = page.locator('.rule input');
    for (const phrase of await page
      .getByLabel('Kind of rule')
      .locator('option')
      .allTextContents()) {
      await page.getByLabel('Kind of rule').selectOption(phrase);
      const hasOnlyOptionalInput = phrase === 'pass a check digit';
      if ((await inputs.count()) === 0 || hasOnlyOptionalInput) continue;
      await inputs.first().evaluate((input) => {
        input.value = '';
        input.dispatchEvent(new Event('input', { bubbles: true }));
      });
      await settled(page);
      assert.match(await errorAt(page, inputs.first()), /is not filled in/, phrase);
      assert.equal(await page.isVisible('#passwords-count'), false, phrase);
    }
  },

  async 'reads lists and ranges in its symbols and in its rules'(page) {
    await choose(page, 'Preset', 'Your own rules');
    await enter(page, 'length', '2');
    await enter(page, 'alphabet', 'A-F, 0-9');
    assert.equal(await count(page), '256');
    await press(page, 'Add a rule');
    await choose(page, 'Kind of rule', 'have a symbol at a position');
    await type(page, 'One of', 'A-C, 7');
    assert.equal(await count(page), '64');
    assert.equal(await textOf(page, '.rule .echo'), '4 symbols: A B C 7');
    assert.ok((await batch(page)).every((code) => /^[ABC7]/.test(code)));
  },

  async 'counts patterns and a site’s rules, and marks a fault in either'(page) {
    await choose(page, 'Preset', 'Your own rules');
    await choose(page, 'Codes by', 'pattern');
    await enter(page, 'pattern', 'X-[A-C]{2}\\d');
    assert.equal(await count(page), '90');
    await enter(page, 'pattern', '[AB]+');
    await enter(page, 'lengths', '2-3');
    assert.equal(await count(page), '12');
    await enter(page, 'pattern', 'A(B');
    assert.equal(await page.textContent('.excerpt mark'), '(');

    await choose(page, 'Codes by', 'passwordrules');
    await enter(page, 'passwordrules', 'minlength: 3; required: digit; allowed: [x];');
    assert.equal(await count(page), '1,330');
    await assertAccessible(page);
    await enter(page, 'passwordrules', 'minlength: three;');
    assert.match(await errorAt(page, field(page, 'passwordrules')), /whole number/);
  },

  async 'draws a large batch that keeps apart, to copy or download'(page) {
    await choose(page, 'Preset', 'Your own rules');
    await page.getByText('Keep codes apart').click();
    await enter(page, 'unique_prefix', '4');
    await enter(page, 'exclude', '123456\n');
    await enter(page, 'size', '9,999');
    const codes = await batch(page);
    const prefixes = new Set(codes.map((code) => code.slice(0, 4)));
    assert.deepEqual([codes.length, prefixes.size, prefixes.has('1234')], [9999, 9999, false]);
    assert.match(await textOf(page, '#passwords-sample'), /And 9,975 more/);
    assert.equal(String(await downloaded(page, 'Download as text')), `${codes.join('\n')}\n`);
    const input = await downloaded(page, 'Download for a spreadsheet');
    assert.deepEqual(
      cellsOf(input),
      codes.map((code) => ['inlineStr', code]),
    );
    assert.deepEqual((await readExcelFile(input)).flat(), codes);
    assert.deepEqual(asCsv(input).match(/\S+/g), codes);
  },

  async 'draws as many as keep apart, unless a number is asked for'(page) {
    await choose(page, 'Preset', 'Android, medium complexity');
    await page.getByText('Keep codes apart').click();
    await enter(page, 'unique_prefix', '1');
    assert.equal((await batch(page)).length, 10);
    await enter(page, 'size', '11');
    await press(page, 'Draw');
    assert.match(await errorAt(page, field(page, 'size')), /placed 10 codes/);
  },

  async 'draws and checks while a count is slow, and after it is cancelled'(page) {
    await page.route('**/passwords/count', () => {});
    await page.getByLabel('Preset').selectOption('Nuki Keypad');
    await page.getByRole('button', { name: 'Draw' }).click();
    await page.locator('#passwords-sample li').first().waitFor();
    await page.locator('.job-progress button').first().click();
    await enter(page, 'codes', '345678');
    assert.match(await textOf(page, '#passwords-verdict'), /obeys every rule/);
  },

  async 'gives a spreadsheet only text, whatever the codes look like'(page) {
    const codes = ['0042', '=1+1', '1E5', '<&>', '@A1', ' 7 '];
    await choose(page, 'Preset', 'Your own rules');
    await choose(page, 'Codes by', 'pattern');
    await enter(page, 'pattern', `(${codes.join('|').replace('+', '[+]')}|_x0041_)`);
    await press(page, 'Draw');
    const cells = cellsOf(await downloaded(page, 'Download for a spreadsheet'));
    assert.deepEqual(
      cells.sort(),
      [...codes, '_x005F_x0041_'].map((code) => ['inlineStr', code]).sort(),
    );
  },

  async 'checks a pasted list, by its lines'(page) {
    await choose(page, 'Preset', 'Android, medium complexity');
    await choose(page, 'Preset', 'Vouchers');
    await press(page, 'Undo');
    assert.equal(await field(page, 'codes').inputValue(), '2468');
    await enter(page, 'codes', '4071 \r\n\r\n2468\r\n4072\r\n');
    assert.match(
      await textOf(page, '#passwords-verdict'),
      /^1 of the 3 codes fails\. Line 3: 2468 ✕/,
    );
    await page.getByText('Keep codes apart').click();
    await enter(page, 'min_distance', '2');
    assert.match(
      await textOf(page, '#passwords-verdict'),
      /Line 4: 4072 ✕ .* at least 2 positions.* See line 1: 4071/,
    );
    await assertAccessible(page);
    await choose(page, 'Preset', 'Nuki Keypad');
    assert.match(await field(page, 'codes').inputValue(), /^4071/);
  },

  async 'says why a count is missing, and blames no rule for a busy service'(page) {
    const json = {
      code: 'budget_exceeded',
      detail: 'The request waited for a worker for 9000 ms of its time limit of 10000 ms.',
      message: 'budget.waited',
      arguments: { waited_ms: 9000, limit_ms: 10000 },
    };
    await page.route('**/passwords/count', (route) => route.fulfill({ status: 422, json }), {
      times: 1,
    });
    await choose(page, 'Preset', 'Nuki Keypad');
    assert.match(
      await textOf(page, '#passwords-count'),
      /^There is no exact count\. The service was too busy\./,
    );
    assert.doesNotMatch(await textOf(page, '#passwords-count'), /can still be drawn/);
    assert.equal((await batch(page)).length, 12);
    await press(page, 'Count again');
    assert.equal(await count(page), '524,880');
  },
});
