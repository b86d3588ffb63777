// A text field takes seconds to lay out a few megabytes, so it shows a large pile a part at a time.

export const LONGEST_WHOLE = 200_000;
const PART_SIZE = 20_000;

/**
 * The lines to show, from `first` or else the last there is, with what stands around them.
 * @param {string} text
 * @param {number} first
 */
export function partOf(text, first) {
  if (text.length <= LONGEST_WHOLE) return { before: '', shown: text, after: '', first: 1 };
  const whole = text.replace(/\r\n?/g, '\n');
  const earlier = whole.trimEnd().split('\n', Math.max(first, 1)).slice(0, -1);
  const before = earlier.map((line) => `${line}\n`).join('');
  const end = whole.indexOf('\n', before.length + PART_SIZE);
  const shown = whole.slice(before.length, end < 0 ? undefined : end);
  return {
    before,
    shown,
    after: whole.slice(before.length + shown.length),
    first: earlier.length + 1,
  };
}
