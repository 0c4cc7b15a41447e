// One file takes all that a device holds to another.
import { readFile } from 'node:fs/promises';
import { App, expect, test } from '../support/app.js';

const FROZEN = await readFile(new URL('../../../crates/headless/src/backup/format-1.edgewise', import.meta.url));
const LOG = 'Stake,Odds,Profit\n10,3,20\n20,2,-20\n30,2,-30\n40,2.5,60';
const PRACTICE = '?v=1&play=7/9';

const menu = (app) => app.page.locator('.saved');

/** Local storage, but for the key that only tells other tabs of a change. */
const stored = (app) => app.page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key !== 'edgewise.files')));

async function restore(app, buffer) {
  if (await menu(app).isHidden()) await app.button('Saved').click();
  await menu(app).locator('input[type=file]').setInputFiles({ name: 'backup.edgewise', mimeType: 'application/octet-stream', buffer });
}

test('a backup restores scenarios, a file, its race, practice, the language and the theme in another browser', async ({ app, page, browser }) => {
  await app.open('#/results');
  await app.upload(LOG, 'season.csv');
  await expect(page).toHaveURL(/file=/);
  const [address, verdict] = [page.url(), await app.verdict.textContent()];
  await page.getByRole('link', { name: 'Compare ways of staking' }).click();
  await app.reaches('done');
  const raced = await app.report();
  await page.evaluate((record) => localStorage.setItem('edgewise.practice', record), PRACTICE);
  await app.button('Dark theme').click();
  await app.button('Saved').click();
  await page.getByLabel('A name for these settings').fill('My season');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await app.switchLanguage();
  await page.getByRole('button', { name: '保存', exact: true }).click();
  const download = page.waitForEvent('download');
  await app.button('すべてバックアップ').click();
  const backup = await readFile(await (await download).path());

  const other = new App(await browser.newPage(), app.url);
  await other.open('#/sizing');
  await restore(other, backup);
  await expect(menu(other)).toContainText('ファイル 1 件を追加しました');
  await expect(other.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await stored(other)).toEqual(await stored(app));
  await other.button(/^My season/).click();
  await other.reaches('done');
  expect(await other.report()).toEqual(raced);
  await other.switchLanguage();
  await other.page.goto(address);
  await expect(other.verdict).toHaveText(verdict);
  await expect(other.page.locator('main')).toContainText('season.csv');
  await other.page.close();
});

test('a backup of format 1 adds to what is here, and adds nothing twice', async ({ app, page }) => {
  await app.open('#/race?trials=100&exact=0');
  await app.type('win', '61');
  await page.evaluate((record) => Object.assign(localStorage, { 'edgewise.practice': record, 'edgewise.theme': 'light' }), PRACTICE);
  const before = await stored(app);
  await restore(app, FROZEN);
  await expect(menu(app)).toContainText(/Scenarios added: 1. Files added: 1. You already have a practice record/);
  await restore(app, FROZEN);
  await expect(menu(app)).toContainText('Scenarios added: 0. Files added: 0.');
  expect(await stored(app)).toMatchObject(before);

  await app.button(/^Next week/).click();
  await expect(app.box('win')).toHaveValue('57%');
  await expect(page.locator('input[type=file]')).toHaveCount(0);
  await app.goTo('practice');
  await app.button('Bring it back').click();
  await expect(app.verdict).toContainText(/\b10\D+13\b/);
});

test('a damaged backup, a newer one and another file are each explained, and change nothing', async ({ app }) => {
  await app.open('#/sizing');
  await app.type('pot', '77');
  const before = await stored(app);
  for (const [bytes, cause] of [
    [FROZEN.subarray(0, -9), /damaged.*Nothing was changed/],
    [Buffer.from('Edgewise backup 2\n'), /A newer Edgewise.*Nothing was changed/],
    [Buffer.from(LOG), /not a backup.*Nothing was changed/],
  ]) {
    await restore(app, bytes);
    await expect(menu(app)).toContainText(cause);
  }
  expect(await stored(app)).toEqual(before);
  await restore(app, FROZEN);
  await expect(menu(app)).toContainText('Files added: 1');
});

test('a browser that will not keep a backup says so', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
  await app.open('#/sizing');
  await restore(app, FROZEN);
  await expect(menu(app)).toContainText('would not keep all of the backup');
  await app.button('Back up everything').click();
  await expect(menu(app)).toContainText('without your files');
});

test('more recent scenarios than the limit, as after restoring, go one at a time', async ({ app, page }) => {
  await app.open('#/sizing');
  await page.evaluate(() => {
    for (let pot = 1; pot <= 50; pot++) localStorage.setItem(`edgewise.kept.sizing.${pot}`, `?v=1&at=${pot}&link=${encodeURIComponent(`#/sizing?pot=${pot}`)}`);
  });
  await app.type('pot', '77');
  await app.button('Saved').click();
  await expect(menu(app).locator('.open')).toHaveCount(50);
});
