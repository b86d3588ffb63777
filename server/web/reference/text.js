// Elements, prose and code. All text goes in as text nodes.
import * as dom from '../lib/dom.js';

/** @typedef {dom.Child | Children} Child */
/** @typedef {Child[]} Children */

/** @param {Child} child @returns {dom.Child[]} */
const flatten = (child) => (Array.isArray(child) ? child.flatMap(flatten) : [child]);

/**
 * An element whose children may come in nested lists.
 * @param {keyof HTMLElementTagNameMap} tag @param {Record<string, string>} attributes
 * @param {Children} children
 */
export const element = (tag, attributes, ...children) =>
  dom.element(tag, attributes, ...flatten(children));

/** @param {string} text */
export const code = (text) => element('code', {}, text);

/** @param {Children} items @param {string} separator */
export const joined = (items, separator) =>
  items.map((item, index) => [index > 0 && separator, item]);

/** Content that its heading folds away. @param {Child} heading @param {Children} content */
export const fold = (heading, ...content) =>
  element('details', { class: 'fold' }, element('summary', {}, heading), content);

/** A line of Markdown, where only `code` is marked. @param {string} line */
const inline = (line) => line.split('`').map((part, index) => (index % 2 ? code(part) : part));

/** @param {string[]} lines */
function table(lines) {
  const [head, , ...rows] = lines.map((line) => line.split('|').slice(1, -1));
  /** @param {'th' | 'td'} tag @param {string[]} cells */
  const row = (tag, cells) => cells.map((cell) => element(tag, {}, inline(cell.trim())));
  const body = rows.map((cells) =>
    element('tr', { 'data-name': cells.join().split('`')[1] ?? cells[0] }, row('td', cells)),
  );
  const top = element('thead', {}, element('tr', {}, row('th', head)));
  return element('table', {}, top, element('tbody', {}, body));
}

/** Markdown's paragraphs, lists and tables. */
export function prose(markdown = '') {
  const blocks = markdown.trim().split(/\n\n+/).filter(Boolean);
  return blocks.map((block) => {
    if (block.startsWith('|')) return table(block.split('\n'));
    if (!block.startsWith('- ')) return element('p', {}, inline(block));
    const items = block.split(/^- /m).slice(1);
    return element('ul', {}, ...items.map((item) => element('li', {}, inline(item))));
  });
}

const LINE_WIDTH = 48;

/** JSON that breaks only where a line would be long. @param {any} value @returns {string} */
export function formatJson(value, indent = '', label = '') {
  if (typeof value !== 'object' || value === null) return label + JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = Object.entries(value).map(([key, member]) =>
    formatJson(member, `${indent}  `, Array.isArray(value) ? '' : `${JSON.stringify(key)}: `),
  );
  const line = label + open + members.join(', ') + close;
  if (indent.length + line.length <= LINE_WIDTH && !line.includes('\n')) return line;
  return `${label}${open}\n${indent}  ${members.join(`,\n${indent}  `)}\n${indent}${close}`;
}

/** @param {string} caption @param {string} text */
export const listing = (caption, text) =>
  element('figure', {}, element('figcaption', {}, caption), element('pre', {}, code(text)));
