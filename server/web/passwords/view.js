// Passwords: a policy, with a count and a check that follow each edit, and a batch. Codes, whether
// drawn, in use or to be checked, stay in the page and out of the store.

import { post } from '../lib/api.js';
import { byId, element, find, show } from '../lib/dom.js';
import { fill, formById, onEdit, onSubmit, valueOf } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { Problem, tolerate } from '../lib/problem.js';
import { RequestPanel } from '../lib/request-panel.js';
import { ruleEditor } from '../lib/rule-editor.js';
import { Store } from '../lib/store.js';
import { batchPanel, isListLost } from './batch.js';
import { checkCodes } from './check.js';
import { costChart, countReport, uncounted } from './count.js';
import {
  BLANK,
  DISTANCES,
  distancesOf,
  FIELDS,
  fromLink,
  hasPresetRules,
  parseRange,
  policyOf,
  presetOf,
  presetPolicy,
  requestOf,
  toLink,
} from './policy.js';
import { PRESETS } from './presets.js';

/** @import { Work } from "../lib/job.js" */
/** @import { Change } from "../lib/store.js" */
/** @import { View } from "../lib/types.js" */
/** @typedef {typeof INITIAL} State */

const SLOW_COUNT_MS = 300;
const COSTS_TIME_MS = 2000;
const UNCOMPARED = 'This takes no account of the codes in use, until you paste them again.';
const INITIAL = {
  ...presetPolicy(PRESETS[0]),
  ...DISTANCES,
  range: '172930-683082',
  size: '',
  source: 'random',
  /** What "Your own rules" goes back to. */
  own: BLANK,
};

/**
 * @param {HTMLElement} section
 * @returns {View<State>}
 */
export function passwordsView(section) {
  const forms = ['passwords-policy', 'passwords-batch', 'passwords-check'].map(formById);
  const [form, , checkForm] = forms;
  const [countOutput, costOutput, checkOutput] = [
    'passwords-count',
    'passwords-costs',
    'passwords-verdict',
  ].map(byId);
  const presets = find(section, '#passwords-preset', HTMLSelectElement);
  const store = new Store('passwords', INITIAL);
  const requests = new RequestPanel(section, [
    'passwords/count',
    'passwords/solve',
    'passwords/sample',
    'passwords/issue',
    'passwords/check',
  ]);
  const [counting, costing, checking] = [countOutput, costOutput, checkOutput].map(
    (output) => new Job(output, section, requests),
  );
  const renderBatch = batchPanel(section, store, requests);
  const editor = ruleEditor(byId('passwords-rules'), 'rule', (rules, event) =>
    store.edit({ rules }, event),
  );
  let isSound = false;

  /** @type {Work} */
  async function count(send, signal) {
    const { state } = store;
    const request = requestOf(state);
    // A policy is refused at once, so a slow count is of a sound one, and nothing need wait for it.
    setTimeout(() => signal.aborted || acceptPolicy(), SLOW_COUNT_MS);
    const tally = await send('passwords/count', request).catch(tolerate('budget_exceeded'));
    const isContainer = state.kind === 'range' && presetOf(state) !== undefined;
    const parts = isContainer
      ? await send('passwords/solve', { range: parseRange(state.range) })
      : undefined;
    acceptPolicy();
    if (tally instanceof Problem)
      return show(
        countOutput,
        uncounted(tally, () => counting.run(count)),
      );
    show(countOutput, ...countReport(tally, parts));
    if (state.rules.length > 0) costing.follow(request, weighRules);
  }

  /** @type {Work} */
  async function weighRules(_, signal) {
    const request = { ...requestOf(store.state), breakdown: true, time_limit_ms: COSTS_TIME_MS };
    const tally = await post('passwords/count', request, signal).catch(
      tolerate('budget_exceeded', 'limit_exceeded'),
    );
    show(costOutput, costChart(tally));
  }

  function acceptPolicy() {
    isSound = true;
    followLists({});
  }

  /** @param {Change} change */
  function followLists(change) {
    renderBatch();
    if (!isSound) return;
    const lists = { codes: valueOf(checkForm, 'codes'), exclude: valueOf(form, 'exclude') };
    /** @type {Work} */
    const check = async (send, signal) =>
      show(
        checkOutput,
        ...(await checkCodes(store.state, lists, send, signal)),
        isListLost() && element('p', 'warnings', UNCOMPARED),
      );
    checking.follow([distancesOf(store.state), lists, isListLost()], check, change);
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
    if (counting.follow([policyOf(state), state.range], count, change)) {
      if (preset) offerExample(preset.example);
      isSound = false;
      costing.clear();
      checking.clear();
    }
    followLists(change);
  }

  /** @param {string} example Goes into the check, unless the person has put something there. */
  function offerExample(example) {
    const codes = valueOf(checkForm, 'codes');
    if (!codes || PRESETS.some((preset) => preset.example === codes))
      fill(checkForm, { codes: example });
  }

  /**
   * @param {Record<string, string>} changes
   * @param {Event} event
   */
  function edit(changes, event) {
    const [name] = Object.keys(changes);
    if (name === 'kind' && hasPresetRules(store.state))
      store.replace({ ...changes, rules: [] }, 'The preset’s rules were dropped.');
    else if (name in store.state) store.edit(changes, event);
    else followLists({ isTyping: true });
  }

  show(presets, ...PRESETS.map(({ name }) => new Option(name)), new Option('Your own rules'));
  presets.addEventListener('input', () => {
    const preset = PRESETS[presets.selectedIndex];
    const isOwn = !presetOf(store.state);
    const own = isOwn ? policyOf(store.state) : store.state.own;
    const news = isOwn ? 'The preset took the place of your rules.' : '';
    store.replace({ ...(preset ? presetPolicy(preset) : own), own }, news);
  });
  for (const each of forms) onEdit(each, edit);
  onSubmit(form, () => isSound || counting.run(count));

  return { store, render, fromLink, toLink: () => toLink(store.state) };
}
