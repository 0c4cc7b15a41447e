// The frame in index.html, which a visitor sees until the wasm arrives.
import { expect, test } from '../support/app.js';

const PAGE_WASM = '**/app-*_bg.wasm';

/** Keeps the page's wasm from arriving, until the function that this returns is called. */
async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(PAGE_WASM, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** What the header shows, and where. */
function describeHeader(page) {
  return page.locator('.masthead, .masthead :is(h1, p, a, button):visible').evaluateAll((elements) =>
    elements.map((element) => ({
      words: element.innerText,
      panel: element.getAttribute('href')?.match(/^#\/\w+/)?.[0],
      current: element.getAttribute('aria-current'),
      language: element.closest('[lang]').lang,
      colour: getComputedStyle(element).color,
      background: getComputedStyle(element).backgroundColor,
      place: element.getBoundingClientRect().toJSON(),
    })),
  );
}

const ENGLISH = { locale: 'en-US', question: 'How much should I bet, and what will happen?' };
const JAPANESE = { locale: 'ja-JP', question: 'いくら賭けるべき' };
const VISITS = [
  { ...ENGLISH, width: 1360, colorScheme: 'light', link: '#/race?win=0.55' },
  { ...ENGLISH, width: 360, colorScheme: 'dark', link: '#%2Fsizing%3Fpot%3D50' },
  { ...JAPANESE, width: 1360, colorScheme: 'dark', link: '#/blackjack?decks=2' },
  { ...JAPANESE, width: 360, colorScheme: 'light', link: '#/solver' },
  { ...JAPANESE, width: 900, colorScheme: 'light', link: '#/savings' },
];

for (const { locale, question, width, colorScheme, link } of VISITS) {
  test.describe(`${locale}, ${colorScheme}, ${width} px wide`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });

    test('the frame and the question come before the wasm, and the header then stays as it is', async ({ app, page }) => {
      const release = await holdWasm(page);
      await page.goto(app.url + link, { waitUntil: 'commit' });
      await expect(page.getByText(question)).toBeInViewport();
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await expect(page.locator('[data-status], [role=alert]')).toHaveCount(0);
      const before = await describeHeader(page);

      release();
      await app.reaches('done');
      await expect(page.locator('#boot')).toHaveCount(0);
      expect(before, 'the header in index.html must match that of the app').toEqual(await describeHeader(page));
    });
  });
}

test('a panel that is chosen before the wasm arrives is the one that opens', async ({ app, page }) => {
  const release = await holdWasm(page);
  await page.goto(app.url, { waitUntil: 'commit' });
  await expect(page.locator('.tabs [aria-current]')).toHaveText('Strategy race');
  await app.goTo('solver');
  await expect(page.locator('.tabs [aria-current]')).toHaveText('Solve a toy game');

  release();
  await app.reaches('done');
  await expect(page.locator('.tabs [aria-current]')).toHaveText('Solve a toy game');
});

test('wasm that cannot be fetched is explained', async ({ page, site }) => {
  await page.route(PAGE_WASM, (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole('status')).toContainText('could not be loaded');
});
