// What every panel shares: the premise, old figures, progress, Undo, and links that are kept.
import { expect, test } from '../support/app.js';

const premise = (page) => page.locator('.premise');

test('the premise names every setting that is off its default, in words', async ({ app, page }) => {
  for (const [link, words] of [
    ['#/race?trials=100&chip=0.5&min=1&max=900&over=reset&target=2e4&stop=5&seed=2&model=fixed-count&rng=numpy&exact=0', 'bets of at most 900'],
    ['#/blackjack?stand=15&dealt=4,0,0,0,0,0,0,0,0,9&soft17=hit&peek=0&tie21=1&double=9-11&das=0&hands=2&rsa=1&hsa=1&surrender=late', '13 cards are gone'],
    ['#/dealer?stand=15&decks=1', 'the dealer stands on 15'],
    ['#/sizing?bets=0.5&bluff=0.1&call=0.2', 'your own bet sizes'],
    ['#/solver?oop=K&ip=A,Q&ties=1&oop_bets=none&ip_bets=1/2,allin&raises=2&min_raise=0&digits=4&lock=b1:13:1,1,0', 'bets 50% pot or all-in'],
    ['#/invest?trials=100&fee=0.01&interest=0.02&seed=3', 'each trade costs 1%'],
  ]) {
    await app.open(link);
    await expect(premise(page)).toContainText(words);
    await expect(premise(page)).not.toContainText('=');
  }
});

test('figures from earlier settings are marked for as long as they stay up', async ({ app, page, context }) => {
  await app.open('#/race?trials=100&exact=0');
  const mark = page.getByText('These figures are from earlier settings');
  await expect(mark).toHaveCount(0);
  await context.route('**/worker-loader.js?*', (route) => route.abort());
  for (const worker of page.workers()) {
    await worker.evaluate('setTimeout(close)');
  }
  await app.box('win').fill('40');
  await app.box('win').press('Enter');
  await expect(mark).toBeVisible();
  await expect(page.locator('.verdicts')).toHaveCSS('opacity', '0.4');
  await context.unrouteAll();
  await app.button('Try again').click();
  await app.reaches('done');
  await expect(mark).toHaveCount(0);
});

test('long work shows its count and the time left', async ({ app, page }) => {
  await app.open('#/race?trials=1e9', 'running');
  await expect(page.locator('.progress')).toContainText(/[1-9][\d,]+ of 1,000,000,000 \(0\.\d+%\), about \d+ (min|h) left/);
});

test('Stop ends the long work, and leaves the exact answer', async ({ app, page }) => {
  await app.open('#/blackjack?trials=1e9&show=simulation', 'running');
  await expect(app.verdict).toContainText('keeps 0.40 of every 100');
  await page.evaluate(async () => {
    location.hash = '#/blackjack?trials=1e9&soft17=hit&natural=6/5&show=simulation';
    await new Promise((changed) => addEventListener('hashchange', () => setTimeout(changed)));
    document.querySelector('.progress button').click();
  });
  await app.reaches('stopped');
  await expect(page.locator('.lead')).toContainText('98.025%');
});

test('a refused text is taken once another edit makes room for it, and never outlives an example', async ({ app, page }) => {
  await app.open('#/race?trials=100&exact=0&show=luck');
  await app.type('bankroll', '250.5050');
  await expect(app.alerts).toHaveCount(1);
  await app.type('chip', '0.001');
  await expect(app.alerts).toHaveCount(0);
  await expect(premise(page)).toContainText('250.5050 to start');

  await app.type('rounds', 'many');
  await expect(app.alerts).toContainText('For example: 200 or 20k.');
  await page.getByLabel('Example').selectOption('A fair coin');
  await expect(app.alerts).toHaveCount(0);
  await expect(app.box('rounds')).toHaveValue('1,000');
});

test('an Enter that ends a conversion commits nothing', async ({ app, page }) => {
  await app.open('#/sizing');
  await app.box('pot').fill('５０');
  await app.box('pot').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(premise(page)).toContainText('Pot 2,400');
  await app.type('pot', '５０万');
  await expect(premise(page)).toContainText('Pot 500,000');
});

test('each panel keeps its link through a reload, and a link that is followed shows just what it says', async ({ app, page }) => {
  await app.open('#/sizing');
  await app.type('pot', '77');
  await app.goTo('dealer');
  await page.reload();
  await app.reaches('done');
  await app.goTo('sizing');
  await expect(app.box('pot')).toHaveValue('77');

  await app.open('#/sizing');
  await page.reload();
  await expect(app.box('pot')).toHaveValue('2,400');
  await app.button('Bring them back').click();
  await expect(app.box('pot')).toHaveValue('77');
  await app.open('#/sizing?stack=5000');
  await expect(app.box('pot')).toHaveValue('2,400');
});

test('a link that was stored by an earlier visit opens', async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem('edgewise.link.sizing', '#/sizing?v=1&pot=77&stack=3600&streets=2&nuts=0.5'));
  await app.open('#/dealer');
  await app.goTo('sizing');
  await expect(app.box('pot')).toHaveValue('77');
});

/** Edits twice, so that the address bar has to wait, and at once goes to a link or some steps through the history. */
const editTwiceThenGo = (page, last, target) =>
  page.evaluate(([last, target]) => {
    const box = document.querySelector('input[name=pot]');
    for (const value of ['1', last]) {
      box.value = value;
      box.dispatchEvent(new Event('input', { bubbles: true }));
      box.dispatchEvent(new Event('change', { bubbles: true }));
    }
    if (typeof target === 'string') location.hash = target;
    else history.go(target);
  }, [last, target]);

test('the last of some quick edits survives a reload, and Back and Forward', async ({ app, page }) => {
  await app.open('#/dealer');
  await app.open('#/sizing');
  await Promise.all([page.waitForEvent('load'), editTwiceThenGo(page, '88', 0)]);
  await expect(app.box('pot')).toHaveValue('88');
  await editTwiceThenGo(page, '99', -1);
  await expect(app.box('decks')).toBeVisible();
  await page.goForward();
  await expect(app.box('pot')).toHaveValue('99');
});

test('an edit that is waiting for the address bar never overwrites the place that the visitor goes to', async ({ app, page }) => {
  // A busy page hears of a move late. Here it always does so after the address bar's pause has ended,
  // since timers fire in the order in which they fall due.
  await page.addInitScript(() => addEventListener('hashchange', (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    setTimeout(() => dispatchEvent(new HashChangeEvent('hashchange')), 500);
  }));
  await app.open('#/sizing');
  await editTwiceThenGo(page, '88', '#/dealer?decks=2');
  await expect(app.box('decks')).toHaveValue('2');

  await page.evaluate(() => { location.hash = '#/sizing?pot=50'; });
  await expect(app.box('pot')).toHaveValue('50');
  await editTwiceThenGo(page, '99', -1);
  await expect(app.box('decks')).toHaveValue('2');
  await page.goForward();
  await expect(app.box('pot')).toHaveValue('99');
});

test('an example keeps the open sections and says what it replaced, and everything can be undone', async ({ app, page }) => {
  await app.open('#/sizing?show=method');
  await app.type('pot', '77');
  await page.getByLabel('Example').selectOption({ index: 2 });
  await expect(page.locator('[data-section=method]')).toHaveAttribute('open');
  await expect(page.locator('.loss')).toContainText('replaced your own settings');
  await app.button('Take it back').click();
  await expect(app.box('pot')).toHaveValue('77');

  await app.button('Start afresh').click();
  await expect(app.box('pot')).toHaveValue('2,400');
  await page.keyboard.press('Control+z');
  await expect(app.box('pot')).toHaveValue('77');
  await app.button('Undo').click();
  await expect(app.box('pot')).toHaveValue('2,400');
});

test('a copied link leaves tracking behind', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('?fbclid=abc#/sizing?pot=77&utm_source=x');
  await expect(page.getByText('mean nothing here')).toHaveCount(0);
  await app.button('Copy link').click();
  await expect(app.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${app.url}#/sizing?v=1&pot=77&stack=3600&streets=2&nuts=0.5`);
});
