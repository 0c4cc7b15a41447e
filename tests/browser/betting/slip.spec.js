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
  await expect(app.verdict).toContainText(/^Risk \d+ as below, with \d+ on AB\./);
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

test('names stay text, and follow their owners when markets move or go', async ({ app, page }) => {
  const odd = '<b>a, b: "c" & 鹿島 (away)';
  await app.open('#/slip?m=0.4:2&m=0.1:2,0.6:2&held=2.2:10:3');
  await enter(app, 'Name B2', odd);
  await enter(app, 'Name of market A', '=SUM(');
  await expect(app.verdict).toContainText(`on ${odd}.`);
  await expect(app.verdict.locator('b')).toHaveCount(0);

  await app.button('Move market B up').click();
  await app.button('Remove outcome A1').click();
  await app.reaches('done');
  await page.reload();
  await app.reaches('done');
  const { link, names } = await app.report();
  expect(names).toEqual([{ market: '', outcomes: [odd] }, { market: '=SUM(', outcomes: [''] }]);
  expect(link).toContain('held=1.1:10:3');
  await enter(app, 'Name of market B', 'x'.repeat(101));
  await expect(app.alerts).toContainText('longer than 100 characters');
});

test('a placed bet gets both hedges, and a free one its worth', async ({ app, page }) => {
  await app.open('#/slip?currency=gbp&m=0.24:4.2&name=1:Hull');
  await app.button('+ Placed bet').click();
  await enter(app, 'Stake, placed bet A1', '30');
  await enter(app, 'Odds, placed bet A1', '3/1');
  await expect(page.getByText('Nothing here locks in a profit')).toBeVisible();

  await page.getByRole('combobox', { name: 'Side' }).selectOption('Lay');
  await app.button('+ Commission').click();
  await expect(app.verdict).toContainText('To lose at most £1.88, lay Hull for £28.71. Or, to grow your money fastest, lay Hull for');
  await page.getByRole('combobox', { name: 'Cash or free' }).selectOption('Free');
  await expect(app.verdict).toContainText('Your free bet is worth a sure £21.09: lay Hull for £21.53.');
  await expect(page.getByText('70% of its stake')).toBeVisible();
  await app.type('bankroll', '50');
  await expect(page.getByText('more than your bankroll')).toBeVisible();
});

test('a parlay is priced from what is typed, staked from its legs, and refused if it shares one', async ({ app, page }) => {
  const advice = page.locator('[data-section=parlay] .advice');
  await app.open('#/slip?m=0.2:2&name=1:Hull');
  await enter(app, 'Odds A', '1.91*1.91*1.91');
  await expect(app.box('price')).toHaveValue('6.967871');
  await expect(advice).toHaveText('It pays 6.97, and fair odds would be 8. The bookmaker keeps 12.9 of every 100 you bet, against 4.49 on a single.');
  await app.type('parlay', '+100 x 2/1');
  await app.type('leg_margin', '10');
  await expect(advice).toContainText('It pays 6, and fair odds would be 7.26.');

  await app.button('+ Parlay').click();
  await enter(app, 'Chance B1', '60');
  await expect(page.locator('.market .hint')).toHaveText('It pays 4, and is fair at 3.33. Its edge is +20%, against +10% as singles.');
  await enter(app, 'Name B2', 'hull');
  await expect(app.alerts).toContainText('“hull” is a leg of parlay B, and is also in market A');
});

test('an arbitrage is split for any total, and stakes are rounded', async ({ app, page }) => {
  await app.open('#/slip?m=0.553:2&show=arbitrage');
  const section = page.locator('[data-section=arbitrage]');
  await expect(section.locator('.advice')).toContainText('no arbitrage');
  await enter(app, 'The best odds of each outcome', '2.1 2.05');
  await app.type('total', '500');
  await app.type('step', '5');
  await expect(section.locator('.stake')).toHaveText(['245', '255']);
  await expect(section.locator('.advice')).toContainText('To lock in a profit of 14.50, stake 500 as below.');
  await expect(app.verdict).toContainText('Put 105 on A.');
  await expect(page.getByText('Rounding takes')).toContainText('off the day’s growth');
  await app.type('min', '500');
  await expect(app.verdict).toContainText('smaller than can be placed');
});

test('a very long slip draws its markets and its table when they are asked for', async ({ app, page }) => {
  await app.open(`#/slip?${`m=0.1:11,${Array(30).fill('0.01:20').join(',')}&`.repeat(4)}`);
  await expect(app.box('chance')).toHaveCount(0);
  await page.getByRole('button', { name: 'Show its outcomes' }).first().click();
  await expect(app.box('chance')).toHaveCount(31);
  const rows = page.getByRole('group', { name: 'The stakes' }).locator('tbody tr');
  await expect(rows).toHaveCount(5);
  await app.button('Show every bet').click();
  await expect(rows).toHaveCount(125);
});
