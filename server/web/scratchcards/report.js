// A scored pile: both answers, the copies as a chart, and each card's matches.

import { barChart } from '../lib/chart.js';
import { element, show, table } from '../lib/dom.js';
import { onSubmit, parseInteger } from '../lib/forms.js';
import { pager } from '../lib/pager.js';
import { figure, warningList } from '../lib/parts.js';
import { brief, counted, grouped } from '../lib/words.js';

/** @import { Card, Pile } from "../lib/types.js" */

const MOST_BARS = 200;
const PAGE_SIZE = 10;

/**
 * From the digits, since copies can outgrow a double.
 * @param {string} figure
 */
const log10 = (figure) => figure.length + Math.log10(Number(`0.${figure.slice(0, 15)}`));

/** @param {Card[]} cards */
const mostCopied = (cards) =>
  cards.reduce((most, card) => (log10(card.copies) > log10(most.copies) ? card : most));

/** @param {Card[]} cards */
function copiesChart(cards) {
  const peak = mostCopied(cards);
  const isLogarithmic = peak.copies.length > 3;
  const span = Math.ceil(cards.length / MOST_BARS);
  const groups = Array.from({ length: Math.ceil(cards.length / span) }, (_, index) => {
    const { id, copies } = mostCopied(cards.slice(index * span, (index + 1) * span));
    const size = isLogarithmic ? log10(copies) + 0.1 : Number(copies);
    return {
      label: cards.length > 10 ? `Card ${id}` : `${id}`,
      bars: [{ size, value: brief(copies) }],
    };
  });
  const subject = span > 1 ? `The most copies in each run of ${span} cards` : 'Copies of each card';
  const caption = `${subject}${isLogarithmic ? ', on a logarithmic scale' : ''}. Card ${peak.id} has the most: ${brief(peak.copies)}.`;
  return element(
    'figure',
    '',
    barChart(groups, `${caption} The table has every card.`),
    element('figcaption', '', caption),
  );
}

/** @param {Card} card */
function cardRow({ id, matches, points, copies }) {
  const numbers = element(
    'ul',
    'codes',
    ...matches.slice(0, 100).map((number) => element('li', '', `${number}`)),
  );
  if (matches.length > 100)
    numbers.append(element('li', '', `and ${grouped(matches.length - 100)} more`));
  return [
    `${id}`,
    matches.length > 0 ? numbers : element('span', 'muted', 'none'),
    brief(points),
    brief(copies),
  ];
}

/** @param {Card[]} cards */
function cardTable(cards) {
  const { root, turnTo } = pager(cards, PAGE_SIZE, (shown) =>
    table(['Card', 'Matches', 'Points', 'Copies'], shown.map(cardRow)),
  );
  root.classList.add('cards');
  if (cards.length <= PAGE_SIZE) return root;

  const input = element('input', { inputmode: 'numeric', autocomplete: 'off' });
  const status = element('p', { class: 'failures', role: 'status' });
  const form = element(
    'form',
    'fields',
    element('label', 'field', 'Go to card', input),
    element('button', '', 'Go'),
  );
  onSubmit(form, () => {
    const wanted = parseInteger(input.value.replace(/^\s*card/i, ''));
    const index = cards.findIndex(({ id }) => id === wanted);
    const ends = `It starts with card ${cards[0].id} and ends with card ${cards[cards.length - 1].id}.`;
    show(status, index < 0 && `The pile has no such card. ${ends}`);
    if (index < 0) return;
    turnTo(index);
    const row = root.querySelectorAll('tbody tr')[index % PAGE_SIZE];
    row.ariaCurrent = 'true';
    row.scrollIntoView({ block: 'nearest' });
  });
  return element('div', 'stack tight', form, status, root);
}

/** @param {Pile} pile */
export function pileReport({ part1, part2, card_count, cards, warnings }) {
  const answers = element(
    'dl',
    'figures',
    figure('Part 1: points', part1),
    figure('Part 2: cards in the end', part2),
  );
  return [
    element(
      'div',
      'result',
      answers,
      element('p', { role: 'status' }, `From ${counted(card_count, 'card')}.`),
    ),
    warningList(warnings),
    !cards && element('p', 'empty', 'This pile is too large to list card by card.'),
    ...(cards?.length ? [copiesChart(cards), cardTable(cards)] : []),
  ];
}
