// An example request, with buttons to copy it and to send it.
import { copy } from '../lib/clipboard.js';
import { button, show } from '../lib/dom.js';
import { shellQuoted } from '../lib/snippets.js';
import { askForToken, currentToken, focusToken, onToken } from '../lib/token.js';
import { SERVICE, send } from '../lib/transport.js';
import { element, formatJson, listing } from './text.js';

const LONGEST_SHOWN = 5000;

/** @param {string} path @param {string} [body] */
function curl(path, body) {
  return [
    `curl ${shellQuoted(SERVICE + path.slice(1))}`,
    ...(currentToken() ? ['-H "Authorization: Bearer $TOKEN"'] : []),
    ...(body === undefined ? [] : [`-d ${shellQuoted(body)}`]),
  ].join(' \\\n  ');
}

/** @param {string} path @param {string} [body] */
export function exampleRequest(path, body) {
  const request = element('div', {}, listing('Request', curl(path, body)));
  const outcome = element('div', { role: 'status' });
  let awaitsToken = false;

  async function attempt() {
    const answer = await send(path.slice(1), body, { token: currentToken() }).catch(() => null);
    awaitsToken = answer?.status === 401;
    if (!answer) return show(outcome, 'The service did not answer. Check that it is running.');
    if (awaitsToken) {
      askForToken();
      return focusToken();
    }
    const text = typeof answer.reply === 'string' ? answer.reply : formatJson(answer.reply);
    const shown = text.slice(0, LONGEST_SHOWN) + (text.length > LONGEST_SHOWN ? '…' : '');
    show(outcome, listing(`Answered just now, with status ${answer.status}`, shown));
  }

  onToken(() => {
    show(request, listing('Request', curl(path, body)));
    if (awaitsToken) attempt();
  });
  const copier = button('Copy', () => copy(curl(path, body), outcome));
  return [request, element('div', { class: 'trial' }, button('Try', attempt), copier), outcome];
}
