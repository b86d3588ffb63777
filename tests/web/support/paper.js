// Printing to PDF, read back with Poppler.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

const INCHES = { A4: [8.27, 11.69], Letter: [8.5, 11] };
const POINTS_AN_INCH = 72;

/** The text of each page that printing gives. */
export async function printedPages(page, paper = 'A4') {
  // Firefox's driver sends inches where the protocol takes centimetres.
  const scale = page.context().browser().browserType().name() === 'firefox' ? 2.54 : 1;
  const [width, height] = INCHES[paper].map((inches) => `${inches * scale}in`);
  const input = await page.pdf({ width, height });
  const poppler = (...command) =>
    execFileSync(command[0], command.slice(1), { input, encoding: 'utf8' });
  const [, points] = /Page size: +[\d.]+ x ([\d.]+)/.exec(poppler('pdfinfo', '-'));
  assert.ok(Math.abs(points - INCHES[paper][1] * POINTS_AN_INCH) < 2, `the page is ${points} pt`);
  const pages = poppler('pdftotext', '-layout', '-', '-').split('\f').slice(0, -1);
  return pages.map((text) => text.normalize('NFKC').replace(/\s+/g, ' ').trim());
}
