import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ['**/*.ts', '**/*.tsx'] })),
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['harness/**', 'studies/**'], languageOptions: { globals: globals.browser } },
  // The tests and benchmarks run in Node, and pass functions to the page.
  { files: ['tests/**', 'bench/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
