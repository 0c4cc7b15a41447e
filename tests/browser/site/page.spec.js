import { seriousFaults } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';

/** Each panel, with all of its sections open. */
const UNFOLDED = [
  '#/race?rounds=60&target=2e4&record=6-4&s=kelly:1&s=steps:10&s=bold&show=bet,limits,luck,statistics,need,reach,size,duels,ledger,method',
  '#/results?by=month&show=method',
  '#/slip?m=0.5:2.3,0.3:3.2&m=0.55:1.91,0.6:1.8;correlation:0.4&m=0.17:5:lay;commission:0.02&m=0.6:2,0.5:2;parlay&held=1.1:20:3&held=3.1:10:5:free&name=1.1:Leeds&step=1&prices=2.1,2.05&show=parlay,arbitrage,method',
  '#/dealer?trials=1e5&show=player,dealt,thresholds,simulation,method',
  '#/blackjack?trials=1e5&surrender=late&habit=16v10:stand&show=unusual,dealt,habits,changes,removal,simulation,method',
  '#/table?trials=1e6&visits=1000&indices=18&ramp=0:1,2:4,4:8&two_from=2&leave=-3&min=25&chip=5&s=martingale:1&versus=decks%3D2&show=rules,luck,count,best,penetration,indices,versus,statistics,method',
  '#/practice?show=unusual,method',
  '#/sizing?defenders=3&guess=900&show=frequencies,shortcut,saturation,drill,method',
  '#/solver?node=b1&lock=b1:13:1,1,0&show=rules,play,freedom,lock,worth,accuracy,method',
  '#/holdem?node=b1&lock=b1:JJ:1,1,0&hand=Qs8s&played=b33,f&show=hand,spot,oop,later,rake,play,lock,worth,accuracy,method',
  '#/invest?trials=2000&trial=2&show=weights,duels,statistics,method,more',
  '#/savings?age=42&s=need:90000&flow=30000:23&once=-300000:8&tax=0.2&show=need,lump,method,poorer,years,ways,more',
];

const WITHOUT_SLIDERS = ['results', 'practice'];

for (const link of UNFOLDED) {
  const panel = link.match(/\w+/)[0];

  // These share one visit, since a panel with every section open is slow to compute.
  test(`${panel} offers its results as CSV, and has no serious accessibility fault in either theme`, async ({ app, page }) => {
    await app.open(link);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await page.evaluate(() => Promise.allSettled(document.getAnimations().filter((motion) => motion instanceof CSSTransition).map(({ finished }) => finished)));
      expect.soft(await seriousFaults(page), `${colorScheme} theme`).toEqual([]);
    }

    const [head, first] = String(await app.download('csv')).split('\r\n');
    expect(head).toMatch(/,link$/);
    expect(first).toContain((await app.report()).link);
  });

  test(`${panel} fits a phone in both languages, with the result in view beside its last slider`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open(link);
    for (const language of ['en', 'ja']) {
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      if (!WITHOUT_SLIDERS.includes(panel)) {
        const slider = page.locator('.controls input[type=range]').last();
        await slider.evaluate((element) => element.scrollIntoView({ block: 'end' }));
        await slider.click({ trial: true });
        await expect(page.locator('.sticky')).toBeInViewport({ ratio: 0.9 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await app.switchLanguage();
    }
  });
}

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('the page is in Japanese, and the switches are remembered', async ({ app, page }) => {
    await app.open('');
    await expect(app.verdict).toContainText('マーチンゲール法');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
    await app.button('English').click();
    await app.button('Dark theme').click();
    await page.reload();
    await expect(app.verdict).toContainText('Martingale');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
});

test.describe('on a HiDPI screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('a chart is sharp, readable by pointer and keyboard, and saves as a table and a PNG', async ({ app, page }) => {
    await app.open('#/race?view=medians');
    const canvas = page.locator('.lead canvas').first();
    expect(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBe(2);
    await canvas.hover();
    await expect(page.locator('.readout')).toContainText('Kelly: middle 90%');
    await canvas.press('Home');
    await canvas.press('ArrowRight');
    await expect(page.locator('.readout')).toContainText(/Bets\s*10\s*Kelly/);
    await page.locator('.lead').getByText('Table', { exact: true }).first().click();
    await expect(page.locator('.lead tbody tr')).toHaveCount(101);
    const png = await app.download('png');
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1920]);
  });
});

test('the page works with storage, history and clipboard all refused', async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('refused', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    history.replaceState = history.pushState = (state, title, link) => {
      window.refusedLink = link;
      refuse();
    };
  });
  await app.open('');
  await app.button('Dark theme').click();
  await page.getByLabel('Example').selectOption('A fair coin');
  await app.type('rounds', '77');
  // The address bar may put off its write.
  await expect.poll(() => page.evaluate(() => window.refusedLink)).toContain('rounds=77');
  await app.button('Copy link').click();
  await expect(page.getByLabel('Copy the link from here')).toHaveValue(/win=0.5&.*rounds=77&/);
});
