import { expect, nativeReport, test } from '../support/app.js';

const FOUR_PERCENT = '#/savings?start=1000000&saving=0&fee=0&currency=usd';
/** Four years in which the adjusted price gains 1% a month, and the plain one nothing. */
const PRICES = ['Date,Close,Adj Close']
  .concat(Array.from({ length: 49 }, (_, month) => `${2020 + Math.floor(month / 12)}-${(month % 12) + 1}-28,50,${100 * 1.01 ** month}`))
  .join('\n');
const TWO_YEARS = '#/savings?start=1000&monthly=0&saving=2&spending=0&stocks=1&fee=0';

test('the history comes only with its panel, which names the worst start and says how little it proves', async ({ app, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await app.open('#/invest?trials=100');
  expect(fetched.join()).not.toContain('savings-worker');

  await app.open(FOUR_PERCENT);
  await expect(app.verdict).toContainText('about $3,330 a month at first, in today’s money, your savings lasted 30 years in 97 of 100 periods of US history');
  await expect(page.locator('.verdicts')).toContainText('The US did unusually well');
  await expect(page.locator('.detail')).toContainText(/is 3\.78% a year.*Jan 1966/);
  await expect(app.button('only 5 separate spans')).toBeVisible();
  await page.getByRole('combobox', { name: 'Way of spending' }).selectOption('Fixed share 4%');
  await expect(app.verdict).toContainText(/in all periods of US history\. At worst, spending fell to \d\d%/);
  await app.type('age', '６５歳');
  await page.locator('.lead').getByText('Table', { exact: true }).click();
  await expect(page.locator('.lead tbody tr').last()).toContainText('95');
  const report = await app.report();
  expect(report).toEqual(nativeReport(report.link));
});

test('the saving that is named is enough from every start', async ({ app, page }) => {
  await app.open('#/savings?spending=0&show=need');
  await app.type('goal', '3000万');
  const [, enough] = (await page.locator('[data-section=need] .advice').textContent()).match(/and ([\d,]+) in every one/);
  await app.type('monthly', enough);
  const { min } = (await app.report()).at_retirement;
  expect(min).toBeGreaterThanOrEqual(3e7);
  expect(min).toBeLessThan(3.04e7);
});

test('a price file is used, corrected, kept, shared by its prices alone, and removed', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(TWO_YEARS);
  await app.upload(PRICES, '<i>fund.csv');
  await expect(app.verdict).toContainText('came to 1,270.');
  await expect(page.locator('.premise')).toContainText('<i>fund.csv');
  await expect(app.verdict).toContainText('with no allowance for inflation');
  await app.type('inflation', '2');
  await expect(app.verdict).toContainText(/came to 1,220\..*in today’s money/);
  await app.type('inflation', '0');
  await app.button('Copy link').click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/prices=2020-01:100,101,/);
  expect(shared).not.toContain('fund');

  await page.getByRole('combobox', { name: 'Prices in' }).selectOption('Close');
  await expect(app.verdict).toContainText('came to 1,000.');
  await app.upload('Name\nnobody', 'names.csv');
  await expect(app.alerts).toContainText('names.csv could not be read. No column holds dates');
  await page.reload();
  await expect(app.verdict).toContainText('came to 1,000.');

  await app.button('Remove from this device').click();
  await expect(page.locator('.premise')).toContainText('US stocks');
  await page.goto(shared);
  await expect(app.verdict).toContainText('came to 1,270.');
});

test('a price that halves and stays there gets a question, and the split is then taken out', async ({ app, page }) => {
  const rows = Array.from({ length: 49 }, (_, month) => `${2020 + Math.floor(month / 12)}-${(month % 12) + 1}-28,${1.01 ** month * (month < 24 ? 100 : 50)}`);
  await app.open(TWO_YEARS);
  await app.upload(['Date,Close', ...rows].join('\n'), 'fund.csv');
  await expect(app.alerts).toContainText('In Jan 2022 the price goes from 125.716 to 63.4867');
  await expect(app.verdict).toHaveCount(0);
  await app.button(/2 shares for 1.*\+12\.7% a year/).click();
  await expect(app.verdict).toContainText('came to 1,270.');
  await app.type('split', '1');
  await expect(page.locator('.receipt')).toContainText('−5.2% a year');
});

test('a file that was stored in format 1 opens, and is drawn in blocks for a longer plan', async ({ app, page }) => {
  await app.open(`${TWO_YEARS}&source=file`);
  await expect(app.verdict).toContainText('not on this device');
  await app.store('savings', { version: 1, name: 'old.csv', text: PRICES, choices: 'date=1&price=2' });
  await page.reload();
  await expect(app.verdict).toContainText('came to 1,000.');
  await app.type('saving', '10');
  await expect(page.locator('.verdicts')).toContainText('is shorter than the plan. So each of the 2,000 starts is drawn');
  await expect(page.locator('.verdicts')).toContainText('So short a history hides most of the risk.');
});

test('a plan with no money or too many years gets its message', async ({ app }) => {
  await app.open('#/savings');
  await app.type('saving', '0');
  await expect(app.alerts).toContainText('Nothing is ever paid in');
  await app.type('start', '1000');
  await expect(app.alerts).toHaveCount(0);
  await expect(app.verdict).not.toContainText('pay in');
  await app.open('#/savings?saving=500', 'error');
  await expect(app.alerts).toContainText('100');
});

test('sums that the visitor gave keep their cents', async ({ app, page }) => {
  await app.open('#/savings?start=1234.56&monthly=10&saving=1&spending=0&currency=usd&goal=2345.67&show=need');
  await expect(app.verdict).toContainText('The $1,354.56 that you pay in');
  await expect(page.locator('main')).toContainText('$2,345.67 when saving ends');
});

test('the mix and the fee come back with the US history, however the file is left', async ({ app, page }) => {
  await app.open('#/savings?stocks=0.6&fee=0.005');
  for (const leave of ['Use the US history', 'Remove from this device']) {
    await app.upload(PRICES, `${leave}.csv`);
    await expect(app.box('stocks')).toHaveValue('100%');
    await expect(app.box('fee')).toHaveValue('0%');
    await app.button(leave).first().click();
    await expect(page.locator('.premise')).toContainText('60% in US stocks');
    await expect(app.box('fee')).toHaveValue('0.5%');
  }
});

test('the rates that last are offered only where one rate suits every sum', async ({ app, page }) => {
  await app.open(`${FOUR_PERCENT}&show=rates`);
  await expect(page.getByRole('row', { name: /^75% stocks/ })).toContainText('3.78%');
  await app.type('tax', '20');
  await expect(page.locator('[data-section=rates]')).toHaveCount(0);
  expect((await app.report()).safe_rate).toBeNull();
});
