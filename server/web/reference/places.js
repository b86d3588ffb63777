// A place is an element with a `data-name`: a chapter, an entry, a field or a code. Links and the
// search lead to places.

/** @typedef {{id: string, name: string, trail: string[], text: string}} Place */

const PLACE = '[data-name]';

/**
 * The places in order, each with the names of those around it and its own text. One that
 * has no id is given one, such as `hintPin-request-strategy`.
 * @param {Element} root
 */
export function placesIn(root) {
  /** @type {Map<Element | null | undefined, Place>} */
  const places = new Map();
  for (const node of root.querySelectorAll(PLACE)) {
    const name = node.getAttribute('data-name') ?? '';
    const outer = places.get(node.parentElement?.closest(PLACE));
    node.id ||= `${outer?.id}-${name.replace(/\W+/g, '-')}`;
    const trail = outer ? [...outer.trail, outer.name] : [];
    places.set(node, { id: node.id, name, trail, text: '' });
  }
  for (const line of root.querySelectorAll('h3, p, li, td, dt > .type, .address')) {
    const place = places.get(line.closest(PLACE));
    const text = line.textContent.replace(/\s+/g, ' ');
    if (place && text !== place.name) place.text += place.text ? ` · ${text}` : text;
  }
  return [...places.values()];
}

/** Unfolds a place and all around it, marks it, and scrolls to it. @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  document.querySelector('.linked')?.classList.remove('linked');
  if (!target) return;
  target.classList.add('linked');
  for (const fold of document.querySelectorAll('details'))
    if (fold.contains(target) || fold.matches('.linked > .fold')) fold.open = true;
  target.scrollIntoView();
}

/** Shows the place that the address names, now and whenever a link or the history leads to one. */
export function followLinks() {
  reveal(location.hash);
  addEventListener('hashchange', () => reveal(location.hash));
  addEventListener('click', ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = target instanceof Element && target.closest('a[href^="#"]');
    if (!(link instanceof HTMLAnchorElement) || ctrlKey || metaKey || shiftKey) return;
    // Unfolding moves the page, so Back returns to the link's place and not to an offset.
    const from = link.closest(PLACE);
    if (from) history.replaceState(null, '', `#${from.id}`);
    // A link to the present address fires no `hashchange`.
    reveal(link.hash);
  });
}
