import { expect, nativeReport, test } from '../support/app.js';

const AKQ = '#/holdem?board=2c2d3h3s7c&oop=KK&ip=AA,QQ&stack=100&oop_bets=none&ip_bets=1&raises=0';
const TURN = '#/holdem?board=Jh9h5c2d&oop_bets=0.5&ip_bets=0.5&raises=1&accuracy=0.01';
const SMALL_FLOP = '#/holdem?board=Kd7h2c&oop=AA,AQs&ip=KQs,JTs&stack=100&oop_bets=0.5&ip_bets=none&raises=0&accuracy=0.01';

test('the AKQ game in real cards is solved, explained, and opens as the toy game', async ({ app, page }) => {
  await app.open(AKQ);
  await expect(app.verdict).toHaveText(/^Second to act: go all-in with 7[456]% of your hands, and check the rest\. Overall you win 75% of the starting pot/);
  await expect(page.locator('.reasons')).toContainText('bluffs would be 33%');
  await expect(page.getByRole('button', { name: /^AA Check 0%, All-in 100 100%/ })).toBeVisible();
  await page.locator('.strip').getByRole('button', { name: 'All-in 100' }).click();
  await expect(page.locator('.reasons')).toContainText('The two are close');
  await page.getByRole('link', { name: 'Open as a model game' }).click();
  await expect(page).toHaveURL(/#\/sizing.*pot=100.*stack=100.*streets=1/);
});

test('a pasted range says how it was read, and a bad term is named and kept', async ({ app, page }) => {
  await app.open(AKQ);
  await app.type('ip', '[50] AA [/50], qjs+, AKs: 0.25');
  await expect(app.box('ip')).toHaveValue('AA:0.5,AKs:0.25,KQs,QJs');
  await expect(page.getByText('qjs+ was read as QJs, KQs, AKs.')).toBeVisible();
  await expect(page.getByText('AKs:0.25 gives some hands a second weight')).toBeVisible();
  await app.type('ip', 'AA, <b>K');
  await expect(app.alerts).toContainText('“<b>K” in the second player’s range');
  await expect(app.box('ip')).toHaveValue('AA, <b>K');
  await app.type('ip', '');
  await expect(app.alerts).toContainText('No hand in the second player’s range');
});

test('a range is painted by mouse and by keyboard, and the board is picked', async ({ app, page }) => {
  await app.open(`${AKQ}&show=ip`);
  const square = (name) => page.getByRole('group', { name: 'Paint the range' }).getByRole('button', { name: new RegExp(`^${name} `) });
  await square('AKs').hover();
  await page.mouse.down();
  await square('AQs').hover();
  await page.mouse.up();
  await expect(app.box('ip')).toHaveValue('AA,QQ,AQs+');
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(app.box('ip')).toHaveValue('AA,AQs+');
  await app.button('7 of clubs').click();
  await app.button('8 of spades').click();
  await expect(app.box('board')).toHaveValue('2c2d3h3s8s');
});

for (const cores of [1, 3]) {
  test(`${cores} cores give the native digits, on a river that is walked to`, async ({ app, page }) => {
    await app.withCores(cores);
    await app.open(TURN);
    await page.locator('.strip').getByRole('button', { name: 'Bet 50' }).click();
    await page.locator('.strip').getByRole('button', { name: 'Call' }).click();
    await page.getByRole('group', { name: 'The next card' }).getByRole('button', { name: 'A of hearts' }).click();
    await expect(page.getByRole('rowheader', { name: 'Flush', exact: true })).toBeVisible();
    await app.reaches('done');
    const report = await app.report();
    expect(report.link).toContain('node=b1-c&next=Ah');
    expect(report).toEqual(nativeReport(report.link));
  });
}

test('a flop starts from a link, and after an edit only from its button', async ({ app, page }) => {
  await app.open(SMALL_FLOP);
  const before = await app.report();
  await app.type('stack', '150');
  await expect(app.verdict).toContainText(/would win \d+% of the pot\. Solving takes about \d+ MB and \d+ s, so it waits until you ask/);
  await expect(page.locator('main')).toHaveClass(/old/);
  await app.button('Solve it').click();
  await app.reaches('done');
  expect((await app.report()).values).not.toEqual(before.values);
});

test('a stopped game goes on to the same digits, even once its workers have been replaced', async ({ app, page }) => {
  const link = '#/holdem?board=Jh9h5c2d&accuracy=0.002';
  const release = await app.holdWork();
  await app.open(link, 'running');
  await page.waitForFunction(() => window.heldWork.length);
  await app.button('Stop').click();
  await release();
  await app.reaches('stopped');
  // The pool may have ended a slow worker by now, and then there is nothing to evaluate in.
  const end = (worker) => Promise.all([worker.waitForEvent('close'), worker.evaluate(() => close()).catch(() => {})]);
  await Promise.all(page.workers().map(end));
  await page.locator('.progress button').click();
  await app.reaches('done');
  expect((await app.report()).values).toEqual(nativeReport(link).values);
});

test.describe('on a device with little memory', () => {
  test.beforeEach(({ app }) => app.withMemory(4));

  test('a tree that is too large gets one button, which says what it cut', async ({ app, page }) => {
    await app.open('#/holdem?board=Qh9h5c&stack=3000', 'error');
    await expect(app.alerts).toContainText(/needs about [\d,]+ MB/);
    await app.button('Make it fit').click();
    await expect(page.getByText('The tree now keeps one bet and no raise on later streets')).toBeVisible();
    await expect(page).toHaveURL(/later_bets=0.33,1/);
    await expect(app.verdict).toContainText(/would win \d+% of the pot\. Solving takes about [\d,]+ MB/);
    await expect(app.alerts).toHaveCount(0);
  });

  test('a board that is refused marks the last solution as old, and has that button beside it', async ({ app, page }) => {
    await app.open('#/holdem?stack=3000');
    await app.type('board', 'Qh9h5c');
    await expect(app.alerts).toContainText('This tree needs about');
    await expect(page.locator('.verdicts')).toHaveCSS('opacity', '0.4');
    await app.button('Make it fit').click();
    await expect(page).toHaveURL(/board=Qh9h5c&/);
    await expect(app.button('Solve it')).toBeVisible();
    await expect(page.locator('.verdicts')).toHaveCSS('opacity', '1');
  });

  test('a picked spot fills in the pot and model-written ranges, and waits', async ({ app, page }) => {
    await app.open('#/holdem?show=spot');
    await page.getByRole('combobox', { name: 'Opens' }).selectOption('button');
    await expect(app.box('pot')).toHaveValue('5.5');
    await expect(app.box('stack')).toHaveValue('97.5');
    await expect(app.box('ip')).toHaveValue(/^22\+,A2s\+/);
    await expect(page.getByText('typical, model-written starting points')).toBeVisible();
    await expect(page.locator('.premise')).toContainText('typical sizes · button against big blind, single-raised');
    await expect(page).toHaveURL(/preflop=btn-bb-raised/);
    await page.reload();
    await expect(app.verdict).toContainText('waits until you ask');
    await page.getByRole('combobox', { name: 'Kind of pot' }).selectOption('three-bet');
    await expect(app.box('pot')).toHaveValue('22.5');
  });
});

test('a lock on a kind of hand is exploited, and each size has a worth', async ({ app, page }) => {
  await app.open(`${AKQ}&node=b1&show=lock,worth`);
  await expect(page.locator('.bars')).toContainText(/Second to act, Bets: 100% pot2[45]\./);
  await page.getByRole('combobox', { name: 'Hand' }).selectOption('Overpair');
  await page.getByRole('slider', { name: 'Call' }).press('End');
  await expect(app.verdict).toContainText(/First to act, with your lock: call with every hand. The locks move 25% of the pot to the second player/);
  await expect(page.locator('.reasons')).toContainText('its frequencies are yours');
  await expect(page).toHaveURL(/lock=b1:overpair:0,1/);
});

for (const [panel, link] of Object.entries({
  'hold’em': '#/holdem?board=2c2d3h3s&oop=KK&ip=AA&stack=100&oop_bets=none&ip_bets=none;1&raises=0&lock=b1:all:0,1',
  'a toy game': '#/solver?pot=100&stack=100&oop=K&ip=A&oop_bets=none&raises=0&lock=b1:all:0,1',
})) {
  test(`${panel} is played against its solution, and a mistake is priced`, async ({ app, page }) => {
    await app.open(`${link}&show=play`);
    const answers = page.locator('.answers');
    const story = page.locator('.played');
    await expect(story).toContainText('What do you do?');
    await answers.getByRole('button', { name: 'All-in 100' }).click();
    await expect(story).toContainText(/Your opponent: Call.*Showdown\. .* the pot of 300/);
    await expect(answers.getByRole('button', { name: 'Next hand' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(story).toContainText('What do you do?');
    await answers.getByRole('button', { name: 'Check' }).click();
    // One river in twenty-two gives the kings a set, and then a check is right.
    await expect(story).toContainText(/✗ You: Check\. That costs about 100 against|✓ You: Check.*Your opponent takes/);
    await expect(page.getByText('Decisions: 2. Mistakes')).toBeVisible();
  });
}

test('a lock on a kind of hand follows a change of board, and is listed', async ({ app, page }) => {
  await app.open('#/holdem?board=Kh9h4c2d7s&oop=KQ,QJ&ip=AA,JTs&raises=0&lock=start:top_pair:0,0,1&show=lock');
  const square = (name) => page.getByRole('group', { name: 'Each hand’s mix' }).getByRole('button', { name: new RegExp(`^${name} `) });
  await expect(square('KQo')).toHaveAccessibleName(/Bet 100 100%/);
  await app.type('board', 'Jh9h4c2d7s');
  await expect(square('QJo')).toHaveAccessibleName(/Bet 100 100%/);
  await expect(page.locator('.locks')).toContainText('Start · Top pair: Check 0%, Bet 33 0%, Bet 100 100%');
});

test('a raise that cannot be made is said beside the sizes', async ({ app, page }) => {
  await app.open('#/holdem?stack=1000&ip_bets=1.5&oop_raises=0.33');
  await expect(page.getByRole('group', { name: 'First to act' })).toContainText('Against a bet of 150% of the pot, a raise here is under the minimum');
});

test.describe('with a pin', () => {
  const PINNED = 'board=Jh9h5c2d&oop_bets=0.5&ip_bets=1&raises=1&accuracy=0.01';
  const row = (page, name) => page.locator('.side-by-side').getByRole('row', { name });

  test.beforeEach(({ app }) => app.countTasks());

  test('a solved turn is pinned at no cost, and outlasts an edit', async ({ app, page }) => {
    await app.open(TURN);
    const { values } = await app.report();
    const before = await app.tasksSent();
    await page.getByRole('button', { name: 'Pin', exact: true }).click();
    await expect(row(page, /^Second to act: share/)).toHaveText(/%.*%/);
    expect(await app.tasksSent()).toBe(before);
    await app.type('ip_bets', '100%');
    await expect(row(page, /^Second to act: Bets/)).toHaveText(/50% pot\s*100% pot/);
    expect((await app.report()).versus.values).toEqual(values);
  });

  for (const cores of [1, 3]) {
    test(`on ${cores} cores neither a link’s turn nor its pin is solved twice, and the walk takes both to the river`, async ({ app, page }) => {
      await app.withCores(cores);
      await app.open(`#/holdem?${PINNED}`);
      const pinnedAlone = await app.tasksSent();
      await page.goto('about:blank');
      await app.open(TURN);
      const presentAlone = await app.tasksSent();
      await page.goto('about:blank');
      await app.open(`${TURN}&versus=${encodeURIComponent(PINNED)}`);
      // A game that was driven from its seats would start again. Only the looks on the way vary in number.
      expect(await app.tasksSent()).toBeLessThan(pinnedAlone + presentAlone + 10);

      await page.locator('.strip').getByRole('button', { name: 'Bet 50' }).click();
      await page.locator('.strip').getByRole('button', { name: 'Call' }).click();
      await page.getByRole('group', { name: 'The next card' }).getByRole('button', { name: 'A of hearts' }).click();
      await expect(row(page, /^Decision on show/)).toHaveText(/A♥.*A♥/);
      await app.reaches('done');
      const report = await app.report();
      expect(report.versus.strategy[0]).toMatchObject({ node: 'b1-c', next: 'Ah' });
      expect(report).toEqual(nativeReport(report.link));
    });
  }

  test('an edit takes the workers back from a pin that is being solved', async ({ app, page }) => {
    const slow = PINNED.replace('0.01', '0.0005');
    await app.open(`${TURN}&versus=${encodeURIComponent(slow)}`, 'running');
    await expect(page.locator('.solving')).toContainText('Solved to');
    await app.type('pot', '120');
    const report = await app.report();
    expect(report).toEqual(nativeReport(report.link));
  });
});
