// The players' picture, its film, and the words for money and rounds.
import { expect, test } from '../support/app.js';

const ROULETTE = '#/race?win=18/37&bankroll=1000&rounds=200&scale=linear&trials=100&exact=0&s=flat:10&s=martingale:5';
const captions = (page) => page.locator('.crowd figcaption');
const position = (page) => page.locator('.film .position');

test('the headings give the figures of the report, and the film counts its players', async ({ app, page }) => {
  await app.open(ROULETTE);
  const [flat, martingale] = (await app.report()).strategies.map(({ simulated }) => simulated);
  await expect(captions(page).first()).toContainText(`${flat.median} typical`);
  expect(martingale.ruin).toBeGreaterThan(0.2);
  const broke = Math.round(100 * martingale.ruin);
  await expect(captions(page).last()).toContainText(`${broke}% go broke`);
  await expect(app.verdict).toContainText(`goes broke ${broke}% of the time`);

  // Half way through, the same dice have played a race of half the length.
  await app.open(ROULETTE.replace('rounds=200', 'rounds=100'));
  const { profit } = (await app.report()).strategies[1].simulated;
  await app.open(`${ROULETTE}&at=100`);
  await expect(captions(page).last()).toContainText(`${Math.round(100 * profit)} ahead so far`);
});

test('the film waits to be played, and the link keeps the round at which it rests', async ({ app, page }) => {
  await app.open(ROULETTE);
  // A film that was playing would move at each frame, and offer Pause.
  await app.nextFrame();
  await expect(app.button('▶ Play')).toBeVisible();
  await expect(position(page)).toBeHidden();
  await app.open(`${ROULETTE}&at=199`);
  await app.button('Step on').click();
  await expect(position(page)).toHaveText('Bet 200 of 200');
  await app.button('Step back').click();
  await expect(position(page)).toHaveText('Bet 199 of 200');
  await page.locator('.film input').press('Home');
  await expect(captions(page).last()).toContainText('0 ahead so far 0 broke');

  await app.button('▶ Play').click();
  await expect(position(page)).not.toHaveText('Bet 0 of 200');
  await app.button('Pause').click();
  const rested = await position(page).innerText();
  await expect(page).not.toHaveURL(/at=(0|199)\b/);
  await page.reload();
  await expect(position(page)).toHaveText(rested);
});

test('with less motion asked for, the film is a few stills', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(ROULETTE);
  await app.button('▶ Play').click();
  await expect(position(page)).toHaveText('Bet 20 of 200');
  await expect(position(page)).toHaveText('Bet 40 of 200');
});

test('a player is followed through every strategy, and on to the bet-by-bet view', async ({ app, page }) => {
  await app.open(ROULETTE);
  await app.button('View').click();
  await page.getByLabel('Follow', { exact: true }).selectOption('Player 7');
  const followed = await page.locator('.crowd .followed').allInnerTexts();
  await app.choose('View', 'One player');
  const { trial } = await app.report();
  expect(followed).toEqual(trial.paths.map(({ bankroll }) => `no. 7: ${bankroll.at(-1).toLocaleString('en')}`));

  await app.open(`${ROULETTE}&seed=2`);
  await page.locator('.crowd canvas').first().click();
  await page.mouse.move(0, 0);
  await expect(page.locator('.crowd .followed')).toHaveCount(2);
});

test('the medians show the ruin that they hide', async ({ app, page }) => {
  await app.open(`${ROULETTE}&view=medians`);
  await page.locator('.losses-chart').getByText('Table', { exact: true }).click();
  const { strategies } = await app.report();
  await expect(page.locator('.losses-chart tbody tr').last()).toContainText(`${Math.round(100 * strategies[1].simulated.lost)}%`);
  await app.open('#/race?win=1&rounds=5&trials=10&view=medians');
  await expect(page.locator('.losses-chart')).toHaveCount(0);
});

test('twelve strategies, one strategy and investors all get their pictures', async ({ app, page }) => {
  const twelve = Array.from({ length: 12 }, (_, index) => `&s=flat:${index + 1}`).join('');
  for (const [link, count] of [[`#/race?trials=100&exact=0${twelve}`, 12], ['#/race?trials=1&exact=0&s=kelly:1', 1], ['#/invest?trials=100', 5]]) {
    await app.open(link);
    await expect(captions(page)).toHaveCount(count);
    await expect(captions(page).last()).toContainText('typical');
  }
});

test('the currency and the name of a round reach the words, and change no figure', async ({ app, page }) => {
  await app.open(`${ROULETTE}&show=luck`);
  const { strategies } = await app.report();
  await page.getByLabel('Currency').selectOption('€');
  await page.getByLabel('A round is a').selectOption('Spin');
  await expect(page.locator('.premise')).toContainText('€1,000 to start, 200 spins');
  await expect(app.verdict).toContainText('Starting at €5');
  await expect(position(page)).toHaveText('Spin 200 of 200');
  expect((await app.report()).strategies).toEqual(strategies);
  await app.open('#/sizing');
  await expect(page.locator('main')).not.toContainText('€');
});

for (const locale of ['en-US', 'ja-JP']) {
  test.describe(`on a phone in ${locale}`, () => {
    test.use({ locale, viewport: { width: 390, height: 844 } });

    test('the first screen has the answer, its two pictures, and the sliders for win rate and bet size', async ({ app, page }) => {
      await app.open('');
      for (const part of ['.premise', '.verdict', '.crowd', '.controls input[type=range]', '.strategy input[type=range]']) {
        await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
      }
      await expect(captions(page).locator('b')).toHaveText(['22,200', '15,100']);
      await page.locator('.pager').click();
      await expect(captions(page).locator('b')).toHaveText(['14,200', '22,000']);
    });
  });
}
