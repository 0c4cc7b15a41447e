import { expect, test } from '../support/app.js';

const TABLE = '#/race?win=18/37&bankroll=500&chip=5&rounds=100&target=1000&min=10&max=200&trials=500';
const best = (page) => page.locator('[data-part=best]');

test('a roulette player is told the best chance, from the bare address', async ({ app, page }) => {
  await app.open('#/race');
  await expect(best(page)).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Casino game' }).selectOption({ label: 'European roulette: red or black' });
  await app.type('bankroll', '500');
  await app.type('target', '1000');
  await expect(page.locator('.premise')).toContainText('European roulette: red or black');
  await expect(app.verdict).toContainText(/^On average you lose 2.7%.*The best .* starts by betting 500 and reaches the target 49%/);
  expect((await app.report()).best.target).toBeCloseTo(18 / 37, 9);
});

test('the best play answers for another bankroll and fewer bets', async ({ app, page }) => {
  await app.open(`${TABLE}&s=best:target&s=flat:50`);
  await expect(page.getByRole('group', { name: 'How far each strategy falls short' })).toContainText(/50 each time\s*23.7% exact\s*23$/);
  await app.type('now', '850');
  await app.type('left', '1');
  await expect(best(page).locator('.advice')).toContainText('bet 150. You then reach the target 49% of the time');
  expect((await app.report()).best_now.stake).toBe(150);
  await app.type('now', '1000');
  await expect(best(page).locator('.advice')).toContainText('play is over');
});

test('coarser stakes are named as such', async ({ app, page }) => {
  await app.open('#/race?win=18/37&bankroll=1e6&target=2e6&rounds=20&trials=100&s=flat:1000');
  await expect(app.verdict).toContainText('The best play found');
  await expect(best(page)).toContainText('finer stakes may do better');
});

test('a challenge is typed in percentages', async ({ app }) => {
  await app.open('#/race?win=0.45&pays=1.5&rounds=20&trials=200&exact=0&s=flat:100&show=challenge');
  await app.type('gain', '8%');
  await app.type('daily', '4%');
  await app.choose('Measured from', 'The peak');
  await expect(app.verdict).toContainText(/^Risking .* a trade .*you pass \d+% of the time/);
  expect((await app.report()).link).toContain('target=10800&trail=1000&day_loss=400');
  await app.type('least_days', '3');
  await expect(app.alerts).toContainText('allows only 2');
});

test('one fold finds a stake for safety or for the target', async ({ app, page }) => {
  await app.open(`${TABLE}&s=flat:50&stake=flat&show=reach`);
  await expect(page.locator('[data-section=reach] .advice')).toContainText('the target');
  await app.choose('Find a stake for', 'Safety');
  await expect(page.locator('[data-section=size] .advice')).toContainText('losing');
  await expect(page.locator('[data-section=reach]')).toHaveCount(0);
});

test('the coin is played by hand, and then by the best player', async ({ app, page }) => {
  await app.open('#/race?trials=100&rounds=20');
  await app.ask('Can I beat the best player at a 60% coin?');
  await app.reaches('done');
  await expect(app.verdict).toContainText('on average, but it loses nearly everything');
  const coin = page.locator('[data-section=coin]');
  for (let flip = 1; flip <= 20; flip++) {
    await expect(coin.locator('.advice')).toContainText(`this is flip ${flip}.`);
    await coin.getByRole('button', { name: /^5%/ }).click();
  }
  await expect(coin.locator('.advice')).toContainText('On the same flips, the best player ended with $');
  await app.button('Play again').click();
  await expect(coin.locator('.advice')).toContainText('You have $25, and this is flip 1.');
});
