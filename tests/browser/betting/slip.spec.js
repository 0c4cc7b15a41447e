import { expect, test } from '../support/app.js';

async function enter(app, label, text) {
  const box = app.page.getByRole('textbox', { name: label, exact: true });
  await box.fill(text);
  await box.press('Enter');
  await app.reaches('done');
}

test('a slip is built bet by bet, and chances past 100% wait for room', async ({ app, page }) => {
  await app.open('#/slip?m=0.5:1.91');
  await expect(app.verdict).toContainText('Bet nothing');
  await enter(app, 'Chance 1', '55');
  await enter(app, 'Odds 1', '6/5');
  await expect(app.verdict).toContainText('Risk 175.00 (17.5% of the bankroll) on one bet');

  await app.button('+ Outcome').click();
  await enter(app, 'Odds 1.2', '+250');
  await enter(app, 'Chance 1.2', '27');
  await expect(page.locator('.market .stake')).toHaveText(['Bet 235.00', 'Bet 72.00']);
  await enter(app, 'Chance 1.1', '80');
  await expect(app.alerts).toContainText('add up to 107%');
  await app.button('Remove outcome 1.2').click();
  await app.button('Take it back').click();
  await app.reaches('done');
  expect((await app.report()).link).toContain('m=0.55:2.2,0.27:3.5');
});

test('a lay shows both amounts, and a pair names its possible correlations', async ({ app, page }) => {
  await app.open('#/slip?currency=gbp&m=0.15:5');
  await page.getByRole('combobox', { name: 'Side' }).selectOption('Lay');
  await expect(page.locator('.market .stake')).toHaveText('Lay £62.50, risking £250.00');
  await app.button('+ Linked pair').click();
  await enter(app, 'Chance 2.1', '80');
  await app.type('correlation', '0.6');
  await expect(app.alerts).toContainText('only from −0.5 to 0.5');
});

test('fair chances fill in a market, and an arbitrage is named', async ({ app, page }) => {
  await app.open('#/slip?m=0.5:1.4,0.2:3');
  await app.type('prices', '1.25 4');
  await page.getByRole('combobox', { name: 'Way' }).selectOption('Additive');
  await page.getByRole('combobox', { name: 'Fill in' }).selectOption('Market 1');
  await expect(app.box('chance').first()).toHaveValue('77.5%');
  await app.type('prices', '1.1 5 200');
  await expect(page.getByRole('cell', { name: 'Below zero' })).toHaveCount(1);
  await app.type('prices', '2.1 2.1');
  await expect(page.getByText('These prices are an arbitrage')).toContainText('a sure 5%');
});

test('the day is raced for a season', async ({ app, page }) => {
  await app.open('#/slip?m=0.55:2');
  await page.getByRole('link', { name: 'Race it for a season' }).click();
  await expect(page).toHaveURL(/#\/race.*outcomes=0.45:-1,0.55:1.*s=fraction:0.1&/);
  await app.reaches('done');
  await expect(app.alerts).toHaveCount(0);
});
