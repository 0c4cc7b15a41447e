import { HUNGRY_RACES, watchWorkers } from '../../../scripts/memory.js';
import { expect, test } from '../support/app.js';

const MEGABYTE = 2 ** 20;

test('sixteen workers keep to one budget, and give it back', async ({ app, page }) => {
  const cores = 16;
  await page.addInitScript(watchWorkers, cores);
  for (const link of HUNGRY_RACES) await app.open(link);

  // The budget of 256 MB is for grown workers. An ordinary one has about 5.
  const ordinary = cores * 8 * MEGABYTE;
  const peak = await page.evaluate('workerMemory.peak');
  expect(peak, 'these races must need a large worker').toBeGreaterThan(ordinary);
  expect(peak).toBeLessThan(256 * MEGABYTE + ordinary);
  await expect.poll(() => page.evaluate('workerMemory.now')).toBeLessThan(ordinary);
});

test('changing panels leaves nothing behind', async ({ app, page }) => {
  test.slow();
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...source) => {
      const result = await instantiateStreaming(...source);
      window.wasm = result.instance.exports.memory;
      return result;
    };
  });
  const links = ['#/race?trials=100&rounds=10&exact=0', '#/sizing'];
  for (const link of links) await app.open(link);

  const memoryAfter = (changes) =>
    page.evaluate(async ({ changes, links }) => {
      for (let change = 0; change < changes; change++) {
        history.replaceState(null, '', links[change % links.length]);
        dispatchEvent(new HashChangeEvent('hashchange'));
        await new Promise((later) => setTimeout(later));
      }
      return window.wasm.buffer.byteLength;
    }, { changes, links });
  // Memory grows by pages of 64 kB, so this allows under 1 kB a change.
  const allowed = 2 * 65536;
  // Answers that happen to arrive together raise the peak once. A leak raises it in every stretch.
  let size = await memoryAfter(30);
  let growth = Infinity;
  for (let stretch = 0; stretch < 3 && growth > allowed; stretch++) {
    growth = (await memoryAfter(150)) - size;
    size += growth;
  }
  expect(growth).toBeLessThanOrEqual(allowed);
});
