import { expect, test } from '../support/app.js';

test('refused text stays, with its cause, beside the last good result', async ({ app }) => {
  await app.open('#/race?trials=100&show=luck');
  const verdict = await app.verdict.innerText();
  for (const [name, text, cause] of [
    ['win', '170', 'It must be from 0% to 100%.'],
    ['win', 'often', 'That is not a number. It must be from 0% to 100%.'],
    ['win', '0.52', 'could mean 0.52% or 52%'],
    ['rounds', '2m', 'It must be from 1 to 1,000,000.'],
    ['chip', '7', '10,000 is not a whole number of chips of 7.'],
  ]) {
    await app.type(name, text);
    await expect(app.alerts).toContainText(cause);
    await expect(app.box(name)).toHaveValue(text);
    expect(await app.verdict.innerText()).toBe(verdict);
    await app.box(name).press('Escape');
    await expect(app.alerts).toHaveCount(0);
  }
});

test('a box takes what people type, and shows what it understood', async ({ app }) => {
  await app.open('#/race?trials=100');
  for (const [name, text, shown] of [['win', '５２．５％', '52.5%'], ['win', '52,50', '52.5%'], ['bankroll', '¥2万', '20,000']]) {
    await app.type(name, text);
    await expect(app.box(name)).toHaveValue(shown);
  }
});

test('a bad value in a link is named as text, and the rest stands', async ({ app, page }) => {
  await app.open('#/race?rounds=7&s=<img src=x onerror=alert(1)>:5&colour=red');
  await expect(app.alerts).toContainText('s=<img src=x onerror=alert(1)>:5');
  await expect(page.locator('img')).toHaveCount(0);
  await expect(page.getByText('mean nothing here: colour')).toBeVisible();
  await expect(page.locator('.premise')).toContainText('to start, 7 bets');
});

test('a link past a limit has no result until the visitor goes on', async ({ app, page }) => {
  await app.open('#/race?trials=100');
  await app.open('#/race?trials=100&rounds=1e18', 'error');
  await expect(app.alerts).toContainText('That asks for 1e18 (rounds), and the limit is 1,000,000.');
  await expect(app.verdict).toBeHidden();
  await app.button('Go on with the settings shown').click();
  await expect(page.locator('.premise')).toContainText('to start, 1,000 bets');
});

test('a newer format and an unknown panel are explained', async ({ app }) => {
  await app.open('#/race?v=2', 'error');
  await expect(app.alerts).toContainText('from a newer Edgewise');
  await app.open('#/roulette', 'error');
  await expect(app.alerts).toContainText('names no panel');
});
