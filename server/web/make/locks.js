// What a lock's dials may show. Each kind only fills in a field, which can then be edited.

/** @type {Record<string, string>} */
const COLOURS = {
  en: 'red, green, blue, yellow, orange, purple',
  es: 'rojo, verde, azul, amarillo, naranja, morado',
  pt: 'vermelho, verde, azul, amarelo, laranja, roxo',
  fr: 'rouge, vert, bleu, jaune, orange, violet',
  de: 'rot, grün, blau, gelb, orange, lila',
  ru: 'красный, зелёный, синий, жёлтый, оранжевый, фиолетовый',
  zh: '红, 绿, 蓝, 黄, 橙, 紫',
};
const WORDS = `bake bear boat bone cake cart coat corn dart dear fire fish goat gold hand hare
lake lamp lion mare moon nest rain road rope sand seat ship star tale tent wolf`;

/**
 * The settings for a kind of lock.
 * @param {string} dials
 * @param {string} language
 */
export const lockSettings = (dials, language) => ({
  legend: { colours: COLOURS[language], arrows: '↑, ↓, ←, →' }[dials] ?? '',
  words: dials === 'words' ? WORDS : '',
  alphabet: '',
  secret: '',
  ...(dials === 'words' && { length: '4' }),
});
