// Passwords: a policy, with its count, a batch and a check that follow each edit. Codes, whether
// drawn, in use or to be checked, stay in the page and out of the store.

import { byId, element, find, show } from '../lib/dom.js';
import { fill, formById, onEdit, onSubmit, parseInteger, valueOf } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { warningList } from '../lib/parts.js';
import { Problem, tolerate } from '../lib/problem.js';
import { RequestPanel } from '../lib/request-panel.js';
import { ruleEditor } from '../lib/rule-editor.js';
import { Store } from '../lib/store.js';
import { readSymbols } from '../lib/symbols.js';
import {
  BLANK,
  DISTANCES,
  distancesOf,
  FIELDS,
  fromLink,
  parseRange,
  policyOf,
  presetOf,
  presetPolicy,
  requestOf,
  toLink,
} from './policy.js';
import { PRESETS } from './presets.js';
import { batchReport, checkReport, countReport, uncounted } from './results.js';

/** @import { Work } from "../lib/job.js" */
/** @import { Change } from "../lib/store.js" */
/** @import { View } from "../lib/types.js" */

const USUAL_BATCH = 12;
const SLOW_COUNT_MS = 300;
const INITIAL = {
  ...presetPolicy(PRESETS[0]),
  ...DISTANCES,
  range: '172930-683082',
  size: '',
  /** What "Your own rules" goes back to. */
  own: BLANK,
};

/**
 * @param {HTMLElement} section
 * @returns {View<typeof INITIAL>}
 */
export function passwordsView(section) {
  const forms = ['passwords-policy', 'passwords-batch', 'passwords-check'].map(formById);
  const [form, batchForm, checkForm] = forms;
  const [countOutput, batchOutput, checkOutput] = [
    'passwords-count',
    'passwords-sample',
    'passwords-verdict',
  ].map(byId);
  const presets = find(section, '#passwords-preset', HTMLSelectElement);
  const store = new Store('passwords', INITIAL);
  const requests = new RequestPanel(section, [
    'passwords/count',
    'passwords/solve',
    'passwords/sample',
    'passwords/check',
  ]);
  const [counting, drawing, checking] = [countOutput, batchOutput, checkOutput].map(
    (output) => new Job(output, section, requests),
  );
  const editor = ruleEditor(byId('passwords-rules'), 'rule', (rules, event) =>
    store.edit({ rules }, event),
  );
  /** @type {number | undefined} Once the policy is known to be sound, the size of a batch unless one is asked for. */
  let supply;

  /**
   * A code a line, without the spaces around it unless a space can be one of its symbols.
   * @param {string} text
   */
  function codesIn(text) {
    const { kind, alphabet } = store.state;
    const keepsSpaces = !FIELDS[kind].includes('alphabet') || readSymbols(alphabet).includes(' ');
    return text
      .split(/\r\n?|\n/)
      .flatMap((code, index) =>
        code.trim() ? { code: keepsSpaces ? code : code.trim(), line: index + 1 } : [],
      );
  }

  /** What the batch and the check share. */
  function terms() {
    const exclude = codesIn(valueOf(form, 'exclude')).map(({ code }) => code);
    const inUse = exclude.length > 0 && { exclude };
    return { ...requestOf(store.state), ...distancesOf(store.state), ...inUse };
  }

  /** @type {Work} */
  async function count(send, signal) {
    const { state } = store;
    // A policy is refused at once, so a slow count is of a sound one, and nothing need wait for it.
    setTimeout(() => signal.aborted || supplyIs(Infinity), SLOW_COUNT_MS);
    const tally = await send('passwords/count', requestOf(state)).catch(
      tolerate('budget_exceeded'),
    );
    const isContainer = state.kind === 'range' && presetOf(state) !== undefined;
    const parts = isContainer
      ? await send('passwords/solve', { range: parseRange(state.range) })
      : undefined;
    show(
      countOutput,
      ...(tally instanceof Problem
        ? [uncounted(tally, () => counting.run(count))]
        : countReport(tally, parts)),
    );
    supplyIs(tally instanceof Problem ? Infinity : Number(tally.count));
  }

  /** @param {number} codes */
  function supplyIs(codes) {
    supply = Math.min(codes, USUAL_BATCH);
    followCount({});
  }

  /** @type {Work} */
  async function draw(send) {
    const asked = parseInteger(store.state.size);
    if (supply === 0 || asked === 0)
      return show(batchOutput, element('p', 'empty', 'There are no codes to draw.'));
    /** @param {number | string} size */
    const sample = (size) => send('passwords/sample', { ...terms(), size });
    /** @type {(size: number) => ReturnType<typeof sample>} Nobody asked for so many, so fewer will do. */
    const sampleUpTo = async (size) => {
      if (size === 1) return sample(size);
      const reply = await sample(size).catch(tolerate('unsatisfiable'));
      return reply instanceof Problem ? sampleUpTo(size - 1) : reply;
    };
    const { codes, warnings } = await (asked ? sample(asked) : sampleUpTo(supply ?? 1));
    const strays = warnings.filter(({ code }) => code === 'outside_domain');
    show(batchOutput, warningList(strays), ...batchReport(codes));
  }

  /** @type {Work} */
  async function check(send) {
    const given = codesIn(valueOf(checkForm, 'codes'));
    if (given.length === 0)
      return show(
        checkOutput,
        element('p', 'muted', 'Type a code, or paste a list, to see which rules are broken.'),
      );
    const { results } = await send('passwords/check', {
      ...terms(),
      codes: given.map(({ code }) => code),
    });
    show(
      checkOutput,
      ...checkReport(
        results,
        given.map(({ line }) => line),
      ),
    );
  }

  /** @param {Change} change */
  function followCount(change) {
    if (supply === undefined) return;
    const shared = [distancesOf(store.state), valueOf(form, 'exclude')];
    drawing.follow([shared, store.state.size, supply], draw, change);
    checking.follow([shared, valueOf(checkForm, 'codes')], check, change);
  }

  /** @param {Change} change */
  function render(change) {
    const { state } = store;
    const preset = presetOf(state);
    for (const each of forms) fill(each, state);
    editor.render(state.rules);
    presets.selectedIndex = preset ? PRESETS.indexOf(preset) : PRESETS.length;
    show(byId('passwords-about'), preset?.about ?? 'Every rule below must hold.');
    for (const name of Object.values(FIELDS).flat())
      form
        .querySelector(`.field:has([name=${name}])`)
        ?.toggleAttribute('hidden', !FIELDS[state.kind].includes(name));
    if (state.min_distance || state.unique_prefix || state.prefix_free)
      find(form, 'details', HTMLDetailsElement).open = true;
    if (!counting.follow([policyOf(state), state.range], count, change)) return followCount(change);
    if (preset) offerExample(preset.example);
    supply = undefined;
    drawing.clear();
    checking.clear();
  }

  /** @param {string} example Goes into the check, unless the person has put something there. */
  function offerExample(example) {
    const codes = valueOf(checkForm, 'codes');
    if (!codes || PRESETS.some((preset) => preset.example === codes))
      fill(checkForm, { codes: example });
  }

  show(presets, ...PRESETS.map(({ name }) => new Option(name)), new Option('Your own rules'));
  presets.addEventListener('input', () => {
    const preset = PRESETS[presets.selectedIndex];
    const isOwn = !presetOf(store.state);
    const own = isOwn ? policyOf(store.state) : store.state.own;
    const news = isOwn ? 'The preset took the place of your rules.' : '';
    store.replace({ ...(preset ? presetPolicy(preset) : own), own }, news);
  });
  for (const each of forms)
    onEdit(each, (changes, event) =>
      Object.keys(changes)[0] in store.state
        ? store.edit(changes, event)
        : followCount({ isTyping: true }),
    );
  onSubmit(form, () => supply === undefined && counting.run(count));
  onSubmit(batchForm, () => supply !== undefined && drawing.run(draw));

  return { store, render, fromLink, toLink: () => toLink(store.state) };
}
