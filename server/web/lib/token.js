// The access token. It lives in this module's memory only: not in storage, links or snippets.
// The form that asks for it never takes the focus, since a person may be typing elsewhere. It
// keeps the focus until a token is accepted, so that one typed again lands nowhere else.

import { byId, find } from './dom.js';
import { formById, onSubmit } from './forms.js';
import { send } from './transport.js';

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
onSubmit(form, async () => {
  const offered = input.value.trim();
  form.reset();
  input.focus();
  form.ariaBusy = 'true';
  const answer = await send('v1/info', undefined, { token: offered }).catch(() => null);
  form.ariaBusy = null;
  byId('token-refused').hidden = answer?.status !== 401;
  if (answer?.status === 401) return;
  token = offered;
  form.hidden = true;
  focusBefore?.focus();
  for (const listener of listeners) listener();
});

export const currentToken = () => token;

/** @param {() => void} listener */
export const onToken = (listener) => listeners.push(listener);

export function askForToken() {
  if (token) byId('token-refused').hidden = false;
  form.hidden = false;
}

export const focusToken = () => input.focus();
