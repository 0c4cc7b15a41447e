import { expect, test } from '../support/app.js';

test('a log is raced with its doubt, and has two ways out', async ({ app, page }) => {
  await app.open('#/race?log=50:1,5:2,44:-1,1:-3&rounds=200&trials=500&s=flat:100&show=need');
  await expect(page.locator('.premise')).toContainText('your log of 100 results, mean +13% a unit');
  await expect(app.verdict).toContainText('chance that you have no edge');
  await expect(page.locator('.verdicts')).toContainText(/own true edge.*300% of the stake/);
  await expect(page.getByText('These are all estimates')).toBeVisible();
  await expect(page.getByRole('group', { name: 'What the doubt does' })).toContainText('100 each time');
  await expect(page.locator('[data-section=need] .advice')).toContainText('your log hides no edge');
  await expect(page.getByRole('link', { name: 'Go to My results' })).toHaveAttribute('href', /^#\/results/);

  await app.button('Use an ordinary bet').click();
  await expect(app.box('win')).toBeVisible();
  await expect(page.getByText('took the place of your log')).toBeVisible();
});

test('my results lead to a race on them, and back', async ({ app, page }) => {
  await app.open('#/results');
  await page.locator('.ways a').first().click();
  await expect(page.locator('.premise')).toContainText('drawn from your log of');
  await expect(app.alerts).toHaveCount(0);
  await page.getByRole('link', { name: 'Go to My results' }).click();
  await expect(page).toHaveURL(/#\/results/);
});

test('nobody is called ruined who could not bet, and pushes are not dropped in silence', async ({ app, page }) => {
  await app.open('#/race?record=55-45-3&bankroll=100&min=500&rounds=10&trials=100&s=flat:10&show=bet');
  await expect(page.getByRole('group', { name: 'How play ends' })).not.toContainText('100%');
  await expect(page.locator('.standings tbody tr').first().locator('td, th').nth(4)).toHaveText('–');
  await expect(page.getByText('its pushes, is left out')).toBeVisible();
  await app.type('record', '60-40');
  await expect(page.getByText('its pushes, is left out')).toHaveCount(0);
  await app.type('record', '60-41-2');
  await expect(page.getByText('its pushes, is left out')).toBeVisible();
});
