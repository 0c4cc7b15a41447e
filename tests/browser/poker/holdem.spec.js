import { expect, nativeReport, test } from '../support/app.js';

const AKQ = '#/holdem?board=2c2d3h3s7c&oop=KK&ip=AA,QQ&stack=100&oop_bets=none&ip_bets=1&raises=0';
const TURN = '#/holdem?board=Jh9h5c2d&oop_bets=0.5&ip_bets=0.5&raises=1&accuracy=0.01';
const SMALL_FLOP = '#/holdem?board=Kd7h2c&oop=AA,AQs&ip=KQs,JTs&stack=100&oop_bets=0.5&ip_bets=none&raises=0&accuracy=0.01';

test('the AKQ game in real cards is solved, explained, and opens as the toy game', async ({ app, page }) => {
  await app.open(AKQ);
  await expect(app.verdict).toContainText(/With 50\.0% equity, IP wins 7[45]\.\d+%/);
  await expect(page.locator('.reasons')).toContainText('bluffs would be 33%');
  await expect(page.getByRole('button', { name: /^AA Check 0%, All-in 100 100%/ })).toBeVisible();
  await page.locator('.strip').getByRole('button', { name: 'All-in 100' }).click();
  await expect(page.locator('.reasons')).toContainText('The two are close');
  await page.getByRole('link', { name: 'Open as a toy game' }).click();
  await expect(page).toHaveURL(/#\/sizing.*pot=100.*stack=100.*streets=1/);
});

test('a pasted range says how it was read, and a bad term is named and kept', async ({ app, page }) => {
  await app.open(AKQ);
  await app.type('ip', '[50] AA [/50], qjs+, AKs: 0.25');
  await expect(app.box('ip')).toHaveValue('AA:0.5,AKs:0.25,KQs,QJs');
  await expect(page.getByText('qjs+ was read as QJs, KQs, AKs.')).toBeVisible();
  await expect(page.getByText('AKs:0.25 gives some hands a second weight')).toBeVisible();
  await app.type('ip', 'AA, <b>K');
  await expect(app.alerts).toContainText('“<b>K” in IP’s range');
  await expect(app.box('ip')).toHaveValue('AA, <b>K');
  await app.type('ip', '');
  await expect(app.alerts).toContainText('IP’s range has no hand');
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
  await expect(app.verdict).toContainText('waits until you ask');
  await expect(page.locator('main')).toHaveClass(/old/);
  await app.button('Solve this flop').click();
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

test('a tree that is too large is refused with what to cut', async ({ app }) => {
  await app.open('#/holdem?board=Qh9h5c', 'error');
  await expect(app.alerts).toContainText(/needs about [\d,]+ MB.*Add a card to the board/);
});

test('a lock on a kind of hand is exploited, and each size has a worth', async ({ app, page }) => {
  await app.open(`${AKQ}&node=b1&show=lock,worth`);
  await expect(page.locator('.bars')).toContainText(/IP, Bets: 100% pot2[45]\./);
  await page.getByRole('combobox', { name: 'Hand' }).selectOption('Overpair');
  await page.getByRole('slider', { name: 'Call' }).press('End');
  await expect(app.verdict).toContainText(/The locks move 2[45]\.\d+%.* to IP/);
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

test('three defenders share the defence on one street', async ({ app, page }) => {
  await app.open('#/sizing?pot=100&stack=100');
  await app.type('defenders', '3');
  await expect(app.verdict).toContainText('Between them the Ks should call 50%');
  await expect(app.verdict).toContainText('each need call only 20.6%');
  await app.choose('Streets', '2');
  await expect(page.getByText('Several defenders need a single street')).toBeVisible();
});
