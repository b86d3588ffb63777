// Shows the view that the address names, starts each when it is first seen, and opens links.

import { byId } from './lib/dom.js';
import { readAddress, readLink } from './lib/links.js';
import { Problem } from './lib/problem.js';
import { Store } from './lib/store.js';
import { echoSymbols } from './lib/symbol-echo.js';
import { Toolbar } from './lib/toolbar.js';
import { capitalised } from './lib/words.js';
import { makeView } from './make/view.js';
import { passwordsView } from './passwords/view.js';
import { playView } from './play/view.js';
import { puzzleView } from './puzzle/view.js';
import { scratchcardsView } from './scratchcards/view.js';
import { solveView } from './solve/view.js';

/** @import { Change } from "./lib/store.js" */
/** @import { View } from "./lib/types.js" */

/** @type {Record<string, (section: HTMLElement) => View<any>>} */
const VIEWS = {
  solve: solveView,
  make: makeView,
  play: playView,
  passwords: passwordsView,
  scratchcards: scratchcardsView,
  puzzle: puzzleView,
};

/** @type {Record<string, ReturnType<typeof start>>} */
const started = {};
const lastSeen = new Store('view', { name: 'solve' });

/** @param {string} name */
function reveal(name) {
  for (const other of Object.keys(VIEWS)) byId(`${other}-view`).hidden = other !== name;
  for (const link of document.querySelectorAll('nav a'))
    link.ariaCurrent = link.getAttribute('href') === `#${name}` ? 'page' : null;
  document.title = `${capitalised(name)} · pinsmith`;
}

/** @param {string} name */
function start(name) {
  const section = byId(`${name}-view`);
  const view = VIEWS[name](section);
  const toolbar = new Toolbar(section, name, view);
  /** @param {Change} change */
  const render = (change) => {
    view.render(change);
    echoSymbols(section);
    toolbar.render(change);
  };
  view.store.subscribe(render);
  return { view, toolbar, render };
}

/**
 * @param {string} name
 * @param {View<any>} view
 * @param {string} query
 */
function openLink(name, { store, fromLink, keepsAddress }, query) {
  const linked = fromLink(readLink(query));
  if (store.isUntouched) store.amend(linked);
  else store.replace(linked, 'The link took the place of your work.');
  // A link is used once, or Back and reload would open it again over the edits made to it.
  if (!keepsAddress) history.replaceState(null, '', `#${name}`);
}

function followAddress() {
  const { name: named, query } = readAddress();
  const name = Object.hasOwn(VIEWS, named) ? named : lastSeen.state.name;
  if (name !== named) history.replaceState(null, '', `#${name}`);
  lastSeen.amend({ name });
  reveal(name);
  const { view, toolbar, render } = (started[name] ??= start(name));
  try {
    if (query && name === named) openLink(name, view, query);
    render({});
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    render({});
    toolbar.refuseLink(error);
  }
}

addEventListener('hashchange', followAddress);
followAddress();
