import { expect, test } from '../support/app.js';

test('exact figures replace the estimates, which stay one click away', async ({ app, page }) => {
  await app.open('#/race');
  const row = page.getByRole('group', { name: 'Where each one ends' }).getByRole('row', { name: /Martingale/ });
  await expect(row).toContainText(/15,130\s*exact\s*11,577\s*exact.*23.7%\s*exact/);
  await expect(page.getByText('Kelly: too many possible bankrolls')).toBeVisible();
  await app.choose('Figures', 'Simulated');
  await expect(row).not.toContainText('exact');
  expect((await app.report()).strategies[3].exact).toBeNull();
});

test('a step table is edited, checked and carried in the link', async ({ app, page }) => {
  await app.open('#/race?trials=100&rounds=50&s=flat:5');
  await app.button('Add a strategy').click();
  await app.button(/^Your own steps/).click();
  await page.getByLabel('Win: go to 2').fill('9');
  await page.keyboard.press('Enter');
  await expect(app.alerts).toContainText('Step 2 points to step 9, and there are only 4');
  await app.button('Remove row 2').click();
  await app.reaches('done');
  expect((await app.report()).link).toContain('s=steps:100:1-1-1,2-3-1,6-1-1');
});

test('bold play brings its target, and cannot do without one', async ({ app, page }) => {
  await app.open('#/race?win=18/37&bankroll=100&rounds=50&trials=100&s=flat:5');
  await app.button('Add a strategy').click();
  await app.button(/^Bold play/).click();
  await expect(app.verdict).toContainText('reaches the target 49% of the time (or else usually loses all); one of your strategies does about as well');
  await expect(page.getByRole('group', { name: 'How play ends' })).toContainText('Reaches the target');
  await app.type('target', '');
  await expect(app.alerts).toContainText('Bold play needs a target');
});

test('the table of outcomes keeps its chances whole', async ({ app, page }) => {
  await app.open('#/race?win=0.5&trials=100&rounds=20&show=bet');
  await app.button('Add a row').click();
  await page.getByLabel('Chance 2').fill('10');
  await page.keyboard.press('Enter');
  await app.reaches('done');
  expect(await app.report()).toMatchObject({ link: expect.stringContaining('outcomes=0.5:1,0.1:0,0.4:-1'), edge: 0.1 });
  await page.getByLabel('Chance 2').fill('70');
  await page.keyboard.press('Enter');
  await expect(app.alerts).toContainText('add up to 160%');
  await app.type('win', '55');
  expect((await app.report()).link).toContain('win=0.55&pays=1');
});

test('a record shows its doubt, and a safe size is found and raced', async ({ app, page }) => {
  await app.open('#/race?pays=10/11&chip=0.01&exact=0&show=bet,size');
  await app.type('record', '55勝45敗');
  await expect(app.verdict).toContainText('There is a 30% chance that you have no edge');
  await expect(page.getByRole('group', { name: 'What the doubt does' }).getByRole('cell').nth(1)).toContainText('%');
  const size = parseFloat(await page.locator('.advice strong').first().innerText());
  await app.button('Race it').click();
  await app.reaches('done');
  expect((await app.report()).strategies[1].strategy).toBe(`fraction:${(size * 10) / 1000}`);
});

test('the ledger follows a typed sequence, or the worst trial', async ({ app, page }) => {
  await app.open('#/race?bankroll=100&rounds=30&trials=500&s=martingale:10&show=ledger');
  await app.type('results', 'lll www');
  const ledger = page.getByRole('group', { name: 'Bet by bet' });
  await expect(ledger.locator('td:nth-child(2)')).toHaveText(['10', '20', '40', '30 of 80', '60 with 50 carried', '10']);
  await app.button('Worst trial').click();
  await expect(ledger.locator('td').last()).toHaveText('0');
});

test('a blackjack game with no shoe is raced with its exact edge, and the limits of that model', async ({ app, page }) => {
  await app.open('#/blackjack?decks=inf&trials=1e6&show=simulation');
  const { ev } = await app.report();
  await expect(page.getByText('This run covers the exact value')).toBeVisible();
  await page.getByRole('link', { name: 'Race this game' }).click();
  await expect(page.locator('.premise')).toContainText('to start, 500 bets');
  await expect(app.verdict).toContainText('On average you lose');
  expect((await app.report()).edge).toBeCloseTo(ev, 7);
  const limits = page.getByText('This bet stands for a round of blackjack');
  await expect(limits).toBeVisible();
  await app.type('win', '55');
  await expect(limits).toHaveCount(0);
});
