// The API reference, drawn from the server's own OpenAPI document.
import { byId, find } from '../lib/dom.js';
import { startFinder } from './finder.js';
import { followLinks, placesIn } from './places.js';
import { columns, routeEntry, routeLabel, routesOf } from './routes.js';
import { field, nameOf, resolve, schemaEntry } from './schemas.js';
import { code, element, fold, formatJson, listing, prose } from './text.js';

/** @typedef {import('./schemas.js').Part} Part */
/** @typedef {import('./text.js').Child} Child */
/** @typedef {{id: string, title: string, content: Child, routes?: Part[]}} Chapter */

const lead = byId('lead');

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
  const content = [prose(description), routes.map((route) => routeEntry(api, route))];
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
      { 'data-name': value.code },
      element('summary', {}, `${value.status} `, code(value.code)),
      listing('Reply', formatJson(value)),
    ),
  );
  const list = element('dl', { class: 'fields' }, fields);
  const facts = [prose(description), element('h4', {}, 'Headers'), list];
  const folded = fold(element('h3', {}, title), columns(facts, examples));
  return element('article', { class: 'route', 'data-name': title }, folded);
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

/** A narrow screen starts with only the routes' headings. @param {Chapter} chapter */
function section({ id, title, content, routes }) {
  const chapter = fold(element('h2', {}, title), content);
  const isWide = matchMedia('(width >= 72rem)').matches;
  chapter.toggleAttribute('open', isWide || routes !== undefined);
  for (const entry of chapter.querySelectorAll('.fold')) entry.toggleAttribute('open', isWide);
  return element('section', { id, 'data-name': title }, chapter);
}

async function show() {
  const response = await fetch('../openapi.json');
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const api = await response.json();
  const chapters = chaptersOf(api);
  const main = find(document, 'main', HTMLElement);
  lead.textContent = `${api.info.summary} Version ${api.info.version}.`;
  byId('contents').append(...chapters.map(contentsItem));
  main.append(...chapters.map(section));
  startFinder(placesIn(main));
  followLinks();
}

await show().catch(({ message }) => {
  lead.textContent = `The document could not be shown. ${message} Reload, or open openapi.yaml.`;
});
