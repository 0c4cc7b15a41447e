import { App, expect, test } from '../support/app.js';

const picture = (page) => page.locator('.lead canvas').first().evaluate((canvas) => canvas.toDataURL());

test('opens on a finished example', async ({ app, page }) => {
  await app.open('');
  await expect(app.verdict).toContainText('Betting 4% of your money each time (Kelly) grows it fastest: typically to 22,200');
  await expect(app.verdict).toContainText('Doubling after each loss (Martingale) goes broke 24% of the time.');
  await expect(page.locator('.crowd figcaption').first()).toContainText('22,200 typical');
  await expect(page.locator('.crowd figcaption').last()).toContainText('24% go broke');
  await expect(page.getByText('is +4%. Winning 50% breaks even.')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Kelly/ })).toContainText('< 0.015%');
});

test('results follow a drag before the slider is let go', async ({ app, page }) => {
  await app.open('');
  const [before, steps] = [await picture(page), await page.evaluate(() => history.length)];
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Win rate' }).boundingBox();
  await page.mouse.move(x + 0.57 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.3 * width, y + height / 2, { steps: 30 });
  await expect(app.verdict).toContainText(/^On average you lose/);
  expect(await picture(page)).not.toBe(before);
  await page.mouse.up();
  await app.reaches('done');

  const report = await app.report();
  expect(report.edge).toBeCloseTo(parseFloat(await app.box('win').inputValue()) / 50 - 1, 12);
  expect(report.trials).toBe(20000);
  await expect(page).toHaveURL(app.url + report.link);
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test('a copied link shows a friend the very same numbers', async ({ app, page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#/race?show=luck');
  await app.button('New dice').click();
  await app.type('pays', '-110');
  await page.getByRole('slider', { name: 'A fixed amount' }).press('ArrowLeft');
  await app.button('Copy link').click();
  await expect(app.button('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/pays=10\/11.*s=flat:280/);
  expect(link).not.toContain('seed=1&');
  await app.reaches('done');

  const friend = new App(await browser.newPage(), '');
  await friend.open(link);
  expect(await friend.report()).toEqual(await app.report());
  await friend.page.close();
});

test('a long run converges, stops and goes on', async ({ app }) => {
  const workersAreIdle = await app.watchWork();
  await app.open('#/race?trials=1e9&show=luck', 'running');
  await expect(app.verdict).toBeVisible();
  await app.button('Stop').click();
  await app.reaches('stopped');
  const { trials } = await app.report();
  expect(trials).toBeGreaterThan(0);
  await workersAreIdle();
  expect((await app.report()).trials).toBe(trials);

  await app.button('Keep going').click();
  await expect.poll(async () => (await app.report()).trials).toBeGreaterThan(trials);
  await app.type('trials', '500');
  expect((await app.report()).trials).toBe(500);
});

test('strategies are added up to twelve, resized and removed', async ({ app, page }) => {
  await app.open('#/race?trials=100&exact=0&s=flat:5');
  await expect(app.button(/^Remove/)).toHaveCount(0);
  for (let count = 1; count < 12; count++) {
    await app.button('Add a strategy').click();
    await app.button(count % 2 ? /^Martingale/ : /^Kelly/).click();
  }
  await expect(page.getByText('at most 12 strategies')).toBeVisible();
  await app.button('Remove 5 each time').click();
  await app.box('s').nth(1).fill('1/4');
  await page.keyboard.press('Tab');
  await app.reaches('done');
  const names = (await app.report()).strategies.map(({ strategy }) => strategy);
  expect([names.length, ...names.slice(0, 2)]).toEqual([11, 'martingale:10', 'kelly:0.25']);
});

test('the notebook preset shows the published table, and Back leaves it', async ({ app, page }) => {
  await app.open('');
  await page.getByLabel('Example').selectOption('The dice notebook at 52%');
  await app.reaches('done');
  const row = page.getByRole('group', { name: 'Full statistics' }).getByRole('row', { name: /1% each time/ });
  await expect(row.getByRole('cell')).toHaveText(['14,172.2', '12.5', '14,145.0', '14,163.0', '14,171.0', '14,180.2', '14,205.0']);
  await expect(page.getByText('It is not a real game')).toBeVisible();
  await page.goBack();
  await expect(app.verdict).toContainText('grows it fastest');
});

test('single trials step, and show ruin on both scales', async ({ app, page }) => {
  await app.open('#/race?win=0.3&trials=3&s=flat:1000');
  await app.chooseView('View', 'One player');
  await app.button('Previous trial').click();
  await app.reaches('done');
  expect((await app.report()).trial.trial).toBe(3);
  for (const scale of ['Linear', 'Log']) {
    await app.chooseView('Scale', scale);
    await page.locator('.lead canvas').press('End');
    await expect(page.locator('.readout')).toHaveText(/Bets\s*1,000\s*1,000 each time\s*broke/);
  }
});

test('odds are shown in the chosen format, and keep their exact value', async ({ app, page }) => {
  await app.open('#/race?pays=10/11&trials=10&show=luck');
  await app.box('pays').press('Enter');
  for (const [format, shown] of [['decimal', '≈1.909'], ['fractional', '10/11'], ['American', '−110']]) {
    await page.getByLabel('Odds format').selectOption(format);
    await expect(app.box('pays')).toHaveValue(shown);
  }
  await app.type('pays', '150');
  expect((await app.report()).break_even).toBe(0.4);
});

for (const [name, query] of Object.entries({
  'one round of one trial': 'rounds=1&trials=1',
  'certain ruin': 'win=0&s=fraction:1',
  'no stake at all': 'win=0.4&s=kelly:1',
  'runaway growth': 'win=0.9&rounds=10000&trials=300&s=kelly:1&s=flat:1',
  'the smallest chip': 'chip=1e-8&bankroll=1e-8&s=flat:1e-8&trial=1',
})) {
  test(`${name} gives figures, and no NaN`, async ({ app, page }) => {
    for (const scale of ['log', 'linear']) {
      await app.open(`#/race?${query}&scale=${scale}&show=statistics`);
      await expect(app.verdict).toBeVisible();
      await expect(page.locator('main')).not.toContainText(/NaN|inf/);
    }
  });
}
