import { expect, nativeReport, test } from '../support/app.js';

const QUICK = 'trials=1000000&visits=2000';
const COUNTER = `#/table?decks=2&indices=18&ramp=0:1,2:4,4:8&unit=10&bankroll=5000&${QUICK}`;

test('a holiday player gets a cost and a chance of going broke, and can compare a progression', async ({ app, page }) => {
  await app.open('#/table?soft17=hit&natural=6/5&trials=1000000&visits=10000');
  await expect(app.verdict).toContainText(/loses about \d+ on average, and no betting system .*broke \d+/);
  await app.type('hours', '1');
  await expect(page.locator('.premise')).toContainText('1 h (70 hands)');
  await app.type('others', '0');
  await expect(page.locator('.premise')).toContainText('1 h (209 hands)');
  await page.getByRole('checkbox', { name: 'Martingale', exact: true }).check();
  await app.reaches('done');
  const { visit, progressions } = await app.report();
  expect(progressions[0].ruin).toBeGreaterThan(visit.ruin);
});

test('any number of workers gives the native digits', async ({ app }) => {
  await app.withCores(3);
  const link = `${COUNTER.replace('trials=1000000', 'trials=4000000')}&s=oscar:1`;
  await app.open(link);
  expect(await app.report()).toEqual(nativeReport(link));
});

test('the ramp follows with no new run, and the best one can be taken', async ({ app, page }) => {
  await app.open(`${COUNTER}&show=count,best`);
  await expect(app.verdict).toContainText('wins about');
  const before = (await app.report()).simulated;
  await page.getByRole('slider', { name: 'From count 5' }).press('End');
  await app.reaches('done');
  const after = (await app.report()).simulated;
  expect(after.by_count).toEqual(before.by_count);
  expect(after.average_bet).toBeGreaterThan(before.average_bet);

  const { best_ramp: best } = await app.report();
  await app.button('Use this ramp').click();
  await expect(app.box('ramp')).toHaveValue(best);
  await app.box('ramp').fill('3:1,1:2');
  await app.box('ramp').press('Enter');
  await expect(app.alerts).toContainText('rising counts');
});

test('an index can be overridden on its card, which prints alone', async ({ app, page }) => {
  await app.open(`${COUNTER}&show=indices`);
  await page.locator('.index-card').getByRole('button', { name: /^Hard 12 against 2:/ }).click();
  await page.locator('.own-index').getByLabel('Stand', { exact: true }).fill('7');
  await page.keyboard.press('Enter');
  await app.reaches('done');
  expect((await app.report()).indices['12v2:stand']).toBe(7);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button', { name: 'Hard 12 against 2: S≥7' })).toBeVisible();
  await expect(page.locator('.lead')).toBeHidden();
});

test('a cell of the card lists its plays in the order that they are tried, and none runs into the next', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await app.open(`#/table?decks=2&surrender=late&indices=all&play=16v10:surrender:-12&${QUICK}&show=indices`);
  await expect(page.getByRole('button', { name: /^Hard 16 against 10: R≥−12 S≥0$/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Soft 19 against 5: D≥\d S$/ })).toBeVisible();
  const overflowing = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.ariaLabel);
  expect(await page.locator('.index-card button').evaluateAll(overflowing)).toEqual([]);
});

test('the visitor’s own counts follow a change of system, and go to the practice', async ({ app, page }) => {
  await app.open(`${COUNTER}&play=12v2:stand:3&show=count,indices`);
  // Doubled tags give doubled counts.
  await app.type('tags', '-2,2,2,2,2,2,0,0,0,-2');
  await expect(app.box('ramp')).toHaveValue('0:1,4:4,8:8');
  await expect(page).toHaveURL(/play=12v2:stand:6/);
  await page.getByRole('link', { name: 'Practise these' }).click();
  await expect(page).toHaveURL(/#\/practice.*play=12v2:stand:6/);
  await expect(page.locator('.the-count')).toContainText('The true count is');
});

test('two games stand side by side, and can be swapped', async ({ app, page }) => {
  await app.open(`${COUNTER}&show=versus,rules`);
  await app.button(/^Pin$/).click();
  await app.choose('Blackjack pays', '1:1');
  await expect(page.locator('.side-by-side .advice')).toContainText('The pinned one wins more');
  await app.button('Swap').click();
  await expect(page.locator('.side-by-side .advice')).toContainText('The present one wins more');
});

test('a pinned visit shows its systems and its figures, and exports its long run', async ({ app, page }) => {
  const row = (name) => page.locator('.side-by-side').getByRole('row', { name });
  await app.open('#/table?decks=1&trials=100000&visits=2000&s=martingale:2:3&show=luck');
  const pinned = await app.report();
  await app.button(/^Pin$/).click();
  await page.getByRole('checkbox', { name: 'Martingale', exact: true }).uncheck();
  await app.type('visits', '1000');
  await app.type('bankroll', '100');
  await expect(row('Betting systems Martingale, size 2, pattern 3 None')).toBeVisible();
  await expect(row('Visits simulated 2,000 1,000')).toBeVisible();
  await expect(row(/^Martingale: You leave broke/)).toBeVisible();
  const report = await app.report();
  const shown = (await row(/^You leave broke/).getByRole('cell').allTextContents()).map(parseFloat);
  [pinned, report].forEach(({ visit }, side) => expect(shown[side]).toBeCloseTo(100 * visit.ruin, 0));
  expect(report.versus).toEqual(pinned.simulated);
  expect(report.versus).toEqual(nativeReport(report.link).versus);
});

test('the card has the ramp on show in money, the rules and insurance, on one page with no controls', async ({ app, page }) => {
  await app.open(`${COUNTER.replace('indices=18', 'indices=all')}&soft17=hit&surrender=late&currency=usd&spread=20&show=count,best,indices`);
  const best = await page.locator('[data-section=best] tbody tr').allTextContents();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.card-ramp tbody tr')).toHaveText(best);
  await expect(page.locator('.card-ramp')).toContainText('$', { useInnerText: true });
  await expect(page.locator('main')).toContainText(/hits soft 17 · late surrender.*Insure from a count of \d/s, { useInnerText: true });
  await expect(page.locator('main :is(input, select, button:not(td > button), .premise):visible')).toHaveCount(0);
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin: { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' } });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});

test('an infinite deck and a cut that is too deep get their messages', async ({ app }) => {
  await app.open('#/table?decks=inf', 'error');
  await expect(app.alerts).toContainText('an infinite deck has none');
  await app.open('#/table?decks=1&penetration=0.95', 'error');
  await expect(app.alerts).toContainText('leaves 3 behind the cut card');
});

test('“Race this game” leads to the table, with the same rules', async ({ app, page }) => {
  await app.open('#/blackjack?decks=2&surrender=late&show=simulation');
  await page.getByRole('link', { name: 'Race this game' }).click();
  await expect(page).toHaveURL(/#\/table.*decks=2.*surrender=late/);
});

test('a habit shows on the grid with its exact cost', async ({ app, page }) => {
  await app.open('#/blackjack?hand=10,6&up=A&show=habits');
  // 95 of the 309 unseen cards are tens.
  await expect(page.getByText('Insurance loses 3.88 for every 100 bet')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Always insure' }).check();
  await expect(page.getByText('These habits cost 0.284 for every 100')).toBeVisible();
  await page.getByLabel('You play').selectOption({ label: 'Stand' });
  await expect(page.locator('.grid .habit')).toHaveText('S');
  await app.reaches('done');
  expect((await app.report()).habits.cost).toBeGreaterThan(0.003);
});

test('a range of ruin that reaches a bound is left open', async ({ app, page }) => {
  await app.open('#/table?ramp=1:1,2:2,3:4,4:6&unit=5&bankroll=60&visits=1000');
  await expect(page.getByRole('row', { name: /Going broke, playing for ever/ })).toContainText(/\d% or more/);
});
