const PADLOCK = `682 - one number is correct and well placed
614 - one number is correct but wrongly placed
206 - two numbers are correct but wrongly placed
738 - nothing is correct
780 - one number is correct but wrongly placed`;

/** @type {Record<string, string>} */
export const EXAMPLES = {
  Padlock: PADLOCK,

  'Pierre’s PIN': '5726\n7358\n1191\n7628\n4882\n9307',

  Mastermind: `Colours: red, green, blue, yellow, orange, purple
blue blue green green: 1 black, 0 white
blue orange purple purple: 0 black, 1 white
orange yellow green red: 1 black, 2 white`,

  Riddle: `The code has 4 digits.
The sum of the digits is 17.
The second and fourth digits add up to 2.
The third digit is 1 more than the first.
The third digit is four times the last.`,

  'A wrong clue': PADLOCK.replace('780 - one number is', '780 - two numbers are'),
};
