import { expect, nativeReport, test } from '../support/app.js';

const cell = (page, name) => page.locator('.grid').getByRole('button', { name: new RegExp(`^${name}:`) });

test('the grid opens solved, with fallbacks and exceptions', async ({ app, page }) => {
  await app.open('#/blackjack');
  await expect(app.verdict).toContainText('the house keeps 0.40 of every 100 you bet, against 2.70');
  await expect(page.locator('.lead')).toContainText('Return 99.597%');
  await expect(cell(page, 'Soft 18 against 3')).toHaveText('Ds');
  await expect(cell(page, 'Hard 12 against 4')).toHaveClass(/depends/);
  await cell(page, 'Hard 12 against 4').hover();
  await expect(page.locator('.grid-reading')).toContainText('such as 10,2 (Hit)');
  await page.getByLabel('Show', { exact: true }).selectOption({ label: 'Average result' });
  await expect(cell(page, 'Hard 16 against 10')).toHaveText('−53');
});

test('a rule change flashes the cells that it moved', async ({ app, page }) => {
  await app.open('#/blackjack');
  await app.choose('On soft 17', 'Hits');
  await expect(page.locator('.moved')).toHaveCount(3);
  await expect(cell(page, 'Hard 11 against A')).toHaveClass(/moved/);
});

test('the rings do not play again when another table is shown', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await app.open('#/blackjack');
  await app.choose('On soft 17', 'Hits');
  await expect(page.locator('.moved')).toHaveCount(3);
  await app.choose('Part of the grid', 'Soft totals');
  await expect(page.locator('.moved')).toHaveCount(0);
});

test('with a Charlie rule, the grid follows the number of cards', async ({ app, page }) => {
  await app.open('#/blackjack?show=unusual');
  await app.choose('Charlie (cards)', '5');
  await expect(cell(page, 'Hard 14 against 2')).toHaveText('S');
  await app.choose('Cards in your hand', '4');
  await expect(cell(page, 'Hard 14 against 2')).toHaveText('H');
  await cell(page, 'Hard 14 against 2').click();
  await page.getByLabel('Add a card').selectOption({ label: '2' });
  await expect(page.locator('.advice')).toContainText('already won');
});

test('another number of decks keeps the dealt cards, or is refused', async ({ app, page }) => {
  await app.open('#/blackjack?decks=8&dealt=0,0,0,0,6,0,0,0,0,0');
  await page.getByRole('slider', { name: 'Decks' }).press('ArrowRight');
  await app.reaches('done');
  await app.type('decks', '1');
  await expect(app.alerts).toContainText('more cards of rank 5');
  expect((await app.report()).link).toBe('#/blackjack?v=1&decks=9&dealt=0,0,0,0,6,0,0,0,0,0');
});

test('the dealer takes no card after stopping', async ({ app, page }) => {
  await app.open('#/dealer?soft17=hit&cards=A,6,2');
  await app.type('cards', 'A,10,5');
  await expect(app.alerts).toContainText('the dealer stops at A,10');
  await app.choose('On soft 17', 'Stands');
  await expect(page.getByText('The cards that you chose can no longer be dealt')).toBeVisible();
});

test('each example’s name tells its rules, and its return goes the way that they say', async ({ app, page }) => {
  /** What a name says of each rule that is off its default, and whether that rule helps the player. */
  const rules = [
    ['decks=1', /One deck/, true],
    ['decks=2', /Two decks/, true],
    ['decks=8', /Eight decks/, false],
    ['soft17=hit', /hits soft 17/, false],
    ['natural=1.2', /6:5/, false],
    ['natural=1', /1:1/, false],
    ['das=0', /no double after a split/, false],
    ['peek=0', /no hole card/, false],
    ['double=9-11', /double on 9 to 11/, false],
    ['hands=2', /one split/, false],
    ['surrender=late', /surrender/, true],
    ['rsa=1', /resplit aces/, true],
    ['charlie=6', /six-card Charlie/, true],
  ];
  await app.open('#/blackjack');
  const plain = (await app.report()).ev;
  const menu = page.locator('.presets select');
  const names = await menu.locator('option:not([hidden])').allTextContents();
  expect(names.length).toBeGreaterThan(8);
  for (const name of names.slice(1)) {
    await menu.selectOption({ label: name });
    await app.reaches('done');
    const { link, ev } = await app.report();
    const settings = link.split('&').slice(1).filter((setting) => setting !== 'decks=6');
    if (name.includes('social casino')) {
      // These are named for their payout, and a separate recursion gives their returns.
      expect(1 + ev, name).toBeCloseTo(name.includes('1:1') ? 0.972258 : 0.991973, 5);
      continue;
    }
    const named = rules.filter(([, words]) => words.test(name));
    expect(named.map(([setting]) => setting).sort(), name).toEqual(settings.sort());
    expect(ev > plain, name).toBe(named.every(([, , helps]) => helps));
  }
});

test('choosing a cell by keyboard fills the calculator, whose cards can be changed', async ({ app, page }) => {
  await app.open('#/blackjack');
  await cell(page, '8,8 against 9').press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(app.box('hand')).toHaveValue('8,8');
  await expect(page.locator('.bars tr').first()).toHaveText('Split−0.4749');
  await page.getByLabel('Add a card').selectOption('5');
  await expect(page.locator('.advice')).toContainText('Stand.');
  await page.getByLabel('Add a card').selectOption('2');
  await expect(app.alerts).toContainText('add up to 23');
  await app.type('hand', 'a ｋ');
  await expect(page.locator('.advice')).toContainText('Blackjack.');
});

test('tapping cards out moves the edge, and drops a hand that is no longer there', async ({ app, page }) => {
  await app.open('#/blackjack?decks=1&hand=5,5&show=dealt,removal');
  const { ev, removal } = await app.report();
  await app.button('Take out one 5').click();
  await app.reaches('done');
  expect((await app.report()).ev).toBeCloseTo(ev + removal[5], 14);
  await app.button('Take out one 5').click({ clickCount: 2 });
  await expect(app.box('hand')).toHaveValue('10,6');
  await expect(page.getByText('The cards that you chose can no longer be dealt')).toBeVisible();
  await app.button('Take out one 5: 1 left').click();
  await app.button('Take out one 5: 0 left').click();
  await expect(app.alerts).toContainText('more cards of rank 5');
  await app.button('Put all back').click();
  await app.reaches('done');
  expect((await app.report()).ev).toBe(ev);
});

test('a rule is applied from its worth', async ({ app }) => {
  await app.open('#/blackjack?show=changes');
  const { ev, changes } = await app.report();
  await app.button('Blackjack pays: 6:5').click();
  await app.reaches('done');
  expect((await app.report()).ev).toBeCloseTo(ev + changes['natural=6/5'], 14);
});

test('shoes are typed, and impossible ones are explained', async ({ app }) => {
  await app.open('#/blackjack?show=dealt');
  await app.type('shoe', '0 1 1 0 0 0 0 0 0 1');
  await expect(app.alerts).toContainText('could run out in mid-round');
  await app.type('shoe', '4,4');
  await expect(app.alerts).toContainText('needs 10 entries, and has 2');
  await app.type('shoe', '4,4,4,4,4,0,4,4,4,16');
  await expect(app.box('hand')).toHaveValue('10,10');
  await app.type('decks', '∞');
  expect((await app.report()).link).toBe('#/blackjack?v=1&decks=inf&show=dealt');

  await app.open('#/blackjack?decks=1&hand=A,A,A,A&up=A', 'error');
  await expect(app.alerts).toContainText('it holds 4');
  await app.button('Go on').click();
  await app.reaches('done');
});

test('the rules follow between the two panels, and nothing else is lost', async ({ app, page }) => {
  await app.open('#/blackjack?decks=2&hand=9,9&up=7');
  await app.goTo('dealer');
  await expect(app.box('decks')).toHaveValue('2');
  await page.getByRole('slider', { name: 'Stands on' }).press('ArrowRight');
  await app.goTo('race');
  await app.goTo('blackjack');
  await app.reaches('done');
  expect((await app.report()).link).toBe('#/blackjack?v=1&decks=2&stand=18&hand=9,9&up=7');
  await page.goBack();
  await expect(page).toHaveURL(/#\/dealer/);
  await expect(app.box('stand')).toHaveValue('18');
});

test('the grid prints on one page, with the best plays, and with any habits named and priced', async ({ app, page }) => {
  await app.open('#/blackjack?habit=never-bust&habit=11v6:hit&show=habits,method');
  await expect(cell(page, 'Hard 16 against 10')).toHaveText('S');
  await page.emulateMedia({ media: 'print' });
  await expect(cell(page, 'Hard 16 against 10')).toHaveText('H');
  const cost = (100 * (await app.report()).habits.cost).toFixed(2);
  await expect(page.getByText(`Your habits (Never bust; Hard 11 against 6: Hit) lose ${cost} more per 100`)).toBeVisible();
  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('the dealer panel explains 17, and its simulation meets the exact value', async ({ app, page }) => {
  await app.open('#/dealer?decks=inf&peek=0&tie21=1&hands=1&surrender=early&show=thresholds,simulation');
  await expect(app.verdict).toContainText('it happens 28% of the time. It ranges from 12% showing A to 42% showing 6.');
  await expect(page.getByText('chance of going over 21 is 32.7%, and of ending on 21 is 13.5%')).toBeVisible();
  await expect(page.getByText('the house does best by standing on 17, where the return is 99.20%')).toBeVisible();
  await app.choose('Check by simulation', '1 million');
  const { overall, simulated } = await app.report();
  await expect(page.getByText(/Here, \d+ of the 11 error bars cover/)).toBeVisible();
  const standardError = Math.sqrt((overall.bust * (1 - overall.bust)) / 1e6);
  expect(Math.abs(simulated.overall.bust - overall.bust)).toBeLessThan(4.5 * standardError);
});

test('a pinned game stands beside the present one, with every setting that differs in words', async ({ app, page }) => {
  const row = (name) => page.locator('.side-by-side').getByRole('row', { name });
  await app.open('#/blackjack?decks=1&dealt=0,0,0,0,2,0,0,0,0,0&stand=18&hand=8,8&habit=insure&trials=1000');
  await app.button(/^Pin$/).click();
  await page.getByLabel('Example').selectOption({ label: 'Six decks, 6:5, hits soft 17' });
  await expect(page.locator('.side-by-side .advice')).toHaveText('The pinned one gives you more back.');
  for (const words of ['Decks 1 6', 'Blackjack pays 3:2 6:5', 'Cards already dealt 2 × 5 None', 'Stands on 18 17', 'Your cards 8,8 10,6', 'Your habits Always insure None', 'Trials 1,000 0']) {
    await expect(row(words)).toBeVisible();
  }
  await app.reaches('done');
  const report = await app.report();
  expect(report.versus).toEqual(nativeReport(report.link).versus);
});

test('a pinned dealer keeps the chances of going over 21', async ({ app, page }) => {
  await app.open('#/dealer?decks=inf&trials=1000');
  await app.button(/^Pin$/).click();
  await app.choose('On soft 17', 'Hits');
  await expect(page.locator('.side-by-side').getByRole('row', { name: 'Over 21, showing 6 42.3% 43.9%' })).toBeVisible();
  const report = await app.report();
  expect(report.versus).toEqual(nativeReport(report.link).versus);
});

test('on a narrow phone, each of the dealer’s bars has its figure', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (words, ...rest) {
      if (this.canvas.closest?.('.lead')) window.written.push(words);
      fillText.call(this, words, ...rest);
    };
  });
  await app.open('#/dealer');
  const { upcards } = await app.report();
  const figures = [2, 3, 4, 5, 6, 7, 8, 9, 10, 'A'].map((up) => (100 * upcards[up].bust).toFixed(0));
  expect((await page.evaluate(() => window.written)).join(' ')).toContain(figures.join(' '));
});
