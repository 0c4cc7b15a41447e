import { expect, test } from '../support/app.js';

const section = (page, name) => page.locator(`[data-section=${name}]`);

test('the need follows the risk and the strategy in focus', async ({ app, page }) => {
  await app.open('#/race?win=0.53&rounds=100&trials=100&exact=0&s=flat:10&s=kelly:1&show=need');
  const advice = section(page, 'need').locator('.advice');
  await expect(advice).toContainText('To play for ever, it needs 250 exact');
  await app.type('risk', '1%');
  await expect(advice).toContainText('it needs 390 exact');
  expect((await app.report()).need.for_ever).toBe(390);
  await app.type('win', '50%');
  await expect(advice).toContainText('no bankroll is enough');
  await app.type('win', '55%');
  await page.getByLabel('Strategy to find a bankroll for').selectOption({ label: 'Kelly' });
  await expect(advice).toContainText('no amount that it needs');
  await expect(page.getByRole('group', { name: 'Downswings' })).toContainText(/Deepest\s*[\d.]+%/);
});

test('a cash game is entered in big blinds', async ({ app, page }) => {
  await app.open('#/race?bb100=4&sd100=90&rounds=50&trials=100&exact=0&s=flat:2&show=need');
  await app.type('bb100', '5');
  await expect(section(page, 'need').locator('.advice')).toContainText('it needs about 4,850 (about 2,430 big blinds)');
  await expect(page.locator('.premise')).toContainText('5,000 hands');
  await app.type('bb100', '-2.5');
  expect((await app.report()).link).toContain('bb100=-2.5&sd100=90');
});

test('a tournament stays possible as it is edited', async ({ app, page }) => {
  await app.open('#/race?field=100&paid=20&roi=0.5&rounds=10&trials=100&exact=0&s=flat:100');
  await app.type('field', '10');
  await expect(app.box('paid')).toHaveValue('2');
  await app.type('paid', '9');
  await expect(page.getByText('The ROI was lowered')).toBeVisible();
  await app.type('paid', '11');
  await expect(app.alerts).toContainText('10');
});

test('moving stops are named in the premise, the endings and the ledger', async ({ app, page }) => {
  await app.open('#/race?rounds=9&trials=100&bankroll=100&target=150&s=flat:10&results=LLWLLW&stake=flat&show=limits,reach,ledger');
  await app.type('trail', '30');
  await app.type('day_loss', '20');
  await app.type('day_rounds', '3');
  await expect(page.locator('.premise')).toContainText('play stops 30 below the peak');
  await expect(page.locator('.premise')).toContainText('losing 20 in a day of 3 rounds');
  await expect(page.getByRole('group', { name: 'How play ends' })).toContainText('Hits the trailing stop');
  await expect(page.getByRole('group', { name: 'Bet by bet' }).locator('td:nth-child(3)')).toHaveText(['Loss', 'Loss', 'Sat out', 'Loss']);
  await expect(section(page, 'reach').locator('.advice')).toContainText('the target');
});
