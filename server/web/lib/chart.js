// A bar chart in SVG. Widths are percentages, so its text keeps its size on any screen.

/** @typedef {{size: number, value: string, look?: string}} Bar */
/** @typedef {{label: string, bars: Bar[]}} Group Bars that stand side by side. */

const HEIGHT = 190;
const BASELINE = 166;
const TALLEST = 144;
const MOST_LABELS = 10;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Labels every group of a few; of many, the first and the last.
 * @param {Group[]} groups
 * @param {string} description The chart in words.
 */
export function barChart(groups, description) {
  const chart = shape('svg', {
    class: 'chart',
    width: '100%',
    height: HEIGHT,
    role: 'img',
    'aria-label': description,
  });
  const largest = Math.max(...groups.flatMap(({ bars }) => bars.map((bar) => bar.size)));
  const slot = 100 / groups.length;
  const areFew = groups.length <= MOST_LABELS;
  groups.forEach(({ label, bars }, index) => {
    const middle = { x: `${(index + 0.5) * slot}%`, 'text-anchor': 'middle' };
    const width = (slot * 0.76) / bars.length;
    bars.forEach(({ size, value, look = '' }, place) => {
      const height = size > 0 ? Math.max(2, (size / largest) * TALLEST) : 0;
      const x = (index + 0.12) * slot + place * width;
      const box = { x: `${x}%`, y: BASELINE - height, width: `${width}%`, height, class: look };
      chart.append(shape('rect', box, shape('title', {}, `${label}: ${value}`)));
      if (areFew && bars.length === 1)
        chart.append(shape('text', { ...middle, y: box.y - 6, class: 'value' }, value));
    });
    if (areFew) chart.append(shape('text', { ...middle, y: HEIGHT - 6 }, label));
  });
  if (!areFew) {
    chart.append(shape('text', { x: 0, y: HEIGHT - 6 }, groups[0].label));
    chart.append(
      shape(
        'text',
        { x: '100%', y: HEIGHT - 6, 'text-anchor': 'end' },
        groups[groups.length - 1].label,
      ),
    );
  }
  chart.append(shape('line', { x1: 0, x2: '100%', y1: BASELINE, y2: BASELINE }));
  return chart;
}
