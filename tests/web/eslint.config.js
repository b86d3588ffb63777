// Paths are from the project's root, where `make test-web` runs ESLint.
import js from '@eslint/js';
import globals from 'globals';

const asText = { message: 'Use textContent or append, so that text stays text.' };

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['server/web/**', 'server/wasm/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML', ...asText },
        { property: 'outerHTML', ...asText },
        { property: 'insertAdjacentHTML', ...asText },
      ],
    },
  },
  {
    // Tests run in Node, and pass functions to the browser.
    ignores: ['server/web/**', 'server/wasm/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
