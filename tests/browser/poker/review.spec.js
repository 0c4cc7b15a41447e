// Grading a hand, and the later streets that are solved again for it.
import { expect, nativeReport, test } from '../support/app.js';

const HISTORY = `Poker Hand #HD1: Hold'em No Limit ($0.05/$0.1) - 2025/01/01 21:00:00
Table 'Quiet1' 6-max Seat #1 is the button
Seat 1: Zelda ($1.8 in chips)
Seat 2: Quux ($10 in chips)
Seat 3: Hero ($10 in chips)
Quux: posts small blind $0.05
Hero: posts big blind $0.1
*** HOLE CARDS ***
Dealt to Hero [As 5s]
Zelda: raises $0.1 to $0.2
Quux: folds
Hero: raises $0.5 to $0.7
Zelda: calls $0.5
*** FLOP *** [Kd 7h 2c]
Hero: bets $0.3
Zelda: calls $0.3
*** TURN *** [Kd 7h 2c] [4d]
Hero: checks
Zelda: checks
*** RIVER *** [Kd 7h 2c 4d] [3h]
Hero: checks
Zelda: bets $0.4
Hero: folds
`;
const TURN = '#/holdem?board=Jh9h5c2d&oop_bets=0.5&ip_bets=0.5&raises=1&accuracy=0.01&later_bets=1';

function paste(page, text) {
  return page.getByRole('textbox', { name: 'Paste a hand history' }).evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true }));
  }, text);
}

test('a pasted hand is graded on three streets, walked without more solving, and keeps no name', async ({ app, page }) => {
  await app.countTasks();
  await app.open('');
  await app.ask('Did I play that hand well?');
  await paste(page, HISTORY);
  await expect(page).toHaveURL(/played=/);
  await app.reaches('done');
  await expect(app.verdict).toContainText(/Your costliest play was “Fold” on the river: it gave up about \d+ big blinds/);
  const grades = page.locator('.grades li');
  await expect(grades).toHaveCount(4);
  await expect(grades.first()).toContainText(/Bet 3.*The solution, with these cards:.*Ace high, with \d+% equity/);

  const solved = await app.tasksSent();
  await grades.last().getByRole('button').click();
  await expect(page.getByText('This river was solved again with all of its sizes')).toBeVisible();
  await expect(page.getByRole('heading', { name: /^A5s/ })).toBeVisible();
  await grades.first().getByRole('button').click();
  await grades.nth(1).getByRole('button').click();
  await expect(page.getByText('This turn was solved again')).toBeVisible();
  await app.reaches('done');
  expect(await app.tasksSent()).toBeLessThan(solved + 10);

  const report = await app.report();
  expect(report).toEqual(nativeReport(report.link));
  const kept = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.querySelector('textarea').value]));
  expect(kept + JSON.stringify(report) + page.url()).not.toMatch(/Zelda|Quux|Quiet/);
});

test('a multiway hand and another game are refused by name, and one of several is chosen', async ({ app, page }) => {
  await app.open('#/holdem?show=hand');
  const multiway = HISTORY.replace('Quux: folds', 'Quux: calls $0.65');
  await paste(page, multiway);
  await expect(app.alerts).toContainText('went multiway: 3 players saw the flop');
  await paste(page, HISTORY.replace("Hold'em No", 'Omaha Pot'));
  await expect(app.alerts).toContainText('This hand is Omaha');
  await paste(page, [multiway, HISTORY, HISTORY.replace('As 5s', 'Qc Qd')].join('\n'));
  await expect(page.getByText('2 of these 3 hands can be graded.')).toBeVisible();
  await expect(app.alerts).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Choose a hand' }).selectOption('1');
  await expect(app.box('hand')).toHaveValue('QdQc');
  await expect(app.box('played')).toHaveValue('bet 3, call, 4d, check, check, 3h, check, bet 4, fold');
});

test('a hand is typed in, and a step that cannot be played is named', async ({ app, page }) => {
  await app.open('#/holdem?board=2c2d3h3s7c&oop=KK&ip=AA,QQ&stack=100&oop_bets=none&ip_bets=1&raises=0&show=hand');
  await app.type('hand', 'A♠ A♥');
  await expect(app.verdict).toContainText('Enter what happened');
  await app.type('played', 'check, call');
  await expect(app.alerts).toContainText('Step 2 of the hand, “call”, cannot be played: nobody has bet.');
  await app.type('played', 'check check');
  await expect(app.verdict).toHaveText(/“Check” on the river: it gave up about (49|50|51) in chips against “All-in 100”\. It was your only mistake/);
  await app.button('Remove the hand').click();
  await expect(app.verdict).toContainText('Second to act: go all-in');
  await expect(page.locator('.grades')).toHaveCount(0);
});

test('a stopped game is walked into its next street, which says so, and going on gives the native digits', async ({ app, page }) => {
  const release = await app.holdWork();
  await app.open(`${TURN.replace('0.01', '0.002')}&node=b1-c&next=Ah`, 'running');
  await page.waitForFunction(() => window.heldWork.length);
  await app.button('Stop').click();
  await release();
  await expect(page.getByText('Its ranges come from solving that you stopped')).toBeVisible();
  await app.reaches('stopped');
  await expect(page.locator('.strip').getByRole('button', { name: 'Bet 200' })).toBeVisible();
  await page.locator('.progress button').click();
  await app.reaches('done');
  await expect(page.getByText('solving that you stopped')).toHaveCount(0);
  const report = await app.report();
  expect(report).toEqual(nativeReport(report.link));
});

test('a pin follows the walk into a street that both solve again', async ({ app, page }) => {
  const pinned = TURN.split('?')[1].replace('later_bets=1', 'later_bets=0.2');
  await app.open(`${TURN}&node=b1-c&next=Ah&versus=${encodeURIComponent(pinned)}`);
  await expect(page.locator('.side-by-side').getByRole('row', { name: /^Later bets/ })).toHaveText(/20% pot\s*100% pot/);
  await expect(page.locator('.side-by-side').getByRole('row', { name: /^Decision on show/ })).toHaveText(/A♥.*A♥/);
  await app.reaches('done');
  const report = await app.report();
  expect(report).toEqual(nativeReport(report.link));
});

test('a hand against the solution goes on into a street that is solved again', async ({ app, page }) => {
  await app.open('#/holdem?board=2c2d3h3s&oop=KK&ip=AA&oop_bets=none&ip_bets=none;1&raises=0&later_bets=0.2&show=play');
  await page.locator('.answers').getByRole('button', { name: 'Bet 20' }).click();
  await expect(page.locator('.played')).toContainText(/You: Bet 20.*the pot of/);
});
