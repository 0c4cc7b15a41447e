import { expect, nativeReport, test } from '../support/app.js';

const QUICK = 'trials=1000000&visits=2000';
const COUNTER = `#/table?decks=2&indices=18&ramp=0:1,2:4,4:8&unit=10&bankroll=5000&${QUICK}`;

async function expectOnePage(page) {
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin: { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' } });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
}

test('a holiday player gets a cost and a chance of going broke, and can compare a progression', async ({ app, page }) => {
  await app.open('#/table?soft17=hit&natural=6/5&trials=1000000&visits=10000');
  await expect(app.verdict).toContainText(/on average you lose about \d+, and no betting system .*\d+% broke/);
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
  const best = await page.locator('[data-section=best] tbody td').allTextContents();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.card-ramp b')).toHaveText(best);
  await expect(page.locator('.card-ramp')).toContainText('$', { useInnerText: true });
  await expect(page.locator('main')).toContainText(/hits soft 17 · late surrender.*Insure from a count of \d/s, { useInnerText: true });
  await expect(page.locator('main :is(input, select, button:not(td > button), .premise):visible')).toHaveCount(0);
  await expectOnePage(page);
});

for (const locale of ['en-US', 'ja-JP']) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const steps of [12, 64]) {
      test(`a card with every index and ${steps} bets is still one page`, async ({ app, page }) => {
        const ramp = Array.from({ length: steps }, (_, step) => `${step - 3}:${step + 1}`).join();
        const counter = 'decks=1&soft17=hit&surrender=early&tags=halves&indices=all&two_from=2&leave=-5&min=1000&chip=500';
        await app.open(`#/table?${counter}&ramp=${ramp}&unit=1000&bankroll=1e7&currency=jpy&trials=1000&visits=10&show=count,penetration,indices`);
        await page.emulateMedia({ media: 'print' });
        await expect(page.locator('.card-ramp li:visible')).toHaveCount(steps);
        await expect(page.locator('.card-key b')).toContainText('−5');
        await expectOnePage(page);
      });
    }
  });
}

test('the best ramp is one that the table takes, or the bankroll that it needs is named', async ({ app, page }) => {
  const fold = page.locator('[data-section=best]');
  await app.open(`#/table?decks=2&indices=18&${QUICK}`);
  await fold.getByText('The best ramp').click();
  await expect(page).toHaveURL(/min=25&chip=5/);
  await app.reaches('done');
  const needed = (await app.report()).best.bankroll_needed;
  await expect(fold.locator('.advice')).toContainText(new RegExp(`500 is too small for this table.*you need ${needed.toLocaleString('en-US')}`));

  await app.button('Show the bets for that bankroll').click();
  await expect(fold.locator('.advice')).toContainText('Bet from 25 to');
  const bets = await fold.locator('tbody td').allTextContents();
  expect(bets.filter((bet) => bet < 25 || bet % 5 !== 0)).toEqual([]);
  await app.button('Use this ramp').click();
  await app.reaches('done');
  const { simulated, best } = await app.report();
  expect(simulated.hourly).toBeCloseTo(best.hourly, 9);
  expect(simulated.ruin_for_ever).toBeLessThan(0.05);

  await fold.getByLabel('Table minimum').fill('48');
  await page.keyboard.press('Enter');
  await expect(app.box('unit')).toHaveValue('50');
  await app.box('unit').fill('10');
  await page.keyboard.press('Enter');
  await expect(app.alerts).toContainText('under the table minimum of 48');
});

test('two hands and leaving are named, and the walk costs time and no new run', async ({ app, page }) => {
  await app.open(`${COUNTER}&show=count`);
  await app.type('two_from', '2');
  await app.type('leave', '-2');
  await expect(page.locator('.premise')).toContainText('two hands from a count of 2 · leaving at a count of −2 · 3 min to a fresh shoe');
  await expect(app.verdict).toContainText('up to two hands of 80');
  await expect(page.getByRole('row', { name: /^Hands an hour/ })).toBeVisible();
  const slow = (await app.report()).simulated;
  await app.type('walk', '0');
  const instant = (await app.report()).simulated;
  expect(instant.by_count).toEqual(slow.by_count);
  expect(instant.hourly / slow.hourly).toBeCloseTo(1 + (70 * slow.walks * 3) / 60, 9);
  await app.box('leave').fill('0');
  await page.keyboard.press('Enter');
  await expect(app.alerts).toContainText('you would never play');
});

test('the win an hour and SCORE rise with the cut, in a chart, its readout and the export', async ({ app, page }) => {
  const link = `${COUNTER}&leave=-6&show=penetration`;
  const fold = page.locator('[data-section=penetration]');
  await app.withCores(3);
  await app.open(link);
  const report = await app.report();
  expect(report).toEqual(nativeReport(link));
  const [shallow, deep] = [report.by_penetration[0], report.by_penetration.at(-1)];
  expect(deep.hourly - deep.hourly_error).toBeGreaterThan(shallow.hourly + shallow.hourly_error);
  await expect(fold.locator('.advice')).toContainText(/where 65% of the shoe is dealt, and \+\d+ where 85% is/);
  await fold.locator('canvas').first().focus();
  await expect(fold.locator('.readout')).toContainText(/90%.*Win an hour.*±.*SCORE.* to /s);
  await fold.getByText('Table', { exact: true }).first().click();
  await expect(fold.locator('tbody tr')).toHaveCount(report.by_penetration.length);
});

test('the picture is headed by the verdict’s own figures', async ({ app, page }) => {
  await app.open('#/table?natural=6/5&trials=1000&visits=10000');
  const [loss, , broke] = await app.verdict.locator('strong').allTextContents();
  await expect(page.locator('.lead')).toContainText(new RegExp(`−${loss}\\s*average\\s*${broke} broke`));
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
  await page.getByRole('radiogroup', { name: 'You play' }).getByLabel('Stand').check();
  await expect(page.locator('.grid .habit')).toHaveText('S');
  await app.reaches('done');
  expect((await app.report()).habits.cost).toBeGreaterThan(0.003);
});

test('on a phone, a habit is set at its cell, and listed with its own cost', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await app.open('#/blackjack');
  const line = page.locator('.habit-line');
  await page.getByRole('button', { name: 'Hard 11 against 6: Double' }).click();
  await app.button('I play this another way').click();
  await line.getByLabel('Hit').check();
  await expect(line).toContainText(/Hard 11 against 6: you play.*costs 0\.1\d per 100/);
  await page.getByRole('button', { name: 'Hard 12 against 2: Hit' }).click();
  await expect(line).toBeInViewport();
  await line.getByLabel('Hit').press('ArrowLeft');
  await app.reaches('done');
  const { each } = (await app.report()).habits;
  const costs = each.map((cost) => (100 * cost).toPrecision(2));
  const listed = page.locator('.habits li');
  await expect(listed).toContainText([`Hard 11 against 6: Hitcosts ${+costs[0]}`, `Hard 12 against 2: Standcosts ${+costs[1]}`]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await line.getByLabel('Hit').check();
  await app.button('Drop: Hard 11 against 6').click();
  await expect(page).not.toHaveURL(/habit=/);
});

test('a range of ruin that reaches a bound is left open', async ({ app, page }) => {
  await app.open('#/table?ramp=1:1,2:2,3:4,4:6&unit=5&bankroll=60&visits=1000');
  await expect(page.getByRole('row', { name: /Going broke, playing for ever/ })).toContainText(/\d% or more/);
});
