// A sample of every stored format, in a profile on disk that outlives the browser.
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../../../scripts/site.js';
import { App, expect, test } from '../support/app.js';

const LOG = 'Stake,Odds,Profit\n10,3,20\n20,2,-20\n30,2,-30\n40,2.5,60';
const month = (index) => `${2020 + Math.floor(index / 12)}-${(index % 12) + 1}-28,50,${100 * 1.01 ** index}`;
const PRICES = ['Date,Close,Adj Close', ...Array.from({ length: 49 }, (_, index) => month(index))].join('\n');
const PLAN = '#/savings?start=1000&monthly=0&saving=2&spending=0&stocks=1&fee=0&source=file';

const LOCAL_STORAGE = {
  'edgewise.language': 'en',
  'edgewise.theme': 'dark',
  'edgewise.link.sizing': '#/sizing?v=1&pot=77&stack=3600&streets=2&nuts=0.5',
  'edgewise.practice': '?v=1&play=7/9',
  'edgewise.kept.race.1': `?v=1&at=1&name=Next+week&link=${encodeURIComponent('#/race?v=1&win=0.57&trials=100&exact=0')}`,
};
const FILES = {
  results: { version: 1, name: 'season.csv', text: LOG, choices: '' },
  // Its owner chose the unadjusted prices, which never move.
  savings: { version: 1, name: 'fund.csv', text: PRICES, choices: 'date=1&price=2' },
};

async function inOneRun(profile, url, use) {
  const context = await chromium.launchPersistentContext(profile, { ...LAUNCH_OPTIONS, locale: 'ja-JP', serviceWorkers: 'block' });
  try {
    await use(new App(await context.newPage(), url));
  } finally {
    await context.close();
  }
}

async function expectEverything(app) {
  await app.open('#/results?source=file');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(app.verdict).toContainText('4 bets made 30');
  await app.open(PLAN);
  await expect(app.verdict).toContainText('came to 1,000.');
  await app.goTo('sizing');
  await expect(app.box('pot')).toHaveValue('77');
  await app.goTo('practice');
  await expect(app.verdict).toContainText(/\b7\D+9\b/);
  await app.button('Saved').click();
  await app.button(/^Next week/).click();
  await expect(app.box('win')).toHaveValue('57%');
}

test('what earlier releases stored opens after a restart, and again once it has been moved', async ({ site }, info) => {
  const profile = info.outputPath('profile');
  await inOneRun(profile, site.url, async (app) => {
    await app.open('#/results?source=file');
    for (const [panel, record] of Object.entries(FILES)) await app.store(panel, record);
    await app.page.evaluate((items) => Object.assign(localStorage, items), LOCAL_STORAGE);
  });
  await inOneRun(profile, site.url, expectEverything);
  await inOneRun(profile, site.url, expectEverything);
});
