// The access token. It lives in this module's memory only: not in storage, links or snippets.
// The form that asks for it never takes the focus, since a person may be typing elsewhere.

import { byId, find } from './dom.js';
import { formById, onSubmit } from './forms.js';

const form = formById('token');
const input = find(form, 'input', HTMLInputElement);

let token = '';
/** @type {(() => void)[]} */
const listeners = [];

/** @type {HTMLElement | undefined} */
let focusBefore;

form.addEventListener('focusin', ({ relatedTarget }) => {
  if (relatedTarget instanceof HTMLElement && !form.contains(relatedTarget))
    focusBefore = relatedTarget;
});
onSubmit(form, () => {
  token = input.value.trim();
  form.reset();
  form.hidden = true;
  focusBefore?.focus();
  for (const listener of listeners) listener();
});

export const currentToken = () => token;

/** @param {() => void} listener */
export const onToken = (listener) => listeners.push(listener);

export function askForToken() {
  byId('token-refused').hidden = !token;
  form.hidden = false;
}

export const focusToken = () => input.focus();
