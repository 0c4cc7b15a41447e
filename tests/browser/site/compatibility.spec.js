// What the built site asks of a browser, against what the oldest supported ones have.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '../support/app.js';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { chrome: 109, firefox: 115, safari: 16.4 };
/** What a browser may lack, and what happens then. */
const OPTIONAL = {
  ':has': 'less stays pinned on a phone, and more is printed',
  'color-mix()': 'colours are plain, by an @supports rule',
  'field-sizing': 'boxes have a fixed width',
  'word-break: auto-phrase': 'only short Japanese texts are kept whole, by an @supports rule',
  'print-color-adjust: exact': 'nothing: MDN omits the prefixed form of this value',
  'accent-color': 'the progress bar has the system’s colour',
  'break-after: avoid': 'a heading may end a printed page',
};

/** Whether the oldest browsers have a feature, perhaps under a prefix, which the build adds. Unlisted features are old. */
function isOldEnough(feature) {
  if (!feature?.__compat) return true;
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added: since, flags }) => since && !flags && parseFloat(since.replace('≤', '')) <= oldest),
  );
}

function functionNamed(name, types = css.types) {
  if (types[name]) return types[name];
  const groups = Object.entries(types).filter(([key]) => key !== '__compat');
  return groups.map(([, group]) => functionNamed(name, group)).find(Boolean);
}

/** The features of a style sheet that some supported browser lacks. */
function tooNew(sheet) {
  const used = new Map();
  for (const [, name] of sheet.matchAll(/@([a-z-]+)/g)) used.set(`@${name}`, css['at-rules'][name]);
  for (const [, selector] of sheet.matchAll(/(?<=^|[{};])([^{};@]+)\{/g)) {
    for (const [, name] of selector.matchAll(/:([a-z][a-z-]*)/g)) used.set(`:${name}`, css.selectors[name]);
  }
  for (const [, name, value] of sheet.matchAll(/(?<=[{;])\s*([a-z-][\w-]*)\s*:([^{};]+)(?=[;}])/g)) {
    used.set(name, css.properties[name]);
    for (const [word] of value.replace(/--[\w-]+/g, '').matchAll(/[a-z][a-z-]*/g)) used.set(`${name}: ${word}`, css.properties[name]?.[word]);
    for (const [, call] of value.matchAll(/([a-z][a-z-]*)\(/g)) used.set(`${call}()`, functionNamed(call));
  }
  const names = [...used.keys()].filter((name) => !isOldEnough(used.get(name)));

  // A block that opens inside a rule, and not just inside a condition, is nested.
  const blocks = [];
  for (const [, prelude, brace] of sheet.matchAll(/([^{};]*)([{}])/g)) {
    if (brace === '}') {
      blocks.pop();
      continue;
    }
    if (blocks.some((outer) => !outer.startsWith('@'))) names.push(`nested ${prelude.trim()}`);
    blocks.push(prelude.trim());
  }
  return names;
}

const isOptional = (name) => name in OPTIONAL || name.split(': ')[0] in OPTIONAL;

test('the style sheet needs nothing that the oldest browsers lack', async ({ app, page }) => {
  await app.open('#/sizing');
  const sheet = (await page.locator('style').allTextContents()).join('');
  expect(sheet).toContain('.picture canvas');
  expect(tooNew(sheet).filter((name) => !isOptional(name))).toEqual([]);
});

test('CSS that is too new is found', () => {
  const sheet = '.a{color:red;b{top:0}}@scope (.a){p:popover-open{color:light-dark(red,blue);text-wrap:balance}}@media print{p{top:0}}';
  expect(tooNew(sheet)).toEqual(expect.arrayContaining(['nested b', '@scope', ':popover-open', 'light-dark()', 'text-wrap']));
  expect(tooNew('@media print{p:hover{top:calc(1px + 2%)}}')).toEqual([]);
});

test('the probe uses every feature that the wasm may use', async ({ app, page }, info) => {
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    WebAssembly.validate = (bytes) => {
      window.probe = [...bytes];
      return validate(bytes);
    };
  });
  await app.open('#/sizing');
  const probe = info.outputPath('probe.wasm');
  writeFileSync(probe, Uint8Array.from(await page.evaluate('probe')));

  const features = [...new Set(readFileSync('index.html', 'utf8').match(/--enable-[a-z-]+/g))];
  const isValidWith = (flags) => spawnSync('wasm-opt', [probe, '--mvp-features', ...flags]).status === 0;
  expect(features).toContain('--enable-simd');
  expect(isValidWith(features)).toBe(true);
  expect(features.filter((feature) => isValidWith(features.filter((other) => other !== feature)))).toEqual([]);
});
