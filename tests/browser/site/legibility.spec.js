import { expect, test } from '../support/app.js';
import { findIllegibleText, recordCanvasText } from '../support/clipping.js';

/** Each panel, with long figures and names. */
const LINKS = [
  '#/race?rounds=40&trials=2000&bankroll=1e9&target=2e9&s=kelly:1&s=martingale:1000000&s=fraction:0.025&s=bold&exact=0',
  '#/results?currency=jpy',
  '#/slip?bankroll=1e9&currency=usd&m=0.5:2.3,0.3:3.2&m=0.55:1.91,0.6:1.8;correlation:0.4&m=0.17:5:lay;commission:0.02',
  '#/dealer?trials=1e4&decks=inf',
  '#/blackjack?trials=1e4&decks=inf&surrender=late&colour=value',
  '#/table?trials=1e6&visits=1000&unit=10000&bankroll=1e7&currency=jpy&indices=18&ramp=0:1,2:4,4:8&versus=decks%3D2',
  '#/practice?unit=10000&currency=jpy',
  '#/sizing?streets=3&nuts=0.2&guess=900',
  '#/solver?oop_bets=1/2,1',
  '#/holdem?node=b1&pot=10000&stack=30000',
  '#/invest?trials=500',
  '#/savings?start=1e9&currency=jpy&blocks=1',
];
/** The widest of the fonts that systems fall back on. */
const WIDE_FONT = `body { font-family: 'DejaVu Sans', Verdana, 'Noto Sans CJK JP', sans-serif !important }`;
/** A4, less its margins. */
const PAPER = { media: 'print', width: 718 };
const VIEWS = [...[320, 390, 1200, 1280].map((width) => ({ media: 'screen', width })), PAPER];

/** A resize is acted on after two frames, and what that changes may take two more. */
async function settle(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
}

async function show(page, { media, width }) {
  await page.setViewportSize({ width, height: 800 });
  await page.emulateMedia({ media });
  await page.evaluate(() => scrollTo(0, 0));
  await settle(page);
}

async function openInWideFont(app, link) {
  await app.page.addInitScript(recordCanvasText);
  await app.open(link);
  await app.page.addStyleTag({ content: WIDE_FONT });
}

async function openEverySection(app) {
  const closed = app.page.locator('details.fold:not([open]) > summary');
  while ((await closed.count()) > 0) {
    await closed.first().dispatchEvent('click');
    await settle(app.page);
  }
  await app.reaches('done');
}

for (const link of LINKS) {
  test(`no text of ${link.match(/\w+/)[0]} is cut or run together, on any screen or on paper, in either language`, async ({ app, page }) => {
    await openInWideFont(app, link);
    await expect(app.alerts).toHaveCount(0);
    await openEverySection(app);
    const faults = [];
    for (const language of ['en', 'ja']) {
      for (const view of VIEWS) {
        await show(page, view);
        const found = await page.evaluate(findIllegibleText);
        faults.push(...found.slice(0, 5).map((fault) => `${language} ${view.media} ${view.width}: ${fault}`));
      }
      await page.emulateMedia({ media: 'screen' });
      await app.switchLanguage();
    }
    expect(faults).toEqual([]);
  });
}

test('each kind of illegible text is found', async ({ app, page }) => {
  await openInWideFont(app, '#/race?trials=100&rounds=10&exact=0');
  const spoilers = [
    ['.verdict { overflow: hidden; width: 90px; white-space: nowrap }', /does not fit its p.verdict/],
    ['.verdict { white-space: nowrap; margin-left: 900px }', /is off the page/],
    ['.verdict { width: 200px; line-height: 0.3 }', /runs into/],
    ['.controls button { width: 20px }', /does not fit its button/],
    ['.controls { overflow: auto; width: 60px }', /scrolls with no sign/],
    ['input[type=text] { min-width: 0 !important; width: 30px !important }', /does not fit the box bankroll/],
    ['canvas { height: 20px !important }', /does not fit its chart/],
  ];
  for (const [content, fault] of spoilers) {
    expect((await page.evaluate(findIllegibleText)).join('\n')).not.toMatch(fault);
    const style = await page.addStyleTag({ content });
    await settle(page);
    expect((await page.evaluate(findIllegibleText)).join('\n')).toMatch(fault);
    await style.evaluate((element) => element.remove());
    await settle(page);
  }
});

test('a printed chart is light and keeps its shape, and the screen is dark again afterwards', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open('#/sizing');
  await page.locator('canvas').first().evaluate((canvas) => {
    const pen = canvas.getContext('2d');
    window.look = () => ({ red: pen.getImageData(0, 0, 1, 1).data[0], stretch: canvas.width / canvas.height / (canvas.clientWidth / canvas.clientHeight) });
    // This listener comes after the page's own, and runs while the real print is laid out.
    matchMedia('print').addEventListener('change', ({ matches }) => matches && (window.onPaper = window.look()));
  });
  await page.pdf({ format: 'A4' });
  expect(await page.evaluate('onPaper')).toEqual({ red: 255, stretch: expect.closeTo(1, 2) });
  await expect.poll(() => page.evaluate('look()')).toEqual({ red: 0x1d, stretch: expect.closeTo(1, 2) });
});

test('the rings on changed plays are not printed, and do not come back when a table is shown', async ({ app, page }) => {
  const rings = () => page.locator('.grid .moved:not(.chosen):visible').evaluateAll((cells) => cells.filter((cell) => getComputedStyle(cell).boxShadow !== 'none').length);
  await page.setViewportSize({ width: 390, height: 800 });
  await app.open('#/blackjack?decks=inf');
  await page.evaluate(() => (location.hash = '#/blackjack?decks=inf&soft17=hit&das=0'));
  await expect.poll(rings, { intervals: [50] }).toBeGreaterThan(0);
  await page.emulateMedia({ media: 'print' });
  expect(await rings()).toBe(0);
  await page.emulateMedia({ media: 'screen' });

  await expect.poll(rings).toBe(0);
  await page.getByRole('radio', { name: 'Pairs' }).check();
  await settle(page);
  expect(await rings()).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 660 }, hasTouch: true });

  test('a wide table shows its main column first, and says that it scrolls', async ({ app, page }) => {
    await app.open('#/dealer');
    const table = page.locator('.table').filter({ has: page.getByRole('columnheader', { name: 'Bust', exact: true }) });
    const overall = table.locator('tbody tr').last().locator('td');
    await expect(table).toHaveAttribute('data-sign', /Scroll/);
    await expect(table.getByRole('columnheader').nth(1)).toHaveText('Bust');
    const bust = await overall.first().textContent();

    await page.setViewportSize({ width: 1360, height: 900 });
    await expect(table).not.toHaveAttribute('data-sign');
    await expect(overall.last()).toHaveText(bust);
  });

  test('a box holds a billion', async ({ app, page }) => {
    await openInWideFont(app, '#/race?bankroll=1e9&trials=100&rounds=10&exact=0');
    await expect(app.box('bankroll')).toHaveValue('1,000,000,000');
    expect(await page.evaluate(findIllegibleText)).toEqual([]);
  });

  test('the grid and the edge stay in view while cards are tapped', async ({ app, page }) => {
    await app.open('#/blackjack?decks=1&show=dealt');
    const cards = page.locator('.ranks');
    await cards.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await cards.getByRole('button').first().tap();
    await app.reaches('done');
    await settle(page);
    for (const part of [app.verdict, page.locator('.grid'), cards]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const answer = await page.locator('.answer').boundingBox();
    const grid = await page.locator('.grid').boundingBox();
    expect(grid.y).toBeGreaterThanOrEqual(answer.y + answer.height);
  });
});
