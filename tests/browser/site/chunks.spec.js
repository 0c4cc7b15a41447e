// The panels, and the parts of the race and the header, whose code is fetched when they are first opened.
import { readdirSync } from 'node:fs';
import { DIST } from '../../../scripts/site.js';
import { expect, test } from '../support/app.js';

const CHUNK = /app-\w+-\w+\.wasm$/;

test.skip(() => !readdirSync(DIST).some((name) => CHUNK.test(name)), 'the quick build has no chunks');

/** Keeps every chunk from arriving, until the function that this returns is called. */
async function holdChunks(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(CHUNK, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

test('the first page fetches no chunk, and a topic’s other panels need no more', async ({ app, page }) => {
  const fetched = [];
  page.on('request', (request) => CHUNK.test(request.url()) && fetched.push(request.url()));
  await app.open('');
  await app.report();
  expect(fetched).toEqual([]);

  await app.goTo('sizing');
  await app.reaches('done');
  expect(fetched.splice(0)).not.toEqual([]);

  await app.goTo('solver');
  await expect(app.verdict).toBeVisible();
  expect(fetched).toEqual([]);
});

test('a panel is running while its chunk loads, and a late chunk leaves another panel alone', async ({ app, page }) => {
  const release = await holdChunks(page);
  await app.open('#/sizing?pot=50', 'running');
  await expect(page.getByText('Loading…')).toBeVisible();
  await app.goTo('race');
  await app.reaches('done');
  await app.box('win').focus();

  const arrival = page.waitForEvent('requestfinished', (request) => request.url().includes('Poker'));
  release();
  await arrival;
  await app.reaches('done');
  await expect(app.box('win')).toBeFocused();

  await app.goTo('sizing');
  await expect(app.box('pot')).toHaveValue('50');
});

test('a question leads to its answer once the chunk has come', async ({ app, page }) => {
  const release = await holdChunks(page);
  await app.open('');
  await app.ask('How do I play this hand?');
  await app.reaches('running');
  release();
  await expect(page.locator('.card:has(.felt)')).toBeFocused();
});

test('the race is running until an open fold’s chunk has come, and its pin is computed', async ({ app, page }) => {
  const release = await holdChunks(page);
  const workIsOver = await app.watchWork();
  await app.open(`#/race?rounds=20&trials=100&show=need&versus=${encodeURIComponent('rounds=30&trials=100')}`, 'running');
  await expect(app.verdict).toBeVisible();
  await workIsOver();
  await app.reaches('running');
  release();
  await app.reaches('done');
  expect((await app.report()).versus.trials).toBe(100);
  await expect(page.getByText('Loading…')).toHaveCount(0);
});

test('a fold whose chunk is cut off says so, and leaves the answer', async ({ app, page }) => {
  await page.route(CHUNK, (route) => route.abort());
  await app.open('#/race?rounds=20&trials=100&show=method', 'error');
  await expect(app.alerts).toContainText('could not be loaded');
  await expect(app.verdict).toBeVisible();

  await page.unrouteAll();
  await app.button('Try again').click();
  await app.reaches('done');
  await expect(page.locator('.prose')).toBeVisible();
});

const FAILURES = [
  { how: 'is cut off', fail: (route) => route.abort(), locale: 'en-US', words: 'could not be loaded', again: 'Try again' },
  { how: 'has gone', fail: (route) => route.fulfill({ status: 404 }), locale: 'ja-JP', words: '読み込めませんでした', again: '再試行' },
  { how: 'is a web page', fail: (route) => route.fulfill({ body: '<p>' }), locale: 'en-US', words: 'has been updated', again: 'Reload' },
];

for (const { how, fail, locale, words, again } of FAILURES) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`a chunk that ${how} is explained, and can be tried again`, async ({ app, page }) => {
      await page.route(CHUNK, fail);
      await app.open('#/sizing?pot=50', 'error');
      await expect(app.alerts).toContainText(words);

      await page.unrouteAll();
      await app.button(again).click();
      await expect(app.box('pot')).toHaveValue('50');
      await app.reaches('done');
    });
  });
}

test('chunks load from a host that lacks the media type of wasm', async ({ app, page }) => {
  await page.route(CHUNK, async (route) => route.fulfill({ response: await route.fetch(), contentType: 'application/octet-stream' }));
  await app.open('#/sizing');
});
