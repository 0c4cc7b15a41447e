import { expect, nativeReport, test } from '../support/app.js';

test('the investing race leads with its answer, and says that it is a model', async ({ app, page }) => {
  await app.open('#/invest');
  await expect(app.verdict).toContainText(/^All at once typically ends highest, at 16,\d00, after a fall of \d\d%/);
  await expect(page.locator('.premise')).toContainText('12,000 for 10 years, in a model market');
  await expect(page.getByRole('row', { name: /^All at once/ })).toContainText(/19,785\s*exact/);
  await page.getByLabel('Example').selectOption('A flat and choppy market');
  await expect(page.getByText('Keeping 50% invested grows your money fastest')).toBeVisible();
  await expect(app.verdict).toContainText('Rebalanced 50% typically');
});

test('buying more often keeps the horizon, and extremes are refused', async ({ app }) => {
  await app.open('#/invest?trials=100&show=more');
  await app.type('years', '0.1');
  await expect(app.alerts).toContainText('a whole number of trades');
  await app.type('years', '10');
  await app.type('per_year', '52');
  await expect(app.box('periods')).toHaveValue('520');
  await app.type('volatility', '900');
  await expect(app.alerts).toContainText('too extreme');
});

test('one trial shows its prices and the purchases of any strategy', async ({ app, page }) => {
  await app.open('#/invest?trials=100');
  await app.chooseView('View', 'One player');
  await page.getByLabel('Strategy whose purchases are shown').selectOption('Equal amounts');
  await page.getByRole('img', { name: /^Bought/ }).press('Home');
  await expect(page.locator('.readout')).toHaveText(/Trade\s*0\s*Bought.*100$/);
});

test('rates are ordinary yearly ones, and a tie is called a tie', async ({ app }) => {
  await app.open('#/invest?volatility=0&periods=1&per_year=1&budget=10000&trials=2&s=lump&s=hold:0&show=more');
  await expect(app.box('drift')).toHaveValue('≈5.127%');
  await app.type('drift', '10');
  await expect(app.box('drift')).toHaveValue('10%');
  await expect(app.button('it typically grows by 10% a year')).toBeVisible();
  await expect(app.verdict).toContainText('All at once typically ends highest, at 11,000.');
  await app.type('interest', '10%');
  await expect(app.verdict).toContainText('no way of buying beats keeping the cash. All at once and Buy and hold 0% tie');
});

test('the horizon survives a visit to one period a year', async ({ app }) => {
  await app.open('#/invest?trials=100&periods=18&show=more');
  await app.type('per_year', '1');
  await expect(app.box('periods')).toHaveValue('2');
  await app.type('per_year', '12');
  await expect(app.box('periods')).toHaveValue('18');
  await app.type('periods', '36');
  await app.type('per_year', '4');
  await expect(app.box('periods')).toHaveValue('12');
});

test('a fall that nearly every trial shares has no more digits than any other', async ({ app, page }) => {
  await app.open('#/invest?trials=2000&drift=-2&volatility=0.01&s=hold:0.5');
  await expect(page.getByRole('row', { name: /^Buy and hold/ })).toContainText('50.0%');
});

test('a pinned market stays beside the present one, and in the export', async ({ app, page }) => {
  await app.open('#/invest?trials=2000&s=lump&s=dca');
  await app.button(/^Pin$/).click();
  await app.type('drift', '8');
  const pinned = page.locator('.side-by-side');
  await expect(pinned.getByRole('row', { name: /^Growth a year/ })).toHaveText(/≈5\.127%\s*8%/);
  await expect(pinned).toContainText('The present one typically multiplies the money more');
  const report = await app.report();
  expect(report).toEqual(nativeReport(report.link));
});
