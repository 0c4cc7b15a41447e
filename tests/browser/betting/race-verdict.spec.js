import { expect, test } from '../support/app.js';

for (const [query, words] of Object.entries({
  'win=0.45&trials=500&exact=0&s=fraction:0.5': 'Every strategy here typically loses nearly everything',
  'win=0.6&target=10100&s=labouchere:10:1-2-3&s=flat:100&trials=1000&exact=0': 'about level with Labouchere',
  'target=1200&trials=100': 'Play is over before it starts: the bankroll of 10,000 already meets the target of 1,200',
  'win=0.9&rounds=10000&trials=100&exact=0&s=kelly:1': '(Kelly) typically grows past the top of the scale',
  'win=0&trials=3&exact=0&s=flat:100': 'goes broke in 3 of 3 trials',
  'win=18/37&bankroll=1000&rounds=200&trials=500&s=flat:10&s=martingale:5': 'so the best bet is none. Starting at 5 and doubling after each loss (Martingale) typically ends at 1,450, but it goes broke 38% of the time.',
  'win=0.4&rounds=100&trials=500&s=kelly:1&s=flat:1000': 'Betting nothing (Kelly) keeps your 10,000, while betting 1,000 each time goes broke',
  'win=0.5&rounds=10&trials=100&s=flat:1': 'This bet is exactly fair: no system gains on average, so betting only adds risk.',
  'win=0.55&pays=10/11&bankroll=800&chip=0.01&rounds=150&s=martingale:10&s=kelly:1': 'With an edge of 5%, stick to betting 5.5% of your money each time (Kelly)',
  'trials=500&s=martingale:10': 'With this edge, keep each bet within 4% of what you then have.',
  'win=1&rounds=7&trials=100&s=flat:1': 'Betting 1 each time typically ends at 10,007.',
  'bb100=5&sd100=90&bankroll=2500&chip=0.01&trials=500&exact=0&s=flat:2': 'Playing a big blind of 2 typically ends at',
})) {
  test(`the verdict says "${words}"`, async ({ app }) => {
    await app.open(`#/race?${query}`);
    await expect(app.verdict).toContainText(words);
  });
}

test('whatever the race, the verdict has two sentences and four figures at most', async ({ app }) => {
  const bets = ['win=0.47', 'win=0.5', 'win=0.51', 'win=0.6', 'win=0.03&pays=40', 'record=58-42'];
  const plays = ['bankroll=800&rounds=150', 'rounds=10', 'rounds=200&s=flat:900&s=martingale:10', 'rounds=50&s=kelly:1&s=fraction:0.02&s=flat:200'];
  for (const query of bets.flatMap((bet) => plays.map((play) => `${bet}&${play}`))) {
    await app.open(`#/race?${query}&trials=500&exact=0`);
    const words = await app.verdict.innerText();
    expect(words.match(/\d[\d,.]*/g)?.length ?? 0, words).toBeLessThanOrEqual(4);
    expect(words.match(/\.(\s|$)/g).length, words).toBeLessThanOrEqual(2);
    expect(words, query).not.toMatch(/^Starting at/);
  }
});

test('a mean that the sample cannot see comes from theory', async ({ app, page }) => {
  await app.open('#/race?trials=500&exact=0&s=fraction:0.5');
  await expect(page.getByRole('row', { name: /^50% each time/ })).toContainText(/≈4T\s*theory/);
});

test('a stake for other settings is neither shown nor raced', async ({ app, page }) => {
  await app.open('#/race?trials=100&rounds=100&exact=0&show=size');
  const advice = page.locator('.advice');
  await expect(advice).toContainText('stake at most');
  // The first thing that the advice changes to, however fast the workers are.
  await advice.evaluate((element) => {
    const record = () => (element.dataset.next ??= element.textContent);
    new MutationObserver(record).observe(element, { childList: true, characterData: true, subtree: true });
  });
  await page.getByRole('slider', { name: '…of ever losing' }).press('ArrowLeft');
  await expect(advice).toHaveAttribute('data-next', 'The stake for these settings is not known yet.');
  await expect(advice).toContainText('ever losing 45%');
});

test('a full race loses no strategy to the stake that is found', async ({ app, page }) => {
  await app.open(`#/race?trials=100&rounds=20&exact=0&show=size${'&s=flat:5'.repeat(12)}`);
  await expect(page.locator('.advice')).toContainText('Remove one to race this stake');
  await expect(app.button('Race it')).toHaveCount(0);
});

for (const panel of ['race', 'invest']) {
  test(`a stopped ${panel} CSV states the trials that were finished`, async ({ app }) => {
    await app.open(`#/${panel}?trials=1e8`, 'running');
    await expect(app.verdict).toBeVisible();
    await app.button('Stop').click();
    await app.reaches('stopped');
    const { trials } = await app.report();
    const [head, row] = String(await app.download('csv')).split('\r\n');
    expect(head).toContain(',trials,');
    expect(row).toContain(`,${trials},`);
  });
}
