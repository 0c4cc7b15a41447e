// A race beside its pin.
import { expect, nativeReport, test } from '../support/app.js';

const RACE = '#/race?win=0.6&bankroll=100&rounds=3&trials=200&s=flat:10&s=fraction:0.5';
const cells = (page, name) => page.locator('.side-by-side').getByRole('row', { name }).getByRole('cell');

test('a pin keeps its figures, in a row for each strategy, and in the download', async ({ app, page }) => {
  await app.open(RACE);
  await page.locator('button.pin').click();
  await app.type('win', '40');
  await app.box('s').first().fill('20');
  await page.keyboard.press('Enter');
  await app.reaches('done');
  await expect(cells(page, /^Win rate/)).toHaveText(['60%', '40%']);
  await expect(cells(page, /^How much to bet/)).toHaveText(['10 each time, 50% each time', '20 each time, 50% each time']);
  // The middle player wins two bets of the three at 60%, and one at 40%.
  await expect(cells(page, /^A fixed amount: typical end/)).toHaveText([/^110\s*exact/, /^80\s*exact/]);

  const report = await app.report();
  expect(report.versus.strategies[0].exact.median).toBe(110);
  expect(report.versus).toEqual(nativeReport(report.link).versus);
});

test('a race and its pin meet the same dice, new ones too', async ({ app, page }) => {
  await app.open(`${RACE}&exact=0&show=luck`);
  await page.locator('button.pin').click();
  await app.button('New dice').click();
  await app.reaches('done');
  const { strategies, versus } = await app.report();
  expect(versus.strategies).toEqual(strategies);
});

test('every setting that differs has a row', async ({ app, page }) => {
  const settings = [
    'win=0.5', 'pays=2', 'bankroll=200', 'chip=0.5', 'rounds=4', 'trials=50', 'model=fixed-count', 'rng=numpy', 'min=1', 'max=50', 'over=reset',
    'short=stop', 'target=300', 'ceiling=400', 'stop=5', 'trail=90', 'day_loss=80', 'day_rounds=2', 'day_breach=fail', 's=flat:5',
  ];
  await app.open(`${RACE}&versus=${encodeURIComponent(settings.join('&'))}`);
  await expect(page.locator('.side-by-side tbody tr:not(:has(.dot))')).toHaveCount(settings.length);
});
