import { element } from './dom.js';
import { isAccepted } from './problem.js';
import { readSymbols } from './symbols.js';
import { counted } from './words.js';

/** @param {string} text */
function reading(text) {
  // The request that uses the field says what is wrong with it.
  if (!isAccepted(() => readSymbols(text))) return '';
  const symbols = [...new Set(readSymbols(text))].map((each) => (each === ' ' ? 'space' : each));
  return symbols.length > 0 ? `${counted(symbols.length, 'symbol')}: ${symbols.join(' ')}` : '';
}

/**
 * Shows under each field of symbols how it is read.
 * @param {HTMLElement} root
 */
export function echoSymbols(root) {
  for (const echo of root.querySelectorAll('.echo')) echo.remove();
  for (const input of root.querySelectorAll('input')) {
    if (!('symbols' in input.dataset) || input.closest('.field[hidden]')) continue;
    const echo = reading(input.value);
    input.ariaDescription = echo || null;
    const row = input.closest('.fields') ?? input.closest('.field');
    if (echo) row?.after(element('p', 'echo', echo));
  }
}
