// The search box, over a panel that holds its matches or else the contents. On a phone the panel
// shows only while its button is expanded.
import { byId, find } from '../lib/dom.js';
import { counted } from '../lib/words.js';
import { search } from './search.js';

const finder = byId('finder');
const box = find(finder, 'input', HTMLInputElement);
const toggle = find(finder, 'button', HTMLButtonElement);

/** @param {boolean} isOpen */
const expand = (isOpen) => toggle.setAttribute('aria-expanded', String(isOpen));

/** @param {import('./places.js').Place[]} places */
export function startFinder(places) {
  function update() {
    const query = box.value.trim();
    const matches = search(places, query);
    const tally = matches.length
      ? counted(matches.length, 'match', 'matches')
      : `Nothing matches “${query}”.`;
    byId('tally').textContent = query && tally;
    byId('matches').replaceChildren(...matches);
    byId('contents').hidden = query !== '';
    byId('panel').scrollTop = 0;
    expand(query !== '');
  }

  box.addEventListener('input', update);
  box.addEventListener('focus', () => expand(box.value !== ''));
  finder.addEventListener('submit', (event) => {
    event.preventDefault();
    byId('matches').querySelector('a')?.click();
  });
  toggle.addEventListener('click', () => {
    const wasListing = toggle.getAttribute('aria-expanded') === 'true' && !byId('contents').hidden;
    box.value = '';
    update();
    expand(!wasListing);
  });
  finder.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    if (document.activeElement !== box) toggle.focus();
    expand(false);
  });
  // The panel must not cover what the reader turns to.
  for (const type of ['click', 'focusin'])
    find(document, 'main', HTMLElement).addEventListener(type, () => expand(false));
  byId('panel').addEventListener('click', () => expand(false));
  addEventListener('hashchange', () => expand(false));
  finder.hidden = false;
}
