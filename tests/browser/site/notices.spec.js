import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DIST } from '../../../scripts/site.js';
import { expect, test } from '../support/app.js';

test.skip(() => !readdirSync(DIST).some((name) => /^app-\w+-\w+\.wasm$/.test(name)), 'only the release build, which has chunks, has notices');

test('the notices credit the history and the shipped libraries, and are not stored with the site', async ({ page, site }) => {
  await page.goto(`${site.url}notices.html`);
  await expect(page.getByText('Robert J. Shiller')).toBeVisible();
  const crates = (await page.locator('h3').allTextContents()).flatMap((names) => names.split(', ')).map((name) => name.split(' ')[0]);
  expect(crates).toEqual(expect.arrayContaining(['leptos', 'calamine', 'wasm_split_helpers']));
  expect(crates.filter((name) => /^(edgewise|proptest|serde_derive)/.test(name))).toEqual([]);
  expect(readFileSync(path.join(DIST, 'service-worker.js'), 'utf8')).not.toContain('notices.html');
});
