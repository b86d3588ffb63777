// What every view has at its head: Undo, Redo and Copy link, and word of what they do.

import { copy } from './clipboard.js';
import { button, element, find, show } from './dom.js';
import { linkTo } from './links.js';
import { Problem } from './problem.js';

/** @import { Change } from "./store.js" */
/** @import { View } from "./types.js" */

const NEWS_MS = 8000;
const NOT_KEPT =
  'The browser will not store this, perhaps for its size, so a reload would lose it.';

export class Toolbar {
  #undo = button('Undo', () => this.#view.store.undo());
  #redo = button('Redo', () => this.#view.store.redo());
  #status = element('div', { class: 'muted share-status', role: 'status' });
  #trouble = element('div', { class: 'trouble', role: 'alert' });
  #news = element('div', { class: 'news', role: 'status' });
  #timer = 0;
  #view;

  /**
   * @param {HTMLElement} section
   * @param {string} name
   * @param {View<any>} view
   */
  constructor(section, name, view) {
    this.#view = view;
    const share = button('Copy link', () => this.#share(name, section.dataset.shareNote ?? ''));
    const tools = element('div', 'actions tools', this.#undo, this.#redo, share);
    find(section, '.intro', HTMLElement).append(tools, this.#status, this.#trouble, this.#news);
    addEventListener('keydown', (event) => section.hidden || this.#obey(event));
  }

  /** @param {Change} change */
  render({ news }) {
    const { canUndo, canRedo, isKept } = this.#view.store;
    // Unlike `disabled`, this leaves the focus where it is.
    this.#undo.ariaDisabled = String(!canUndo);
    this.#redo.ariaDisabled = String(!canRedo);
    show(this.#status);
    show(this.#trouble, !isKept && element('p', 'warnings', NOT_KEPT));
    if (news !== undefined) this.#announce(news);
  }

  /** @param {Problem} problem */
  refuseLink({ message }) {
    show(this.#trouble, element('p', 'error', message, ' What is shown below is not from it.'));
  }

  /** @param {string} news */
  #announce(news) {
    clearTimeout(this.#timer);
    show(this.#news, news, news && button('Undo that', () => this.#view.store.undo()));
    this.#timer = window.setTimeout(() => show(this.#news), NEWS_MS);
  }

  /**
   * @param {string} name
   * @param {string} note
   */
  #share(name, note) {
    try {
      const link = linkTo(this.#view.linksTo ?? name, this.#view.toLink());
      copy(link, this.#status, `Link copied. ${note}`);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      show(this.#status, `No link was made. ${error.message}`);
    }
  }

  /**
   * A text field keeps its own undo, until the page rewrites it.
   * @param {KeyboardEvent} event
   */
  #obey(event) {
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    const { state, wasReplaced } = this.#view.store;
    const field = document.activeElement;
    const isRewritten = wasReplaced && (field?.getAttribute('name') ?? '') in state;
    if (!isUndoKey || (field?.matches(':read-write') && !isRewritten)) return;
    event.preventDefault();
    if (event.shiftKey) this.#view.store.redo();
    else this.#view.store.undo();
  }
}
