// Links to a view. Their fields follow the "#", which a browser never sends to a server.
// They stand between `v` and `end`, so that a link cut short shows; release 1.0 wrote neither.

import { Problem } from './problem.js';
import { migrateSymbols } from './symbols.js';

const LONGEST_LINK = 32_000;
const VERSION = '2';

export const damagedLink = () =>
  new Problem({ detail: 'This link is damaged or cut short. Ask for it again.' });

/**
 * @param {string} name
 * @param {Record<string, string>} fields
 */
export function linkTo(name, fields) {
  const query = new URLSearchParams({ v: VERSION, ...fields, end: '1' });
  const link = `${location.origin}${location.pathname}#${name}?${query}`;
  if (link.length > LONGEST_LINK)
    throw new Problem({ detail: 'This is too long for one; send it as a file instead.' });
  return link;
}

export function readAddress() {
  const [name, ...query] = location.hash.slice(1).split('?');
  return { name, query: query.join('?') };
}

/** @param {string} query */
export function readLink(query) {
  const { v, end, ...fields } = Object.fromEntries(new URLSearchParams(query));
  if (v !== undefined && (v !== VERSION || !end)) throw damagedLink();
  if (v === undefined && fields.alphabet) fields.alphabet = migrateSymbols(fields.alphabet);
  return fields;
}

/**
 * Those of a link's fields that are named, each of which must be a value that the form offers.
 * @param {Record<string, string>} fields
 * @param {HTMLFormElement} form
 * @param {string[]} names
 */
export function linkedValues(fields, form, names) {
  const given = names.filter((name) => name in fields);
  for (const name of given) {
    const control = form.elements.namedItem(name);
    const isChoice = control instanceof HTMLSelectElement;
    if (isChoice && ![...control.options].some(({ value }) => value === fields[name]))
      throw damagedLink();
  }
  return Object.fromEntries(given.map((name) => [name, fields[name]]));
}

/**
 * @param {string | undefined} json
 * @returns {any}
 */
export function linkedJson(json) {
  try {
    return JSON.parse(json ?? '');
  } catch {
    throw damagedLink();
  }
}

/**
 * @param {string | undefined} json
 * @returns {any[]}
 */
export function linkedList(json) {
  const list = linkedJson(json);
  if (!Array.isArray(list)) throw damagedLink();
  return list;
}
