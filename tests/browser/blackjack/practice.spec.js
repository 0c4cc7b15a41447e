import { expect, test } from '../support/app.js';

test('a mistake is priced by keyboard, and is still owed after a reload', async ({ app, page }) => {
  // With only fives in the shoe, every hand is 10 against 5, and the dealer makes 20.
  await app.open('#/practice?shoe=0,0,0,0,200,0,0,0,0,0&hands=1&currency=usd');
  await expect(page.locator('.real-card')).toHaveCount(4);
  await page.keyboard.press('s');
  await expect(page.locator('.feedback')).toContainText(/✗ With 5,5 against 5, the best play is .* costs \$25 on average.*ended at −\$25/);
  await page.keyboard.press('n');
  await expect(page.locator('.feedback')).toBeEmpty();
  await app.button(/^Hit/).click();
  await expect(app.verdict).toContainText('1 right out of 2');

  await page.reload();
  await expect(page.getByRole('row', { name: /5,5 against 5/ })).toBeVisible();
  await app.button('Clear my progress').click();
  await expect(app.verdict).toContainText('what mistakes cost');
  await app.button('Bring it back').click();
  await expect(app.verdict).toContainText('1 right out of 2');
});

test('an ace brings the offer of insurance, which is priced before the hand is played', async ({ app, page }) => {
  // With only aces in the shoe, insurance always loses its half bet.
  await app.open('#/practice?shoe=200,0,0,0,0,0,0,0,0,0&hands=1&currency=usd');
  await expect(app.button(/^Hit/)).toHaveAttribute('aria-disabled', 'true');
  await expect(page.locator('.baize')).toContainText('Insurance?');
  await app.button(/^Insure/).click();
  await expect(page.locator('.feedback')).toContainText(/✗ That costs \$12\.50? on average/);
  await expect(app.button(/^Hit/)).toHaveAttribute('aria-disabled', 'false');
  // The button is gone, and the focus has stayed on the felt.
  await expect(page.locator('.lead :focus')).toHaveCount(1);
});

test('the running count is checked against the cards', async ({ app, page }) => {
  await app.open('#/practice?drill=count');
  const tagOf = (name) => (name <= 6 ? 1 : name <= 9 ? 0 : -1);
  const count = (await page.locator('.real-card').allInnerTexts()).reduce((sum, name) => sum + tagOf(Number(name)), 0);
  await app.type('answer', 'many');
  await expect(app.alerts).toContainText('Type a number');
  await app.type('answer', String(count));
  await expect(page.locator('.feedback')).toContainText('✓');
  await page.keyboard.press('Enter');
  await expect(app.box('answer')).toHaveValue('');
});

test('an answer about an index gets the index', async ({ app, page }) => {
  await app.open('#/practice?drill=indices&decks=2');
  await expect(page.locator('.the-count')).toContainText('The true count is');
  await page.locator('.answers button[aria-disabled=false]').first().click();
  await expect(page.locator('.feedback')).toContainText(/is for counts .*, (so here it is|as this one is)|Too close to call/);
  await expect(app.verdict).toContainText('out of 1');
});

test('a dealer’s 22 that pushes is not called a bust', async ({ app, page }) => {
  // With only twos in the shoe, a dealer who draws to 21 makes 22.
  await app.open('#/practice?shoe=0,200,0,0,0,0,0,0,0,0&stand=21&push22=1&hands=1');
  await page.keyboard.press('s');
  await expect(page.locator('.baize')).toContainText('Dealer: 22, a push');
});

test('a dealer’s blackjack is called one', async ({ app, page }) => {
  // The dealer shows a ten or an ace, and half the time has the other under it.
  await app.open('#/practice?shoe=200,0,0,0,0,0,0,0,0,200&peek=0&hands=1');
  const dealer = page.locator('.baize > .hand');
  await expect(async () => {
    for (const key of 'nxs') await page.keyboard.press(key);
    await expect(dealer).toContainText('Dealer: blackjack', { timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(dealer.locator('.real-card')).toHaveCount(2);
});
