import { element } from './dom.js';

const KEPT_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {string[]} lines */
export const asLines = (lines) => `${lines.join('\n')}\n`;

/** @param {string[]} lines */
export const textFile = (lines) => new Blob([asLines(lines)], { type: 'text/plain' });
