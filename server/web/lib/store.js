// A view's state, with undo. It is kept in the tab's own storage, so it outlives a reload or a
// visit to another page, and goes when the tab closes. What must never be stored stays out of it.

/**
 * @typedef {object} Change
 * @property {boolean} [isTyping] More keys may follow.
 * @property {string} [news] What the latest step did, if that needs saying. An amendment has none.
 */

const MOST_STEPS = 100;
// A tab may store about five million characters, for all its views.
const MOST_STORED_HISTORY = 300_000;
const LONGEST_PAUSE_IN_TYPING_MS = 1000;
const KEYSTROKE = /^(insert(Text|LineBreak|CompositionText)|deleteContent)/;

/**
 * The last of these steps, and as many before it as there is room for.
 * @template Step
 * @param {Step[]} steps
 */
function latest(steps) {
  let room = MOST_STORED_HISTORY;
  const overflows = (/** @type {Step} */ step) => (room -= JSON.stringify(step).length) < 0;
  return steps.slice(steps.slice(0, -1).findLastIndex(overflows) + 1);
}

/** @template {object} State */
export class Store {
  /** False while the browser refuses to store the state. */
  isKept = true;
  /** The last step was the page's, so no text field's own undo knows of it. */
  wasReplaced = false;
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  /** @type {Event | undefined} */
  #keystroke;
  #key;
  #initial;

  /**
   * @param {string} name
   * @param {State} initial
   */
  constructor(name, initial) {
    this.#key = `pinsmith/2/${name}`;
    /** @type {Readonly<State>} */
    this.state = this.#initial = initial;
    this.#load();
    // Back may bring this page out of the browser's cache, after a later one has worked on.
    addEventListener('pageshow', ({ persisted }) => {
      if (!persisted || !this.isKept) return;
      this.#load();
      this.amend({});
    });
  }

  get isUntouched() {
    return this.state === this.#initial;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Partial<State>} values */
  holds(values) {
    const keys = /** @type {(keyof State)[]} */ (Object.keys(values));
    return keys.every((key) => JSON.stringify(values[key]) === JSON.stringify(this.state[key]));
  }

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /**
   * What a person entered. A run of keystrokes in one field is one step to undo.
   * @param {Partial<State>} changes
   * @param {Event} [event]
   */
  edit(changes, event) {
    if (this.holds(changes)) return;
    const keystroke =
      event instanceof InputEvent && KEYSTROKE.test(event.inputType) ? event : undefined;
    const goesOn =
      keystroke &&
      keystroke.target === this.#keystroke?.target &&
      keystroke.timeStamp - this.#keystroke.timeStamp < LONGEST_PAUSE_IN_TYPING_MS;
    if (!goesOn) this.#remember();
    this.#keystroke = keystroke;
    this.#set(changes, { isTyping: Boolean(keystroke), news: '' });
  }

  /**
   * What takes the place of a person's work.
   * @param {Partial<State>} changes
   * @param {string} news Says what happened, beside an offer to undo it.
   */
  replace(changes, news) {
    if (this.holds(changes)) return;
    this.#remember();
    this.wasReplaced = true;
    this.#set(changes, { news });
  }

  /**
   * What completes the last step, such as a reply, or changes only the way that it is shown.
   * @param {Partial<State>} changes
   */
  amend(changes) {
    this.#set(changes, {});
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #remember() {
    this.#past = [...this.#past, this.state].slice(-MOST_STEPS);
    this.#future = [];
    this.wasReplaced = false;
    this.#keystroke = undefined;
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.#keystroke = undefined;
    this.#set(state, { news: '' });
  }

  /**
   * @param {Partial<State>} changes
   * @param {Change} change
   */
  #set(changes, change) {
    this.state = { ...this.state, ...changes };
    this.isKept = this.#save();
    for (const listener of this.#listeners) listener(change);
  }

  #load() {
    try {
      const stored = sessionStorage.getItem(this.#key);
      if (stored) [this.state, this.#past, this.#future] = JSON.parse(stored);
    } catch {
      this.isKept = false;
    }
  }

  /** Gives up the history, if that makes room for the state. */
  #save() {
    const histories = [
      [latest(this.#past), latest(this.#future)],
      [[], []],
    ];
    return histories.some((history) => {
      try {
        // An older state must not come back in place of one that is too large.
        sessionStorage.removeItem(this.#key);
        sessionStorage.setItem(this.#key, JSON.stringify([this.state, ...history]));
        return true;
      } catch {
        return false;
      }
    });
  }
}
