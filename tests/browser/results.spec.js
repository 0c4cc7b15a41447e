import { expect, test } from './app.js';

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
  await expect(page.locator('.premise')).toContainText('log.csv: 4 used, and 1 left out');
  await expect(page.locator('.cells').getByText('<b>Derby</b>').first()).toBeVisible();
  await expect(page).toHaveURL(/#\/results\?v=1&source=file$/);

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

test('a correction takes effect, and is kept with the file', async ({ app, page }) => {
  await app.open('#/results');
  await page.getByLabel('Or paste rows').fill('Stake\tProfit\tOther\n10\t5\t1\n10\t-10\t2\n');
  await page.getByLabel('Or paste rows').blur();
  await expect(app.verdict).toContainText('2 bets made −5');
  await page.getByRole('row', { name: /^Other/ }).getByRole('combobox').selectOption({ label: 'Profit' });
  await expect(app.verdict).toContainText('2 bets made +3');
  await app.reaches('done');
  await page.reload();
  await expect(app.verdict).toContainText('2 bets made +3');
});

test('dates that could be either way round get a question', async ({ app, page }) => {
  await app.open('#/results');
  await app.upload('Date,Profit\n1/2/2025,5\n3/4/2025,-2\n5/6/2025,1\n');
  await expect(app.alerts).toContainText('1/2/2025');
  await page.locator('.settings select').first().selectOption({ index: 1 });
  await expect(app.verdict).toContainText('3 results add up to +4');
  await expect(app.alerts).toHaveCount(0);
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
  await expect(page).toHaveURL(/log=2:-1,1:1.5,1:2/);
  await app.reaches('done');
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
