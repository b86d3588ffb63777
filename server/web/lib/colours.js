// The colour that a peg's name stands for, in the languages that the service reads.

/** @type {[string, string][]} Each colour, with the ways that its names start. The first match wins. */
const COLOURS = [
  ['#f6a5c8', 'pink ros roz роз 粉 🩷'],
  ['#23272a', 'black negr pret noir schwarz черн 黑 ⚫ ⬛ 🖤 ● ■'],
  ['#ffffff', 'white blanc branc weiss weiß бел 白 ⚪ ⬜ 🤍 ○ □'],
  ['#cf2f24', 'red roj vermelh rouge rot красн 红 紅 🔴 🟥 ❤'],
  ['#1f7a35', 'green verd vert grun gruen зелен 绿 綠 🟢 🟩 💚'],
  ['#f7d83c', 'yellow amar jaune gelb желт 黄 黃 🟡 🟨 💛'],
  ['#b3b8bb', 'grey gray gris cinz grau silver сер 灰 🩶'],
  ['#1f5fc9', 'blue azul bleu blau син 蓝 藍 🔵 🟦 💙'],
  ['#f7982f', 'orange naranja laranja оранж 橙 橘 🟠 🟧 🧡'],
  ['#7b3fb5', 'purp morad rox pourpre lila фиолет 紫 🟣 🟪 💜'],
  ['#c9a4f0', 'violet mauve сирен'],
  ['#7a4a26', 'brown marro cafe castanh brun braun коричн 棕 🟤 🟫 🤎'],
  ['#6fdbe6', 'cyan cian celeste turqu turkis голуб 🩵'],
  ['#b81f8f', 'magenta'],
  ['#0f766e', 'teal'],
  ['#d9ae2e', 'gold'],
  ['#22306e', 'navy indigo'],
  ['#a8e04a', 'lime'],
  ['#e8dcc0', 'beige'],
  ['#761c2b', 'maroon'],
];

/** @param {string} name */
export function pegColour(name) {
  const plain = name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  const [fill] =
    COLOURS.find(([, stems]) => stems.split(' ').some((s) => plain.startsWith(s))) ?? [];
  if (!fill) return undefined;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
  return { fill, ink: 0.3 * red + 0.6 * green + 0.1 * blue > 140 ? '#161b1a' : '#ffffff' };
}
