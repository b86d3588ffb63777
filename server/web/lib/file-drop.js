// Files that are chosen or dropped, and their text.

import { Problem } from './problem.js';

const LARGEST_FILE_MIB = 16;

/**
 * @param {HTMLElement} zone
 * @param {HTMLInputElement} picker
 * @param {(file: File) => void} take
 */
export function onFile(zone, picker, take) {
  picker.addEventListener('change', () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = '';
  });
  zone.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    zone.classList.add('dropping');
  });
  zone.addEventListener('dragleave', () => zone.classList.remove('dropping'));
  zone.addEventListener('drop', (event) => {
    zone.classList.remove('dropping');
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}

/**
 * Reads UTF-8, or UTF-16 with a byte-order mark as PowerShell writes it.
 * @param {File} file
 * @param {string} pointer Of the field to blame.
 */
export async function readText(file, pointer) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20)
    throw new Problem({
      pointer,
      detail: `${file.name} is over ${LARGEST_FILE_MIB} MiB, too large for this page. The command “pinsmith” takes any size.`,
    });
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding =
      { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Problem({
      pointer,
      detail: `${file.name} could not be read as text. Save it as UTF-8.`,
    });
  }
}
