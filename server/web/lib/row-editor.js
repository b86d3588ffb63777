// A list of numbered rows to edit, add to and remove from. The list itself is in a store.

import { button, element, show } from './dom.js';

/**
 * @template Row
 * @typedef {object} RowLayout
 * @property {string} noun
 * @property {Row} fresh What Add adds.
 * @property {(row: Row, index: number, change: (row: Row, event: Event) => void, remove: HTMLElement) => HTMLElement} draw
 */

/** @template Row */
export class RowEditor {
  /** @type {Row[]} */
  #rows = [];
  #list = element('div', 'stack tight rows');
  #add;
  #layout;
  #onChange;

  /**
   * @param {HTMLElement} root
   * @param {RowLayout<Row>} layout
   * @param {(rows: Row[], event?: Event) => void} onChange Must lead to `render`.
   */
  constructor(root, layout, onChange) {
    this.#layout = layout;
    this.#onChange = onChange;
    this.#add = button(`Add a ${layout.noun}`, () => {
      onChange([...this.#rows, layout.fresh]);
      const first = this.#list.lastElementChild?.querySelector('input, select');
      if (first instanceof HTMLElement) first.focus();
    });
    show(root, this.#list, this.#add);
  }

  /**
   * Rows that were typed here are not drawn again, so the caret stays.
   * @param {Row[]} rows
   */
  render(rows) {
    if (JSON.stringify(rows) === JSON.stringify(this.#rows)) return;
    this.#rows = rows;
    show(this.#list, ...rows.map((row, index) => this.#draw(row, index)));
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  #draw(row, index) {
    /** @type {(changed: Row, event: Event) => void} */
    const change = (changed, event) => {
      this.#rows = this.#rows.with(index, changed);
      this.#onChange(this.#rows, event);
    };
    const remove = () => {
      this.#add.focus();
      this.#onChange(this.#rows.toSpliced(index, 1));
    };
    const label = `Remove ${this.#layout.noun} ${index + 1}`;
    const cross = button('✕', remove, { class: 'quiet', 'aria-label': label });
    return this.#layout.draw(row, index, change, cross);
  }
}
