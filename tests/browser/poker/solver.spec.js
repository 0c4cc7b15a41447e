import { expect, test } from '../support/app.js';

test('every rung of the ladder is solved to its target, with its lesson', async ({ app, page }) => {
  await app.open('#/solver');
  for (let index = 1; index <= 10; index++) {
    await page.getByLabel('Example').selectOption({ index });
    await app.reaches('done');
    const { exploitability, information_sets: sets } = await app.report();
    expect(exploitability).toBeLessThanOrEqual(sets <= 200 ? 1e-9 : 1e-5);
    await expect(page.locator('.presets + .hint')).toBeVisible();
  }
});

test('the sizing panel opens in the solver, where the tree is walked and a leak is locked', async ({ app, page }) => {
  await app.open('#/sizing?pot=100&stack=100&streets=1');
  await page.getByRole('link', { name: 'Open in the solver' }).click();
  await expect(app.verdict).toHaveText('Second to act: go all-in with 75% of your hands, and check the rest. Overall you win 75% of the starting pot.');
  await page.getByText('How exact is this?').click();
  await expect(page.getByText('The first player wins 25.000% of the pot, and the second 75.000%. The second share is exactly 3/4')).toBeVisible();
  await app.button('All-in 100').click();
  await expect(page.getByText('Calls and raises come to 50%. It takes 50% to stop')).toBeVisible();
  await page.getByText('Lock a decision').click();
  await page.getByRole('slider', { name: 'Fold' }).press('End');
  await expect(app.verdict).toContainText('First to act, with your lock: fold every hand. The locks move 25% of the pot to the second player');
  expect((await app.report()).link).toContain('lock=b1:all:1,0&node=b1');
  await app.button('Unlock all').click();
  await expect(app.verdict).toContainText('Overall you win 25%');
});

test('a finished hand shows no empty chart or table, and going back restores them', async ({ app, page }) => {
  await app.open('#/solver?node=b1-f');
  await expect(page.getByText('The hand is over')).toBeVisible();
  await expect(page.locator('.lead canvas')).toHaveCount(0);
  await expect(page.getByText('Hand by hand')).toHaveCount(0);
  await page.locator('.strip button').first().click();
  await expect(page.locator('.lead canvas')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Hand by hand' }).getByRole('table')).toBeVisible();
});

test('ranges are drawn and typed, and a tree past the limit says what to cut', async ({ app, page }) => {
  await app.open('#/solver?show=rules');
  const bars = page.locator('.range-bars').first();
  await bars.click({ position: { x: 5, y: (await bars.boundingBox()).height - 1 } });
  await expect(app.box('oop')).toHaveValue('K-5');
  await app.type('ip', '1-100');
  await app.type('stack', '1e7');
  await app.choose('Streets', '4');
  await app.type('raises', '9');
  await expect(app.alerts).toContainText('Allow only one raise a street');
});

test('a large game converges, and can be taken further', async ({ app }) => {
  await app.open('#/solver?streets=2&oop_bets=1/2,1&digits=3&show=accuracy');
  await app.button('Keep going').click();
  await app.reaches('done');
  expect(await app.report()).toMatchObject({ link: expect.stringContaining('digits=4'), fraction: null });
});

test('a lock of two thirds is exact, is marked, and stays with its bet', async ({ app, page }) => {
  await app.open('#/solver?oop=K&ip=A,Q&oop_bets=none&ip_bets=1/2&raises=0&node=b1&show=lock,accuracy,rules');
  await expect(page.getByRole('group', { name: 'Hand by hand' })).toContainText('66.7% (2/3)');
  await app.box('lock').last().fill('2/3');
  await app.box('lock').last().press('Enter');
  await expect(app.verdict).toContainText('The locks cost nothing');
  await expect(page.getByText('exactly 2/3, which is proved')).toBeVisible();
  await expect(page.getByText('You have locked this decision')).toBeVisible();
  await app.type('ip_bets', '25, 50');
  await app.type('raises', '1');
  expect(decodeURIComponent((await app.report()).link)).toMatch(/ip_bets=0.25,0.5&.*lock=b2:all:1\/3,2\/3,0&node=b2/);
  await app.type('ip_bets', '25');
  await expect(page.getByText('Locks removed')).toBeVisible();
});

test('a hand ends with its outcome, and Back goes up the tree', async ({ app, page }) => {
  await app.open('#/solver?stack=10&oop=K&ip=A,Q&oop_bets=none&raises=0');
  await app.button('All-in 10').click();
  await app.button(/^Call/).click();
  await expect(app.verdict).toContainText('the second player wins 67% of the pot of 30 on average');
  await page.goBack();
  await expect(app.verdict).toContainText('First to act: fold 50% of your hands, and call with the rest');
});

test('where the other hands are evenly split, the verdict gives a share and does not say most', async ({ app }) => {
  await app.open('#/solver?node=b1&lock=b1:all:27,48,25');
  await expect(app.verdict).toContainText('call with 48% of your hands, and fold another 27%.');
});

test('a frequency that is shared out, or a value that is nearly exact, shows no long tail of digits', async ({ app, page }) => {
  await app.open('#/solver?streets=2&oop_bets=1/2,1&digits=7&lock=start:all:0.123457,0.3,0.7&show=lock,accuracy');
  await expect(app.box('lock').first()).toHaveValue('≈10.99%');
  await expect(page.locator('[data-section=accuracy] .advice')).toHaveText(/wins \d\d\.\d{3}% of the pot/);
});

test('a pinned game follows the walk, and each setting that differs is in words', async ({ app, page }) => {
  await app.open('#/solver?stack=20&oop=K&ip=A,Q&oop_bets=none&raises=0');
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await app.type('ip_bets', '50');
  await page.locator('.strip').getByRole('button', { name: 'Bet 5' }).click();
  const both = page.locator('.side-by-side');
  await expect(both.getByRole('row')).toContainText([/100% pot\s*50% pot/, /75\.000%\s*66\.667%/, /Call\s*50%\s*67%/]);
  await expect(both).toContainText('The pinned one gives the second player more of the pot');
  expect((await app.report()).versus.fraction).toBe('3/4');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('a scroll that starts on the range bars edits nothing, and a tap does', async ({ app, page }) => {
    await app.open('#/solver');
    const bars = page.locator('.range-bars').first();
    await bars.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    const { x, y, height } = await bars.boundingBox();
    const scrolled = await page.evaluate(() => scrollY);
    const device = await page.context().newCDPSession(page);
    const touch = (type, up) => device.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : [{ x: x + 5, y: y + height / 2 - up }] });
    await touch('touchStart', 0);
    for (const up of [4, 10, 40, 80]) await touch('touchMove', up);
    await page.waitForFunction((before) => scrollY > before, scrolled);
    await touch('touchEnd');
    await expect(app.box('oop')).toHaveValue('A-5');
    await bars.tap({ position: { x: 5, y: height / 2 } });
    await expect(app.box('oop')).toHaveValue('A:0.5,K-5');
  });
});
