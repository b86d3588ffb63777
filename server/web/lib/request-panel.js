// The foot of each view: the requests behind what it shows, as curl and as fetch.

import { urlOf } from './api.js';
import { copy } from './clipboard.js';
import { button, element, show } from './dom.js';
import { curlSnippet, fetchSnippet } from './snippets.js';
import { currentToken, onToken } from './token.js';

const LONGEST_SHOWN = 3000;

export class RequestPanel {
  /** @type {Map<string, object>} */
  #bodies = new Map();
  #choice = element('select', { 'aria-label': 'Request' });
  #snippets = element('div', 'halves');
  #chosen = '';
  #routes;

  /**
   * @param {HTMLElement} view
   * @param {string[]} routes In the order to offer them.
   */
  constructor(view, routes) {
    this.#routes = routes;
    this.#choice.addEventListener('change', () => {
      this.#chosen = this.#choice.value;
      this.#render();
    });
    const heading = element(
      'div',
      'heading',
      element('h2', '', 'Take it to your code'),
      this.#choice,
    );
    view.append(element('section', 'requests stack', heading, this.#snippets));
    onToken(() => this.#render());
    this.#render();
  }

  /**
   * @param {string} route
   * @param {object} body
   * @returns What withdraws the request, once it is no longer what the view asks.
   */
  record(route, body) {
    this.#bodies.set(route, body);
    this.#render();
    return () => {
      if (this.#bodies.get(route) === body) this.#bodies.delete(route);
      this.#render();
    };
  }

  #render() {
    const sent = this.#routes.filter((name) => this.#bodies.has(name));
    show(
      this.#choice,
      ...sent.map((name) => new Option(`POST /v1/${name}`, name, false, name === this.#chosen)),
    );
    const body = this.#bodies.get(this.#choice.value);
    this.#choice.hidden = !body;
    if (!body) return show(this.#snippets, element('p', 'muted', 'No request has been sent yet.'));
    const request = { url: urlOf(this.#choice.value), body, needsToken: currentToken() !== '' };
    show(
      this.#snippets,
      snippet('curl', curlSnippet(request)),
      snippet('fetch', fetchSnippet(request)),
    );
  }
}

/**
 * @param {string} name
 * @param {string} code
 */
function snippet(name, code) {
  const status = element('div', { class: 'muted', role: 'status' });
  const isLong = code.length > LONGEST_SHOWN;
  return element(
    'div',
    `snippet ${name}`,
    element(
      'div',
      'heading',
      element('h3', '', name),
      button(`Copy ${name}`, () => copy(code, status)),
    ),
    element('pre', { tabindex: '0' }, code.slice(0, LONGEST_SHOWN), isLong && '…'),
    isLong && element('p', 'muted', 'Shortened here; the button copies all of it.'),
    status,
  );
}
