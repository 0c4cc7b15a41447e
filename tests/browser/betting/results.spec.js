import { App, expect, test } from '../support/app.js';

const LOG = `Date,Event,Stake,Odds,Result
2025-01-03,<b>Derby</b>,10,3.0,Won
2025-01-04,=Cup,20,2.0,Lost
2025-01-05,=Cup,30,2.0,Lost
2025-01-06,<b>Derby</b>,40,2.5,Won
2025-01-07,=Cup,50,2.5,Pending
`;

test('a file is read on first use, survives a reload and a bad file, and one button removes it', async ({ app, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await app.open('#/results');
  await expect(page.locator('.premise')).toContainText('A made-up example');
  expect(fetched.join()).not.toContain('file-worker');

  await app.upload(LOG);
  await expect(app.verdict).toContainText('4 bets made +30 on 100 staked');
  await expect(page.locator('.receipt')).toContainText(/Bets4Dates3 Jan 2025 to 6 Jan 2025Staked100Profit\+30Left out: 1 not settled \(50 staked\)/);
  await expect(page.locator('.cells').getByText('<b>Derby</b>').first()).toBeVisible();
  await expect(page).toHaveURL(/#\/results\?v=1&source=file&file=[0-9a-f.]+$/);

  await app.upload('Name,Town\nA,B\n', 'towns.csv');
  await expect(app.alerts).toContainText('towns.csv could not be read');
  await expect(app.verdict).toContainText('4 bets made +30');

  await page.reload();
  await app.reaches('done');
  expect(await app.report()).toMatchObject({ bets: 4, left_out: 1, profit: 30, worst_fall: 50 });
  await page.getByText('Rows that were not used', { exact: true }).click();
  await expect(page.getByRole('row', { name: /2025-01-07/ }).last()).toContainText('6');

  await app.button('Remove from this device').click();
  await app.reaches('done');
  await expect(page.locator('.premise')).toContainText('A made-up example');
  await app.open('#/results?source=file');
  await page.reload();
  await expect(app.verdict).toContainText('not on this device');
});

test('a correction takes effect, is kept with the file, and can be undone', async ({ app, page }) => {
  await app.open('#/results');
  await page.getByLabel('Or paste rows').fill('Stake\tProfit\tOther\n10\t5\t1\n10\t-10\t2\n');
  await page.getByLabel('Or paste rows').blur();
  await expect(app.verdict).toContainText('2 bets made −5');
  await page.getByLabel('What “Other” holds').selectOption({ label: 'Profit: add to the other' });
  await expect(app.verdict).toContainText('2 bets made −2');
  await app.button('Undo').last().click();
  await expect(app.verdict).toContainText('2 bets made −5');
  await page.getByLabel('What “Other” holds').selectOption({ label: 'Profit' });
  await expect(app.verdict).toContainText('2 bets made +3');
  await app.reaches('done');
  await page.reload();
  await expect(app.verdict).toContainText('2 bets made +3');
});

test('an open question has each answer’s total, hides every verdict, and lasts through a reload', async ({ app, page }) => {
  await app.open('#/results');
  await app.upload('Entry fee,Prize cash,Prize ticket\n1,3,0\n3,0,20\n5,0,0\n');
  await page.reload();
  await expect(app.alerts).toContainText('Which total is yours?');
  await expect(app.verdict).toHaveCount(0);
  await app.button(/Prize cash \+ Prize ticket.*3 bets, \+14 on 9 staked/).click();
  await expect(app.verdict).toContainText('3 bets made +14');
  await expect(app.alerts).toHaveCount(0);
});

test('words, rows and commission are put right on a phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open('#/results');
  await app.upload(LOG);
  await page.getByLabel('Meaning of “Pending”').selectOption({ label: 'Lost' });
  await expect(app.verdict).toContainText('5 bets made −20');
  await page.getByRole('listitem').filter({ hasText: 'Event' }).getByText('What its words mean').click();
  await page.getByLabel('Meaning of “=Cup”').selectOption({ label: 'Leave them out' });
  await expect(page.locator('.receipt')).toContainText('3 by your choice (100 staked, −100)');
  await app.type('exchange', '5%');
  await expect(app.verdict).toContainText('2 bets made +76');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a second file leaves the first, and a slow file never overtakes a later one', async ({ app, page }) => {
  await page.addInitScript(() => {
    const read = Blob.prototype.arrayBuffer;
    const held = new Promise((release) => (window.releaseFile = release));
    Blob.prototype.arrayBuffer = function () {
      return this.name === 'slow.csv' ? (window.slowFile = held.then(() => read.call(this))) : read.call(this);
    };
  });
  await app.open('#/results');
  await app.upload(LOG);
  await page.locator('input[type=file]').setInputFiles({ name: 'slow.csv', mimeType: 'text/csv', buffer: Buffer.from('Profit\n9\n-1') });
  await app.upload('Profit\n5\n-7\n', 'second.csv');
  await page.evaluate(async () => {
    window.releaseFile();
    await window.slowFile;
  });
  await app.reaches('done');
  await expect(app.verdict).toContainText('2 results add up to −2');
  await page.reload();
  await page.locator('.kept').filter({ hasText: 'log.csv' }).getByRole('button', { name: 'Show it' }).click();
  await expect(app.verdict).toContainText('4 bets made +30');
});

test('two tabs keep their own files, and one that is removed stays removed', async ({ app, page, context }) => {
  await app.open('#/results');
  await app.upload(LOG);
  const other = new App(await context.newPage(), app.url);
  await other.open('#/results');
  await other.upload('Profit\n5\n-7\n', 'second.csv');
  await page.getByLabel('Meaning of “Pending”').selectOption({ label: 'Lost' });
  await expect(app.verdict).toContainText('5 bets made −20');
  await other.page.reload();
  await expect(other.verdict).toContainText('2 results add up to −2');
  await other.page.locator('.kept').filter({ hasText: 'log.csv' }).getByRole('button', { name: 'Remove' }).click();
  await expect(app.verdict).toContainText('not on this device');
});

test('a dropped file is shared as numbers only, and can be raced', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#/results');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'log.csv'));
    return data;
  }, LOG);
  await page.dispatchEvent('.verdict', 'drop', { dataTransfer });
  await expect(page.getByText('shares each bet’s profit, stake and odds')).toBeVisible();
  await app.button('Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${app.url}#/results?v=1&rows=20:10:3,-20:20:2,-30:30:2,60:40:2.5`);

  await page.getByRole('link', { name: 'Race it' }).click();
  await expect(page).toHaveURL(/log=kept-/);
  await app.reaches('done');
  expect((await app.report()).edge).toBeCloseTo(30 / 100, 4);
  await expect(app.alerts).toHaveCount(0);
});

test('a file that was stored in format 1 opens, and one in a later format is named', async ({ app, page }) => {
  await app.open('#/results?source=file');
  await app.store('results', { version: 1, name: 'old.csv', text: LOG, choices: '' });
  await page.reload();
  await expect(app.verdict).toContainText('4 bets made +30');

  await app.store('results', { version: 2, text: '' });
  await page.reload();
  await expect(page.getByText('a newer version of Edgewise')).toBeVisible();
});

test('with storage blocked, a file still lasts for the visit', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await app.open('#/results');
  await app.upload(LOG);
  await expect(page.getByText('will be gone after a reload')).toBeVisible();
  await app.goTo('race');
  await app.goTo('results');
  await expect(app.verdict).toContainText('4 bets made +30');
});
