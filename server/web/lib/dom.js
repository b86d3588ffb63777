// Building and finding elements. Strings only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes A string is the class.
 * @param {Child[]} children
 */
export function element(tag, attributes = '', ...children) {
  const made = document.createElement(tag);
  const all = typeof attributes === 'string' ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all))
    if (value || name !== 'class') made.setAttribute(name, value);
  made.append(...present(children));
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/**
 * @param {Record<string, string>} choices Labels by value.
 * @param {string} chosen
 * @param {Record<string, string>} attributes
 */
export function menu(choices, chosen, attributes = {}) {
  const options = Object.entries(choices).map(
    ([value, label]) => new Option(label, value, false, value === chosen),
  );
  return element('select', attributes, ...options);
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {Record<string, string>} attributes
 */
export function button(label, onClick, attributes = {}) {
  const made = element('button', { type: 'button', ...attributes }, label);
  made.addEventListener('click', onClick);
  return made;
}

/**
 * @template {Element} Kind
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(root, selector, kind) {
  const found = root.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page lacks ${selector}`);
}

/** @param {string} id */
export const byId = (id) => find(document, `#${id}`, HTMLElement);

/**
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = element('tr', '', ...headings.map((text) => element('th', { scope: 'col' }, text)));
  const body = rows.map((cells) =>
    element('tr', '', ...cells.map((cell) => element('td', '', cell))),
  );
  return element('table', '', element('thead', '', head), element('tbody', '', ...body));
}
