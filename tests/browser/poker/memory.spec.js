// A browser that refuses the memory that a large game asks for.
import { LAUNCH_OPTIONS } from '../../../scripts/site.js';
import { expect, test } from '../support/app.js';

// 64 MB for each WebAssembly memory, in pages of 64 kB.
test.use({ launchOptions: { ...LAUNCH_OPTIONS, args: ['--js-flags=--wasm-max-mem-pages=1024'] } });

test('memory that is refused is a message, and a smaller game then solves', async ({ app, page }) => {
  await app.withMemory(8);
  await app.open('#/holdem?board=Qs9h5c&oop=any&ip=any&oop_bets=0.5&ip_bets=0.5&raises=0', 'error');
  await expect(page.locator('.progress')).toContainText('The browser ran out of memory');
  await app.type('board', 'Qs9h5c3d2d');
  await app.reaches('done');
  await expect(app.verdict).toContainText('First to act');
});
