import { expect, test } from './app.js';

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
  await app.choose('View', 'One trial');
  await page.getByLabel('Strategy whose purchases are shown').selectOption('Dollar-cost averaging');
  await page.getByRole('img', { name: /^Bought/ }).press('Home');
  await expect(page.locator('.readout')).toHaveText(/Period\s*0\s*Bought.*100$/);
});
