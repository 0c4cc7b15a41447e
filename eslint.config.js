import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { files: ['assets/*.js'], languageOptions: { sourceType: 'script', globals: { ...globals.browser, ...globals.worker, wasm_bindgen: 'readonly' } } },
  { files: ['assets/offline/*.js'], languageOptions: { sourceType: 'script', globals: { ...globals.serviceworker, BUILD: 'readonly', FILES: 'readonly' } } },
  // page.clock is no way out: its timer ids overflow the wasm's 32 bits, so the page could not cancel a timer.
  { files: ['tests/**'], rules: { 'no-restricted-properties': ['error', { property: 'waitForTimeout', message: 'Wait for a condition.' }] } },
  // These run in Node.js, and hand functions to the page and its workers.
  { ignores: ['assets/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
