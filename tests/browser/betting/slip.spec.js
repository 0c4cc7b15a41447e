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
  await enter(app, 'Chance A', '55');
  await enter(app, 'Odds A', '6/5');
  await expect(app.verdict).toContainText('Put 175 on A. At your chances, you gain 37 on average but lose on 45% of days.');

  await app.button('+ Outcome').click();
  await enter(app, 'Odds A2', '+250');
  await enter(app, 'Chance A2', '27');
  await expect(page.locator('.market .stake')).toHaveText(['Bet 235', 'Bet 72']);
  await expect(app.verdict).toContainText('Put 235 on A1, and 72 on A2.');
  await enter(app, 'Chance A1', '80');
  await expect(app.alerts).toContainText('add up to 107%');
  await app.button('Remove outcome A2').click();
  await app.button('Take it back').click();
  await app.reaches('done');
  expect((await app.report()).link).toContain('m=0.55:2.2,0.27:3.5');
});

test('a lay shows both amounts, and a pair names its possible correlations', async ({ app, page }) => {
  await app.open('#/slip?currency=gbp&m=0.15:5');
  await page.getByRole('combobox', { name: 'Side' }).selectOption('Lay');
  await expect(page.locator('.market .stake')).toHaveText('Lay £62.50, risking £250');
  await expect(app.verdict).toContainText('Lay A for £62.50, which risks £250.');
  await app.button('+ Linked pair').click();
  await enter(app, 'Chance B1', '80');
  await app.type('correlation', '0.6');
  await expect(app.alerts).toContainText('only from −0.5 to 0.5');
});

test('fair chances fill in a market, and an arbitrage is named', async ({ app, page }) => {
  await app.open('#/slip?m=0.5:1.4,0.2:3');
  await app.type('prices', '1.25 4');
  await page.getByRole('combobox', { name: 'Way' }).selectOption('Additive');
  await page.getByRole('combobox', { name: 'Fill in' }).selectOption('Market A');
  await expect(app.box('chance').first()).toHaveValue('77.5%');
  await app.type('prices', '1.1 5 200');
  await expect(page.getByRole('cell', { name: 'Below zero' })).toHaveCount(1);
  await app.type('prices', '2.1 2.1');
  await expect(page.getByText('These prices are an arbitrage')).toContainText('a sure 5%');
});

test('many stakes are listed under the verdict, and too large ones are not advised', async ({ app, page }) => {
  await app.open(`#/slip?${'m=0.75:2&'.repeat(4)}m=0.4:2`);
  await expect(app.verdict).toContainText(/^Put 24\d\.\d\d on each of these 4 bets/);
  await expect(page.locator('.split > span')).toHaveText([/^A @2/, /^B @2/, /^C @2/, /^D @2/]);

  await app.open(`#/slip?kelly=0.5&${'m=0.52:2&'.repeat(27)}m=0.55:2`);
  await expect(app.verdict).toContainText(/^Risk \d+: put \d+ on AB, and the rest as below/);
  await expect(page.locator('.split')).toContainText('and 16 more');

  await app.open('#/slip?kelly=3&m=0.6:2');
  await expect(app.verdict).toContainText('Lower the bet size: risking 600 is so much');
});

test('a pinned slip shows the bets that differ, and each one’s stakes', async ({ app, page }) => {
  const compared = (name) => page.locator('.side-by-side tr').filter({ has: page.getByRole('rowheader', { name, exact: true }) }).locator('td');
  await app.open('#/slip?m=0.55:2&m=0.4:2');
  const { link, ...pinned } = await app.report();
  expect(link).not.toContain('versus');
  await app.button('Pin').click();
  await enter(app, 'Chance A', '53.5');
  await expect(compared('Bets that differ')).toHaveText([/^A 55% @2[.0]*$/, /^A 53.5% @2[.0]*$/]);
  await expect(compared('Stake on A')).toHaveText(['100.00', '70.00']);
  await expect(page.locator('.side-by-side .advice')).toContainText('The pinned one does better');
  expect((await app.report()).versus).toEqual(pinned);

  await app.type('bankroll', '500');
  await app.type('kelly', '0.5');
  await app.type('doubt', '1%');
  await app.type('prices', '1.9 1.9');
  for (const name of ['Bankroll', 'Bet size', 'Too hopeful by', 'Bookmaker’s odds']) await expect(compared(name)).toHaveCount(2);
});

test('the day is raced for a season', async ({ app, page }) => {
  await app.open('#/slip?m=0.55:2');
  await page.getByRole('link', { name: 'See a season of such days' }).click();
  await expect(page).toHaveURL(/#\/race.*outcomes=0.45:-1,0.55:1.*s=fraction:0.1&/);
  await app.reaches('done');
  await expect(app.alerts).toHaveCount(0);
});
