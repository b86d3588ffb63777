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
import { drawUpTo, readCodes } from './codes.js';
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
const NOTHING_TO_CHECK = 'Type a code, or paste a list, to see which rules are broken.';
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
  /** @type {number | undefined} The size of a batch by default. None until the policy is sound. */
  let usualSize;

  /** What the batch and the check share. */
  function terms() {
    const { codes: exclude } = readCodes(valueOf(form, 'exclude'), store.state);
    const inUse = exclude.length > 0 && { exclude };
    return { ...requestOf(store.state), ...distancesOf(store.state), ...inUse };
  }

  /** @type {Work} */
  async function count(send, signal) {
    const { state } = store;
    // A policy is refused at once, so a slow count is of a sound one, and nothing need wait for it.
    setTimeout(() => signal.aborted || acceptPolicy(Infinity), SLOW_COUNT_MS);
    const tally = await send('passwords/count', requestOf(state)).catch(
      tolerate('budget_exceeded'),
    );
    const isContainer = state.kind === 'range' && presetOf(state) !== undefined;
    const parts = isContainer
      ? await send('passwords/solve', { range: parseRange(state.range) })
      : undefined;
    if (tally instanceof Problem)
      show(
        countOutput,
        uncounted(tally, () => counting.run(count)),
      );
    else show(countOutput, ...countReport(tally, parts));
    acceptPolicy(tally instanceof Problem ? Infinity : Number(tally.count));
  }

  /** @param {number} codes The most that it may allow. */
  function acceptPolicy(codes) {
    usualSize = Math.min(codes, USUAL_BATCH);
    followCount({});
  }

  /** @type {Work} */
  async function draw(send) {
    const size = parseInteger(store.state.size);
    if (!usualSize || size === 0)
      return show(batchOutput, element('p', 'empty', 'There are no codes to draw.'));
    const { codes, warnings } = await (size
      ? send('passwords/sample', { ...terms(), size })
      : drawUpTo(send, terms(), usualSize));
    const strays = warnings.filter(({ code }) => code === 'outside_domain');
    show(batchOutput, warningList(strays), ...batchReport(codes));
  }

  /** @type {Work} */
  async function check(send) {
    const { codes, lines } = readCodes(valueOf(checkForm, 'codes'), store.state);
    if (codes.length === 0) return show(checkOutput, element('p', 'muted', NOTHING_TO_CHECK));
    const { results } = await send('passwords/check', { ...terms(), codes });
    show(checkOutput, ...checkReport(results, lines));
  }

  /** @param {Change} change */
  function followCount(change) {
    if (usualSize === undefined) return;
    const shared = [distancesOf(store.state), valueOf(form, 'exclude')];
    drawing.follow([shared, store.state.size, usualSize], draw, change);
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
    usualSize = undefined;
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
  onSubmit(form, () => usualSize === undefined && counting.run(count));
  onSubmit(batchForm, () => usualSize !== undefined && drawing.run(draw));

  return { store, render, fromLink, toLink: () => toLink(store.state) };
}
