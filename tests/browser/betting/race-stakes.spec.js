import { expect, test } from '../support/app.js';

const stakes = (page) => page.getByRole('group', { name: 'Bet by bet' }).locator('td:nth-child(2)');

test('the ledger explains a carried shortfall, and the textbook rule is on offer', async ({ app, page }) => {
  await app.open('#/race?trials=100&exact=0&bankroll=1000&max=500&s=martingale:5&results=LLLLLLLWW&show=ledger');
  await expect(stakes(page).nth(7)).toHaveText('365 of 500');
  await expect(stakes(page).nth(8)).toHaveText('140 with 135 carried');
  await expect(page.getByText('carries the shortfall into its next stake')).toBeVisible();
  await page.locator('summary', { hasText: 'Change the rule' }).click();
  await app.choose('After a win', 'Textbook');
  await expect(stakes(page).nth(8)).toHaveText('5');
  await app.type('factor', '1.5');
  await expect(stakes(page).nth(2)).toHaveText('10');
  expect((await app.report()).strategies[0].strategy).toBe('martingale:5:1.5:textbook');
});

test('stopping short is an ending of its own, and unplayed results are named', async ({ app, page }) => {
  await app.open('#/race?win=0.5&rounds=4&trials=100&bankroll=100&s=martingale:10&results=LLLWW&show=limits,ledger');
  await app.choose('Short of the stake', 'Stop');
  await expect(page.getByRole('group', { name: 'How play ends' })).toContainText(/short of the stake.*0%\s*exact\s*12.5%\s*exact/);
  await expect(page.getByText('Play ended after round 3. The bankroll cannot cover the next stake. Your last 2 results')).toBeVisible();
});

test('strategies that differ have different names', async ({ app, page }) => {
  const list = ['paroli:5', 'paroli:5:2', 'labouchere:5:1-1', 'martingale:5:3:textbook', 'steps:5:1-1-2,2-1-1', 'steps:5:1-2-1,2-1-1'];
  await app.open(`#/race?trials=100&rounds=10&exact=0&show=ledger&s=${list.join('&s=')}`);
  await expect(page.getByLabel('Strategy in the ledger').locator('option')).toHaveText([
    'Paroli 5', 'Paroli 5 (2 wins)', 'Labouchere 5 (1-1)', 'Martingale 5 (×3, textbook)', 'Your own steps 5 (1-2) #1', 'Your own steps 5 (1-2) #2',
  ]);
});

test('the ledger keeps its strategy and its place through other edits', async ({ app, page }) => {
  await app.open('#/race?trials=500&rounds=250&exact=0&s=flat:1&s=flat:2&s=flat:3&focus=2&from=5000&show=luck,ledger');
  await app.button('Earlier').click();
  await expect(app.box('from')).toHaveValue('150');
  await app.button('Remove 1 each time').click();
  await app.reaches('done');
  await expect(stakes(page).first()).toHaveText('2');
  await app.button('Best trial').click();
  await app.type('trials', '2');
  await expect(app.alerts).toHaveCount(0);
  expect(await app.report()).toMatchObject({ trials: 2, trial: { trial: 2 } });
});

test('new odds keep a record, and any other edit of its table says what it dropped', async ({ app, page }) => {
  await app.open('#/race?record=55-45&trials=100&rounds=10&exact=0&show=bet');
  await page.getByLabel('Net per unit staked 1').fill('0.9');
  await page.keyboard.press('Enter');
  await app.reaches('done');
  expect((await app.report()).link).toContain('record=55-45&pays=0.9');
  await page.getByLabel('Net per unit staked 2').fill('-0.5');
  await page.keyboard.press('Enter');
  await expect(page.getByText('took the place of your win-loss record')).toBeVisible();
});

test('exact sums of money show both digits of their cents, or neither', async ({ app, page }) => {
  const row = page.getByRole('row', { name: /\$2\.50 each time/ }).first();
  // One bet at 60% gains a fifth of the stake on average, and the median player wins it.
  const oneBet = '#/race?win=0.6&pays=1&rounds=1&trials=100&s=flat:2.5&chip=0.1&currency=usd';
  await app.open(`${oneBet}&bankroll=200`);
  await expect(row).toContainText('$202.50');
  await expect(row).toContainText('$200.50');
  await app.open(`${oneBet}&bankroll=2000.2`);
  await expect(row).toContainText('$2,003');
  await expect(row).toContainText('$2,001');
});
