/**
 * @typedef {object} Game
 * @property {{length: number, alphabet: string, distinct: boolean}} codes As the API takes them.
 * @property {string} example A guess that is legal.
 * @property {string} look The class of its tiles.
 * @property {string} rules
 */

/** @type {Record<string, Game>} */
export const GAMES = {
  mastermind: {
    codes: { length: 4, alphabet: '123456', distinct: false },
    example: '1122',
    look: 'coloured',
    rules: '4 digits from 1 to 6, which may repeat',
  },
  bulls: {
    codes: { length: 4, alphabet: '0123456789', distinct: true },
    example: '0123',
    look: '',
    rules: '4 different digits',
  },
  super: {
    codes: { length: 5, alphabet: '12345678', distinct: false },
    example: '11234',
    look: 'coloured',
    rules: '5 digits from 1 to 8, which may repeat',
  },
};

/** @type {Record<string, string>} Their names, by the API's. */
export const STRATEGIES = {
  minimax: 'Best worst case',
  expected_size: 'Fewest left',
  entropy: 'Most information',
  most_parts: 'Most groups',
  optimal: 'Optimal',
};
