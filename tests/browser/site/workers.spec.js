import { expect, nativeReport, test } from '../support/app.js';

const LINKS = [
  '#/race?trials=120001&rounds=300&win=0.55&pays=10/11&chip=0.01&seed=9&exact=0',
  '#/race?trials=30000&rounds=500&model=fixed-count&rng=numpy&exact=0',
  '#/race?trials=3000&rounds=2000&win=0.7&model=fixed-count&s=kelly:1&s=fraction:0.0123&exact=0',
  '#/race?trials=40000&rounds=20&bankroll=99&record=6-4&max=30&over=reset&s=oscar:2&s=labouchere:1&s=fibonacci:3',
  '#/dealer?decks=2&soft17=hit&trials=5e6&seed=3',
  '#/blackjack?decks=1&rsa=1&trials=2e6&hand=8,8',
  '#/sizing?streets=3&nuts=0.2&bets=0.4',
  '#/invest?fee=0.002&interest=0.01',
  '#/solver',
  '#/solver?streets=2&oop_bets=1/2,1',
];

for (const cores of [1, 2, 8]) {
  test(`${cores} workers give the native numbers, digit for digit`, async ({ app, page }) => {
    await app.withCores(cores);
    for (const link of LINKS) {
      await app.open(link);
      expect(await app.report()).toMatchObject(nativeReport(link));
    }
    await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(cores);
  });
}

for (const [name, kill] of Object.entries({
  'throws': () => reportError(new Error('killed')),
  'ends without a word': () => close(),
})) {
  test(`a worker that ${name} in mid-job is replaced`, async ({ app, page }) => {
    const link = '#/race?trials=300000&exact=0';
    const release = await app.holdWork();
    await app.open(link, 'running');
    await expect(app.verdict).toBeVisible();
    const replaced = page.waitForEvent('worker');
    await page.workers()[0].evaluate(`setTimeout(${kill})`);
    await replaced;
    await release();
    await app.reaches('done');
    expect(await app.report()).toMatchObject(nativeReport(link));
  });
}

for (const file of ['worker-loader.js', 'worker.js', 'worker_bg.wasm']) {
  test(`a missing ${file} is reported, and can be tried again`, async ({ app, page, context }) => {
    await context.route(`**/${file}?*`, (route) => route.fulfill({ status: 404 }));
    await app.open('', 'error');
    await expect(page.getByText('workers that do the computing failed')).toBeVisible();
    await context.unrouteAll();
    await app.button('Try again').click();
    await app.reaches('done');
  });
}

for (const file of ['worker-loader.js', 'worker.js']) {
  test(`a worker that ends without a word in ${file} is replaced`, async ({ app, context }) => {
    await app.withCores(1);
    const body = 'close(); self.wasm_bindgen = () => new Promise(() => {})';
    await context.route(`**/${file}?*`, (route) => route.fulfill({ contentType: 'text/javascript', body }), { times: 1 });
    await app.open('#/race?trials=100&exact=0');
    await expect(app.verdict).toBeVisible();
  });
}

test('a worker from another build is refused', async ({ app, context }) => {
  await context.route('**/worker-loader.js?*', (route) => route.fulfill({ contentType: 'text/javascript', body: 'postMessage("other")' }));
  await app.open('', 'error');
  await expect(app.button('Reload')).toBeVisible();
});

test('a browser without SIMD gets a plain message', async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError());
  });
  await page.goto(site.url);
  await expect(page.getByText('needs WebAssembly with SIMD')).toBeVisible();
});
