// The API reference, drawn from the server's own OpenAPI document.
import { routeEntry, routeLabel, routesOf } from './routes.js';
import { field, nameOf, resolve, schemaEntry } from './schemas.js';
import { code, element, formatJson, listing, prose } from './text.js';

/** @typedef {import('./schemas.js').Part} Part */
/** @typedef {import('./text.js').Child} Child */
/** @typedef {{id: string, title: string, content: Child, routes?: Part[]}} Chapter */

const BASE = new URL('..', location.href).href.slice(0, -1);

/** @param {Part} api @returns {Chapter} */
function conventions({ info, components }) {
  const schemes = Object.values(components.securitySchemes ?? {}).map(({ description }) => [
    element('h3', {}, 'The token'),
    element('p', {}, 'Send it as ', code('Authorization: Bearer TOKEN'), '.'),
    prose(description),
  ]);
  return { id: 'conventions', title: 'Conventions', content: [prose(info.description), schemes] };
}

/** @param {Part} api @param {Part} tag @returns {Chapter} */
function routeChapter(api, { name, description }) {
  const routes = routesOf(api).filter(({ tags }) => tags.includes(name));
  const content = [prose(description), routes.map((route) => routeEntry(api, route, BASE))];
  const title = name === 'pin' ? 'PIN puzzles' : name[0].toUpperCase() + name.slice(1);
  return { id: name, title, content, routes };
}

/** @param {Part} api @param {string} title @param {Part} response */
function failure(api, title, { description, headers, content }) {
  const fields = Object.entries(headers).map(([name, header]) => {
    const { schema, description } = resolve(api, header);
    return field(api, name, { ...schema, description }, false);
  });
  const examples = Object.values(content['application/problem+json'].examples).map(({ value }) =>
    element(
      'details',
      {},
      element('summary', {}, `${value.status} `, code(value.code)),
      listing('Reply', formatJson(value)),
    ),
  );
  const facts = [prose(description), element('h4', {}, 'Headers')];
  return element(
    'article',
    { class: 'route' },
    element('h3', {}, title),
    element('div', { class: 'facts' }, facts, element('dl', { class: 'fields' }, fields)),
    element('div', { class: 'examples' }, examples),
  );
}

/** @param {Part} api @returns {Chapter[]} */
function chaptersOf(api) {
  const { schemas, responses } = api.components;
  // A route shows its own bodies, and a schema is listed only once.
  const shown = new Set(
    routesOf(api)
      .flatMap((route) => [route.requestBody, route.responses[200]])
      .map((body) => nameOf(body?.content?.['application/json']?.schema ?? {})),
  );
  /** @param {string[]} names */
  const entries = (names) =>
    names.filter((name) => !shown.has(name) && shown.add(name)).map((n) => schemaEntry(api, n));
  const errors = [
    entries(['Problem', 'Warning']),
    failure(api, '4XX replies', responses.Refused),
    failure(api, '5XX replies', responses.Unavailable),
  ];
  const rules = entries(['Rule', ...schemas.Rule.oneOf.map(nameOf)]);
  return [
    conventions(api),
    ...api.tags.map((/** @type {Part} */ tag) => routeChapter(api, tag)),
    { id: 'rules', title: 'Rules', content: rules },
    { id: 'errors', title: 'Errors and warnings', content: errors },
    { id: 'schemas', title: 'Schemas', content: entries(Object.keys(schemas).sort()) },
  ];
}

/** @param {Chapter} chapter @returns {HTMLElement} */
function contentsItem({ id, title, routes }) {
  const links = routes?.map((route) =>
    element('li', {}, element('a', { href: `#${route.operationId}` }, routeLabel(route))),
  );
  const link = element('a', { href: `#${id}` }, title);
  return element('li', {}, link, links && element('ul', {}, links));
}

async function show() {
  const response = await fetch(`${BASE}/openapi.json`);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const api = await response.json();
  const chapters = chaptersOf(api);
  const sections = chapters.map(({ id, title, content }) =>
    element('section', { id }, element('h2', {}, title), content),
  );
  document.querySelector('#contents')?.append(element('ul', {}, chapters.map(contentsItem)));
  document.querySelector('main')?.append(...sections);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  return `${api.info.summary} Version ${api.info.version}.`;
}

const lead = /** @type {HTMLElement} */ (document.querySelector('#lead'));
lead.textContent = await show().catch(
  (error) => `The document could not be shown. ${error.message} Reload, or open openapi.yaml.`,
);
