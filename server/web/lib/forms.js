// Reading and filling forms. What cannot be parsed goes to the service as typed, so that one
// place judges input.

import { find } from './dom.js';

/** @import { Bounds } from "./types.js" */

/** @param {string} id */
export const formById = (id) => find(document, `#${id}`, HTMLFormElement);

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const valueOf = (form, name) => String(new FormData(form).get(name) ?? '');

/**
 * @template {object} Whole
 * @template {keyof Whole} Name
 * @param {Whole} whole
 * @param {readonly Name[]} names
 */
export const pick = (whole, names) =>
  /** @type {Pick<Whole, Name>} */ (Object.fromEntries(names.map((name) => [name, whole[name]])));

/**
 * Sets the controls that are named. One that is right already keeps its caret.
 * @param {HTMLFormElement} form
 * @param {object} values
 */
export function fill(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements.namedItem(name);
    if (control instanceof HTMLInputElement && control.type === 'checkbox')
      control.checked = value !== '';
    else if (control && 'value' in control && control.value !== value) control.value = value;
  }
}

/**
 * Reports each edit of a named control.
 * @param {HTMLFormElement} form
 * @param {(changes: Record<string, string>, event: Event) => void} action
 */
export function onEdit(form, action) {
  form.addEventListener('input', (event) => {
    const name = event.target instanceof Element && event.target.getAttribute('name');
    if (name) action({ [name]: valueOf(form, name) }, event);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} action
 */
export function onSubmit(form, action) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/** @param {string} text With any commas that stand between thousands removed. */
export const ungrouped = (text) =>
  text.trim().replace(/^\d{1,3}(,\d{3})+$/, (figure) => figure.replaceAll(',', ''));

/** @param {string} text */
export function parseInteger(text) {
  const figure = ungrouped(text);
  return /^-?\d{1,15}$/.test(figure) ? Number(figure) : figure || undefined;
}

/** @param {string} text "true", "false", or empty for the default. */
export const parseFlag = (text) => (text ? text === 'true' : undefined);

/** @param {string} text Such as "2", "1-3" or "2+". */
export function parseBounds(text) {
  const [, min, max] = /^\s*(\d+)\s*(?:\+|(?:-|–|to)\s*(\d+))\s*$/.exec(text) ?? [];
  return min ? { min: parseInteger(min), max: parseInteger(max ?? '') } : parseInteger(text);
}

/** @param {Bounds | undefined} bounds */
export function writeBounds(bounds) {
  if (!bounds || typeof bounds !== 'object') return String(bounds ?? '');
  return bounds.max === undefined ? `${bounds.min ?? 0}+` : `${bounds.min ?? 0}-${bounds.max}`;
}
