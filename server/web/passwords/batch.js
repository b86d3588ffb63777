// A batch of codes, drawn only when it is asked for. Neither it, nor its key, nor the codes in use
// are stored, so the page says when one of them is about to be lost, or has been.

import { post } from '../lib/api.js';
import { copy } from '../lib/clipboard.js';
import { button, byId, element, find, show } from '../lib/dom.js';
import { asLines, download, textFile } from '../lib/download.js';
import { fill, formById, onEdit, onSubmit, parseInteger, valueOf } from '../lib/forms.js';
import { Job } from '../lib/job.js';
import { codeList, warningList } from '../lib/parts.js';
import { Problem } from '../lib/problem.js';
import { Store } from '../lib/store.js';
import { counted, grouped } from '../lib/words.js';
import { drawUpTo, newKey, readCodes } from './codes.js';
import { distancesOf, requestOf } from './policy.js';
import { spreadsheet } from './spreadsheet.js';

/** @import { Work } from "../lib/job.js" */
/** @import { RequestPanel } from "../lib/request-panel.js" */
/** @import { State } from "./view.js" */

const USUAL_SIZE = 12;
const MOST_CODES_SHOWN = 24;
const UNSAVED = 'These are stored nowhere. Copy or download them before you draw again or leave.';
const STALE = 'These were drawn before the last change, and may not fit it.';
const KEY_IN_USE = 'Copy this key, and empty the field, before you make another.';
const LIST_LOST = 'The codes in use were not stored. Paste them again before you draw. ';

/** Undo must not take these back. */
const record = new Store('passwords-batch', { hasCodesInUse: false, from: '' });

const inUse = () => valueOf(formById('passwords-policy'), 'exclude');
export const isListLost = () => record.state.hasCodesInUse && !inUse().trim();

/**
 * @param {string[]} codes
 * @param {() => void} onSaved
 */
function batchReport(codes, onSaved) {
  const status = element('div', { class: 'muted', role: 'status' }, UNSAVED);
  const others = codes.length - MOST_CODES_SHOWN;
  /** @type {(label: string, save: () => unknown) => HTMLElement} */
  const saver = (label, save) =>
    button(label, () => {
      show(status);
      save();
      onSaved();
    });
  return [
    codeList(codes.slice(0, MOST_CODES_SHOWN)),
    others > 0 && element('p', 'muted', `And ${grouped(others)} more.`),
    element(
      'div',
      'actions',
      saver('Copy codes', () =>
        copy(asLines(codes), status, `Copied ${counted(codes.length, 'code')}.`),
      ),
      saver('Download as text', () => download('codes.txt', textFile(codes))),
      saver('Download for a spreadsheet', async () =>
        download('codes.xlsx', await spreadsheet(codes)),
      ),
    ),
    status,
  ];
}

/**
 * @param {HTMLElement} section
 * @param {Store<State>} store
 * @param {RequestPanel} requests
 * @returns {() => void} Makes the batch's part of the page match the store.
 */
export function batchPanel(section, store, requests) {
  const [policyForm, form] = ['passwords-policy', 'passwords-batch'].map(formById);
  const [output, caveats] = ['passwords-sample', 'passwords-caveats'].map(byId);
  const keyStatus = byId('passwords-key-status');
  const drawing = new Job(output, section, requests);
  let [asked, drawnFor] = ['', ''];
  let isUnsaved = false;
  let unsavedKey = ''; // made here, and not yet copied

  const key = () => valueOf(form, 'key').trim();
  const terms = () => JSON.stringify([{ ...store.state, size: 0, own: 0 }, inUse(), key()]);

  /** @type {(send: Parameters<Work>[0], signal: AbortSignal, size: unknown) => Promise<string[]>} */
  async function sample(send, signal, size) {
    if (isListLost()) throw new Problem({ pointer: '/exclude', detail: LIST_LOST });
    const policy = requestOf(store.state);
    const exclude = (await readCodes(inUse(), policy, signal)).map(({ code }) => code);
    const request = {
      ...policy,
      ...distancesOf(store.state),
      ...(exclude.length > 0 && { exclude }),
    };
    const { codes, warnings } = await (size === undefined
      ? drawUpTo(send, request, USUAL_SIZE)
      : send('passwords/sample', { ...request, size }));
    show(output, warningList(warnings.filter(({ code }) => code === 'outside_domain')));
    return codes;
  }

  /** @type {typeof sample} */
  async function issue(_, signal, size = USUAL_SIZE) {
    if (isListLost() || inUse().trim() || Object.values(distancesOf(store.state)).some(Boolean))
      throw new Problem({
        pointer: '/source',
        detail:
          'Codes from a key never repeat, but cannot keep apart or avoid a list. Clear “Keep codes apart”.',
      });
    const from = String(parseInteger(record.state.from) ?? 0);
    const request = { ...requestOf(store.state), from, size };
    drawing.cite('passwords/issue', { ...request, key: 'YOUR KEY' });
    const { codes } = await post('passwords/issue', { ...request, key: key() }, signal);
    record.amend({ from: String(BigInt(from) + BigInt(codes.length)) });
    show(output, element('p', 'muted', `These start at serial ${grouped(from)}.`));
    return codes;
  }

  /** @type {Work} */
  async function draw(send, signal) {
    const make = store.state.source === 'key' ? issue : sample;
    const codes = await make(send, signal, parseInteger(store.state.size));
    output.append(element('div', 'stack tight', ...batchReport(codes, () => (isUnsaved = false))));
    isUnsaved = true;
    drawnFor = terms();
    render();
  }

  function render() {
    const question = JSON.stringify([terms(), store.state.size]);
    if (question !== asked) drawing.stop();
    asked = question;
    byId('passwords-keyed').hidden = store.state.source !== 'key';
    fill(form, record.state);
    if (record.state.hasCodesInUse) find(policyForm, 'details', HTMLDetailsElement).open = true;
    const forget = button('Go on without them', () => {
      record.amend({ hasCodesInUse: false });
      store.amend({}); // the check's verdict rests on it too
    });
    show(
      caveats,
      isListLost() && element('p', 'warnings', LIST_LOST, forget),
      drawnFor !== '' && drawnFor !== terms() && element('p', 'warnings', STALE),
    );
  }

  onSubmit(form, () => drawing.run(draw));
  onEdit(policyForm, ({ exclude }) => {
    if (exclude !== undefined) record.amend({ hasCodesInUse: exclude.trim() !== '' });
  });
  onEdit(form, ({ from }) => from === undefined || record.amend({ from }));
  byId('passwords-new-key').addEventListener('click', () => {
    show(keyStatus, key() && KEY_IN_USE);
    if (key()) return;
    unsavedKey = newKey();
    fill(form, { key: unsavedKey });
    record.amend({ from: '' });
    render();
  });
  byId('passwords-copy-key').addEventListener('click', () => {
    copy(key(), keyStatus);
    unsavedKey = '';
  });
  addEventListener('beforeunload', (event) => {
    if (isUnsaved || (unsavedKey && unsavedKey === key())) event.preventDefault();
  });
  return render;
}
