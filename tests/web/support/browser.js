// The system's Chromium and Firefox, and an accessibility check.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium, firefox } from 'playwright-core';

export const VIEWPORTS = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 390, height: 760 },
};

const CHOICES = {
  usual: 'chromium:phone,firefox:desktop',
  all: 'chromium:phone,chromium:desktop,firefox:phone,firefox:desktop',
};
const choice = process.env.SETUPS ?? 'usual';
/** The browsers and screens to test in. All four take twice as long as the usual two. */
export const SETUPS = (CHOICES[choice] ?? choice).split(',').map((setup) => setup.split(':'));

function findProgram(variable, names) {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (process.env[variable] ?? found) return process.env[variable] ?? found;
  throw new Error(`There is no ${names[0]} on PATH. Install it, or set ${variable} or SETUPS.`);
}

const LAUNCHERS = {
  chromium: (options) =>
    chromium.launch({
      ...options,
      executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser']),
      args: ['--disable-gpu', '--disable-quic'],
    }),
  // This channel drives an unpatched Firefox, over WebDriver BiDi.
  firefox: (options) =>
    firefox.launch({
      ...options,
      channel: 'moz-firefox',
      executablePath: findProgram('FIREFOX', ['firefox', 'firefox-esr']),
      firefoxUserPrefs: { 'dom.events.testing.asyncClipboard': true },
    }),
};

/** A headless Playwright browser. Playwright itself turns off its background networking. */
export const launchBrowser = (name = SETUPS[0][0], options = {}) => LAUNCHERS[name](options);

/** Turns on the style rules for a medium or a theme, which Firefox's driver cannot emulate. */
export const applyMedia = (page, word) =>
  page.evaluate((word) => {
    for (const { media } of [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]))
      if (media?.mediaText.includes(word)) media.mediaText = 'all';
  }, word);

/** A list that gathers the page's uncaught errors and breaches of its content security policy. */
export function watchFaults(page) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  return faults;
}

/** Fails if axe finds any fault in the page as it stands. */
export async function assertAccessible(page) {
  // Unlike a script element, evaluation by the debugger is allowed under the page's policy.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ['violations'] }),
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  assert.deepEqual(faults, []);
}
