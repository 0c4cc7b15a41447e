import { App, expect, test } from '../support/app.js';

const LOG = `Date,Event,Stake,Odds,Result
2025-01-03,<b>Derby</b>,10,3.0,Won
2025-01-04,=Cup,20,2.0,Lost
2025-01-05,=Cup,30,2.0,Lost
2025-01-06,<b>Derby</b>,40,2.5,Won
2025-01-07,=Cup,50,2.5,Pending
`;

/** Bets of 10 at even money. */
const record = (wins, losses) => `Stake,Odds,Result\n${'10,2,Won\n'.repeat(wins)}${'10,2,Lost\n'.repeat(losses)}`;

/** The pinned cell and the present one. */
const compared = (page, name) => page.locator('.side-by-side tr').filter({ has: page.getByRole('rowheader', { name, exact: true }) }).locator('td');

test('each finding says what to do', async ({ app }) => {
  for (const [wins, losses, words] of [
    [130, 70, /^200 bets made 600, and luck alone does as well under 0.1% of the time\. .*the edge looks real.*as low as \+17%/],
    [70, 130, /^This looks like a losing game.*200 bets lost 600/],
    [55, 45, /^100 bets made 100, but luck alone does as well 1[89]% of the time\. Don’t raise your stakes yet: about 290 more/],
    [45, 55, /^100 bets lost 100, though luck alone does as badly .*Don’t count on an edge/],
    [50, 50, /^100 bets broke even.*would not tell/],
  ]) {
    await app.open(`#/results?rows=${[...Array(wins).fill('10:10:2'), ...Array(losses).fill('-10:10:2')]}`);
    await expect(app.verdict).toHaveText(words);
  }
});

test('last month’s log stands beside this month’s, by name, until its file is removed', async ({ app, page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#/results');
  await app.upload(record(70, 130), '<i>march.csv');
  const { link, ...march } = await app.report();
  expect(link).toContain('rows=');
  await app.button('Pin').click();
  await app.upload(record(650, 350), 'april.csv');
  await page.reload();
  await app.reaches('done');
  await expect(compared(page, 'Log')).toHaveText(['<i>march.csv', 'april.csv']);
  await expect(compared(page, 'Profit')).toHaveText(['−600', '+3,000']);
  await expect(page.locator('.side-by-side .advice')).toContainText('The present one has the better yield');
  expect((await app.report()).versus).toEqual(march);
  expect(page.url()).not.toContain('rows');

  await app.button('Copy link').click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).not.toMatch(/march|april|file/);
  const stranger = await browser.newPage();
  await stranger.goto(shared);
  await expect(compared(stranger, 'Log')).toHaveText(['200 bets, from a link', '1,000 bets, from a link']);
  await stranger.close();

  await page.locator('.kept').filter({ hasText: 'march.csv' }).getByRole('button', { name: 'Remove' }).click();
  await expect(page.locator('.side-by-side')).toHaveCount(0);
});

test('a long log is pinned as its summary, and stays out of an address that never named its file', async ({ app, page }) => {
  await app.open('#/results?source=file');
  await app.store('results', { version: 1, name: 'old.csv', text: record(510, 490), choices: '' });
  await page.reload();
  await app.reaches('done');
  await app.button('Pin').click();
  await expect(page).toHaveURL(/versus=kept-/);
  await page.getByRole('combobox', { name: 'Example' }).selectOption('Example: sports bets');
  await expect(compared(page, 'Log')).toHaveText(['old.csv', 'Example: sports bets']);
  await expect(compared(page, 'Profit').first()).toHaveText('+200');
  await expect(page.locator('.side-by-side .advice')).toHaveText('Neither log is surely the better.');
});

test('a file is read on first use, survives a reload and a bad file, and one button removes it', async ({ app, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await app.open('#/results');
  await expect(page.locator('.premise')).toContainText('A made-up example');
  expect(fetched.join()).not.toContain('file-worker');

  await app.upload(LOG);
  await expect(app.verdict).toContainText('4 bets made 30. That is too little to judge by');
  await expect(page.locator('.receipt')).toContainText(/Bets4Staked100Profit\+30Dates3 Jan 2025 to 6 Jan 2025Left out: 1 not settled \(50 staked\)/);
  await expect(page.locator('.cells').getByText('<b>Derby</b>').first()).toBeVisible();
  await expect(page).toHaveURL(/#\/results\?v=1&source=file&file=[0-9a-f.]+$/);

  await app.upload('Name,Town\nA,B\n', 'towns.csv');
  await expect(app.alerts).toContainText('towns.csv could not be read');
  await expect(app.verdict).toContainText('4 bets made 30');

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
  await expect(app.verdict).toContainText('2 bets lost 5');
  await page.getByLabel('What “Other” holds').selectOption({ label: 'Profit: add to the other' });
  await expect(app.verdict).toContainText('2 bets lost 2');
  await app.button('Undo').last().click();
  await expect(app.verdict).toContainText('2 bets lost 5');
  await page.getByLabel('What “Other” holds').selectOption({ label: 'Profit' });
  await expect(app.verdict).toContainText('2 bets made 3');
  await app.reaches('done');
  await page.reload();
  await expect(app.verdict).toContainText('2 bets made 3');
});

test('an open question has each answer’s total, hides every verdict, and lasts through a reload', async ({ app, page }) => {
  await app.open('#/results');
  await app.upload('Entry fee,Prize cash,Prize ticket\n1,3,0\n3,0,20\n5,0,0\n');
  await page.reload();
  await expect(app.alerts).toContainText('Which total is yours?');
  await expect(app.verdict).toHaveCount(0);
  await app.button(/Prize cash \+ Prize ticket.*3 bets, \+14 on 9 staked/).click();
  await expect(app.verdict).toContainText('3 bets made 14');
  await expect(app.alerts).toHaveCount(0);
});

test('a broker’s fills become trades, with what is still held left out', async ({ app, page }) => {
  await app.open('#/results');
  await app.upload('Symbol,Side,Quantity,Price\nA,Buy,10,10\nA,Sell,10,12\nB,Sell,2,50\nB,Buy,2,54\nC,Buy,3,100\n');
  await expect(app.alerts).toContainText('more than the file shows you held');
  await app.button(/Short sales.*2 bets, \+12 on 200 staked/).click();
  await expect(app.verdict).toContainText('2 bets made 12');
  await expect(page.locator('.receipt')).toContainText('1 still open (300 staked)');
});

test('words, rows and commission are put right on a phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open('#/results');
  await app.upload(LOG);
  const [receipt, verdict] = await Promise.all([page.locator('.receipt'), app.verdict].map((part) => part.boundingBox()));
  expect(receipt.y).toBeLessThan(verdict.y);
  await app.button('Not your total?').click();
  await page.getByLabel('Meaning of “Pending”').selectOption({ label: 'Lost' });
  await expect(app.verdict).toContainText('5 bets lost 20');
  await expect(page.getByText('5 bets, −20 on 150 staked')).toBeInViewport();
  await expect(app.button('Bring them back')).toHaveCount(0);
  await page.getByRole('listitem').filter({ hasText: 'Event' }).getByText('What its words mean').click();
  await page.getByLabel('Meaning of “=Cup”').selectOption({ label: 'Leave them out' });
  await expect(page.locator('.receipt')).toContainText('3 by your choice (100 staked, −100)');
  await app.type('exchange', '5%');
  await expect(app.verdict).toContainText('2 bets made 76');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await app.button('See the answer').click();
  await expect(app.verdict).toBeInViewport();
});

test('a second file leaves the first, and a slow file never overtakes a later one', async ({ app, page }) => {
  await page.addInitScript(() => {
    const read = Blob.prototype.arrayBuffer;
    const held = new Promise((release) => (window.releaseFile = release));
    const { slice } = Blob.prototype;
    Blob.prototype.slice = function (...range) {
      return Object.assign(slice.apply(this, range), { name: this.name });
    };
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
  await expect(app.verdict).toContainText('2 results lost 2');
  await page.reload();
  await page.locator('.kept').filter({ hasText: 'log.csv' }).getByRole('button', { name: 'Show it' }).click();
  await expect(app.verdict).toContainText('4 bets made 30');
});

test('two tabs keep their own files, and one that is removed stays removed', async ({ app, page, context }) => {
  await app.open('#/results');
  await app.upload(LOG);
  const other = new App(await context.newPage(), app.url);
  await other.open('#/results');
  await other.upload('Profit\n5\n-7\n', 'second.csv');
  await page.getByLabel('Meaning of “Pending”').selectOption({ label: 'Lost' });
  await expect(app.verdict).toContainText('5 bets lost 20');
  await other.page.reload();
  await expect(other.verdict).toContainText('2 results lost 2');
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

  await page.getByRole('link', { name: 'Compare ways of staking' }).click();
  await expect(page).toHaveURL(/log=kept-/);
  await app.reaches('done');
  expect((await app.report()).edge).toBeCloseTo(30 / 100, 4);
  await expect(app.alerts).toHaveCount(0);
});

test('a file that was stored in format 1 opens, and one in a later format is named', async ({ app, page }) => {
  await app.open('#/results?source=file');
  await app.store('results', { version: 1, name: 'old.csv', text: LOG, choices: '' });
  await page.reload();
  await expect(app.verdict).toContainText('4 bets made 30');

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
  await expect(app.verdict).toContainText('4 bets made 30');
});
