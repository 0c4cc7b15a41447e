import { expect, nativeReport, test } from '../support/app.js';

test('a thousand slider moves and panel switches leave the right answer and no growth in memory', async ({ app, page }) => {
  test.slow();
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...call) => {
      const started = await instantiate(...call);
      window.appMemory = started.instance.exports.memory;
      return started;
    };
  });
  await app.open('#/race?exact=0');
  const devtools = await page.context().newCDPSession(page);
  const churn = async (moves) => {
    await page.evaluate(async (moves) => {
      for (let move = 1; move <= moves; move++) {
        const tabs = document.querySelectorAll('.tabs a');
        const slider = document.querySelector('.controls input[type=range]');
        if (move % 10 === 0) {
          tabs[(move / 10) % tabs.length].click();
          await new Promise((changed) => addEventListener('hashchange', changed, { once: true }));
        } else if (slider) {
          slider.value = Math.round(slider.max * (0.3 + 0.05 * (move % 10)));
          slider.dispatchEvent(new Event('input', { bubbles: true }));
        }
        await new Promise((later) => setTimeout(later));
      }
    }, moves);
    await app.reaches('done');
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { nodes, jsEventListeners, wasm: await page.evaluate(() => window.appMemory.buffer.byteLength) };
  };

  const [warm, after] = [await churn(240), await churn(1020)];
  for (const measure of Object.keys(warm)) expect(after[measure], measure).toBeLessThanOrEqual(1.25 * warm[measure]);
  const report = await app.report();
  expect(report).toMatchObject(nativeReport(report.link));
});

test('a link of a megabyte gets a short message, and the page goes on', async ({ app, page }) => {
  await app.open('#/sizing');
  for (const [link, status] of [
    [`#/race?exact=0&win=${'9'.repeat(1e6)}`, 'done'],
    [`#/race?${'s=flat:1&'.repeat(111_112)}`, 'error'],
    [`#/solver?oop=${'A,'.repeat(5e5)}`, 'done'],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), link);
    await expect(app.alerts).toHaveText(/^.{20,200}$/);
    await app.reaches(status);
  }
});

test('the title names the scenario', async ({ app, page }) => {
  for (const [link, title] of [
    ['#/race?win=0.55&rounds=20', 'Edge +10%, 20 rounds · Strategy race · Edgewise'],
    ['#/blackjack?natural=6/5', 'Decks: 6, blackjack pays 6:5 · Best play at blackjack · Edgewise'],
    ['#/sizing', 'Pot 2,400, stack 3,600 · Poker bet size, in a model game · Edgewise'],
    ['#/solver?oop=K&ip=A,Q', 'K against A,Q · Solve a toy poker game · Edgewise'],
  ]) {
    await app.open(link);
    await expect(page).toHaveTitle(title);
  }
});
