import { expect, test } from '../support/app.js';

test('the investing race leads with its answer, and says that it is a model', async ({ app, page }) => {
  await app.open('#/invest');
  await expect(app.verdict).toContainText(/Over 10 years, Lump sum typically turns 12,000 into 16,\d{3}/);
  await expect(page.getByText('a model, not a forecast')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Lump sum/ })).toContainText(/19,785\s*exact/);
  await page.getByLabel('Example').selectOption('A flat and choppy market');
  await expect(page.getByText('The Kelly weight, which grows wealth fastest, is 50%')).toBeVisible();
  await expect(app.verdict).toContainText('Rebalanced 50% typically');
});

test('buying more often keeps the horizon, and extremes are refused', async ({ app }) => {
  await app.open('#/invest?trials=100');
  await app.type('per_year', '52');
  await expect(app.box('periods')).toHaveValue('520');
  await app.type('volatility', '900');
  await expect(app.alerts).toContainText('too extreme');
});

test('one trial shows its prices and the purchases of any strategy', async ({ app, page }) => {
  await app.open('#/invest?trials=100');
  await app.chooseView('View', 'One player');
  await page.getByLabel('Strategy whose purchases are shown').selectOption('Dollar-cost averaging');
  await page.getByRole('img', { name: /^Bought/ }).press('Home');
  await expect(page.locator('.readout')).toHaveText(/Period\s*0\s*Bought.*100$/);
});

test('rates are ordinary yearly ones, and a tie is called a tie', async ({ app, page }) => {
  await app.open('#/invest?volatility=0&periods=1&per_year=1&budget=10000&trials=2&s=lump&s=hold:0');
  await expect(app.box('drift')).toHaveValue('≈5.127%');
  await app.type('drift', '10');
  await expect(app.box('drift')).toHaveValue('10%');
  await expect(page.getByText('The median price grows by 10% a year')).toBeVisible();
  await expect(app.verdict).toContainText('Over 1 year, Lump sum typically turns 10,000 into 11,000.');
  await app.type('interest', '10%');
  await expect(app.verdict).toContainText('Lump sum and Buy and hold 0% tie');
});

test('the horizon survives a visit to one period a year', async ({ app }) => {
  await app.open('#/invest?trials=100&periods=18');
  await app.type('per_year', '1');
  await expect(app.box('periods')).toHaveValue('2');
  await app.type('per_year', '12');
  await expect(app.box('periods')).toHaveValue('18');
  await app.type('periods', '36');
  await app.type('per_year', '4');
  await expect(app.box('periods')).toHaveValue('12');
});
