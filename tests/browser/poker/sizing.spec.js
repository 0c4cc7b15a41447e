import { expect, test } from '../support/app.js';

test('a pot and a stack give the plan, and SPR edits either way', async ({ app }) => {
  await app.open('#/sizing');
  await expect(app.verdict).toHaveText('In this model game, bet 1,200 with every winner and 78% of your losers. You win 89% of the pot on average.');
  await app.type('stack', '4.8k');
  await expect(app.box('spr')).toHaveValue('2');
  await app.type('spr', '4');
  await expect(app.box('stack')).toHaveValue('9,600');
  await expect(app.verdict).toContainText('you win the whole pot');
});

test('an own size shows its cost, and one past the stack is refused', async ({ app, page }) => {
  await app.open('#/sizing?pot=100&stack=400&nuts=0.25');
  const first = app.box('bets').first();
  await first.fill('50');
  await first.press('Enter');
  await expect(app.verdict).toContainText('The best plan starts with 100, and wins 1.7 more');
  await expect(app.box('bets').last()).toHaveValue('175%');
  await first.fill('401');
  await first.press('Enter');
  await expect(app.alerts).toContainText('more than the stack, which allows 400%');
  await page.getByRole('slider', { name: 'Street 1' }).press('End');
  await app.button('Use the best bets').click();
  await expect(first).toHaveValue('100%');
  await app.type('pot', '0');
  await expect(app.alerts).toContainText('out of range');
});

test('a leak changes the best response', async ({ app, page }) => {
  await app.open('#/sizing?pot=100&stack=100&streets=1&show=frequencies');
  await expect(page.getByText('Call and Fold are worth the same')).toBeVisible();
  await page.getByRole('slider', { name: 'Losers left that bluff' }).press('End');
  await expect(page.getByText('Call is now 50 better than Fold, so the best reply is always Call. The mistake costs 25')).toBeVisible();
});

test('the drill marks the worked examples, then asks new questions', async ({ app, page }) => {
  await app.open('#/sizing?show=drill');
  await app.button('Next question').click();
  await app.type('guess', '1,000');
  await expect(page.getByRole('group', { name: 'Drill' }).getByRole('row')).toHaveText([/Bet/, /1,000/, /Exact size1,2000\.00/, /Shortcut1,400/]);
  await app.button('Next question').click();
  await expect(page.getByText('The pot is 1,500 and the stack is 7,800')).toBeVisible();
  await app.button('Next question').click();
  await expect(app.box('guess')).toHaveValue('');
  expect((await app.report()).link).toMatch(/drill=\d{2,}/);
});

test('an answer that is typed and left by "Next question" is still marked', async ({ app, page }) => {
  await app.open('#/sizing?show=drill');
  await app.box('guess').fill('1234');
  await app.button('Next question').click();
  await expect(page.getByRole('group', { name: 'Last answer' })).toContainText('1,234');
});

test('a bet of 0.5 is half the pot, and the slider reaches all-in', async ({ app, page }) => {
  await app.open('#/sizing?pot=300&stack=1000&nuts=0.25');
  await app.box('bets').first().fill('0.5');
  await app.box('bets').first().press('Enter');
  await expect(app.verdict).toContainText('bet 150 with');
  await page.getByRole('slider', { name: 'Street 1' }).press('End');
  await expect(app.verdict).toContainText('bet 1,000');
  await expect(page.getByText('No bet.')).toBeVisible();
});

test('with no nuts, the verdict agrees with the calls on show', async ({ app, page }) => {
  await app.open('#/sizing?nuts=0');
  await expect(app.verdict).toContainText('calls often enough that a bluff gains nothing');
  await expect(page.locator('main')).toContainText('Call 66.7%');
});

test('three opponents share the calls on one street', async ({ app, page }) => {
  await app.open('#/sizing?pot=100&stack=100');
  await app.type('defenders', '3');
  await expect(page.getByText('Between them they should call 50% of the time. So each need call only 20.6%')).toBeVisible();
  await app.choose('Streets', '2');
  await expect(page.getByText('Several opponents need a single street')).toBeVisible();
});

test('a pinned spot stands beside the present one, with each setting in words', async ({ app, page }) => {
  await app.open('#/sizing?pot=100&stack=400&nuts=0.25');
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await app.box('bets').first().fill('50');
  await app.box('bets').first().press('Enter');
  const both = page.locator('.side-by-side');
  await expect(both.getByRole('row')).toContainText([/the best\s*50%/, /First bet\s*100\s*50/, /56\.2%\s*54\.5%/]);
  await expect(both).toContainText('The pinned one wins you more of the pot');
  expect((await app.report()).versus.value).toBeCloseTo(9 / 16, 12);
});
