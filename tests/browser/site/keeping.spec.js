// What the visitor makes stays on the device, and what they remove goes.
import { App, expect, test } from '../support/app.js';

const RACE = '#/race?trials=100&exact=0';
const LOG = 'Stake,Odds,Profit\n10,3,20\n20,2,-20\n30,2,-30\n40,2.5,60';

const recent = (page) => page.locator('.saved .open');
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

async function otherTab(app) {
  return new App(await app.page.context().newPage(), app.url);
}

test('a link, an example and another tab replace no work, and it is there after a restart', async ({ app, page }) => {
  await app.open(RACE);
  await app.type('win', '57');
  await app.open(`${RACE}&win=0.4`);
  await app.type('rounds', '77');
  await page.getByLabel('Example').selectOption('A fair coin');
  const other = await otherTab(app);
  await other.open(`${RACE}&win=0.61`);
  await other.type('rounds', '88');
  await other.page.close();

  const later = await otherTab(app);
  await later.open('');
  await later.button('Saved').click();
  await expect(recent(later.page)).toHaveText([/\+22%.*88/, /−20%.*77/, /\+14%/]);
  await recent(later.page).last().click();
  await expect(later.box('win')).toHaveValue('57%');
});

test('a scenario is named, renamed, deleted and brought back', async ({ app, page }) => {
  await app.open(`${RACE}&win=0.58`);
  await app.button('Saved').click();
  const name = page.getByLabel('A name for these settings');
  await name.fill('<b>Plan</b> & 案');
  await name.press('Enter');
  await app.button('Rename').click();
  await name.last().fill('Next week');
  await name.last().press('Enter');
  await app.button('Delete “Next week”').click();
  await expect(recent(page)).toHaveCount(0);
  await app.button('Bring it back').click();
  await expect(recent(page)).toHaveText([/^Next week/]);
});

test('the last link of format 1 is resumed, and a later format is left alone', async ({ app, page }) => {
  await app.open('#/sizing');
  await page.evaluate(() => {
    localStorage.setItem('edgewise.link.race', '#/race?v=1&win=0.63&trials=100');
    localStorage.setItem('edgewise.kept.race.0', '?v=2&anything');
  });
  await page.reload();
  await app.goTo('race');
  await expect(app.box('win')).toHaveValue('63%');
  await app.type('win', '64');
  expect(await page.evaluate(() => localStorage.getItem('edgewise.kept.race.0'))).toBe('?v=2&anything');
});

test('removing a file removes its race, here and in the history', async ({ app, page }) => {
  await app.open('#/results');
  await app.upload(LOG);
  await page.getByRole('link', { name: 'Compare ways of staking' }).click();
  await app.type('rounds', '50');
  const raced = page.url();
  expect(await stored(page)).toContain('1:2.4');
  expect(raced).not.toContain('2.4');

  await app.goTo('results');
  await app.button('Remove').click();
  await app.reaches('done');
  expect(await stored(page)).not.toMatch(/1:2\.4|log/);
  await page.goto(raced);
  await expect(page.locator('.verdicts')).toContainText('not on this device');
});

test('a pin made from a file stays out of the address, and goes when the file does', async ({ app, page }) => {
  await app.open('#/results');
  await app.upload(LOG);
  await page.getByRole('link', { name: 'Compare ways of staking' }).click();
  await app.reaches('done');
  await page.locator('button.pin').click();
  await page.getByLabel('Example').selectOption({ index: 2 });
  await expect(page).toHaveURL(/^(?!.*log=).*versus=kept-/);
  const pinned = page.url();
  expect(pinned).not.toContain('2.4');
  await page.reload();
  await expect(page.locator('.side-by-side')).toBeVisible();

  await app.goTo('results');
  await app.button('Remove').click();
  await app.reaches('done');
  expect(await stored(page)).not.toMatch(/2\.4|edgewise\.from/);
  await app.goTo('race');
  await app.reaches('done');
  await expect(page.locator('.side-by-side')).toHaveCount(0);
  await page.goto(pinned);
  await app.reaches('done');
  await expect(page.locator('.side-by-side')).toHaveCount(0);
});

test('a named scenario opens from any panel', async ({ app, page }) => {
  await app.open('#/sizing?pot=77');
  await app.button('Saved').click();
  await page.getByLabel('A name for these settings').press('Enter');
  await app.open('#/dealer');
  await page.reload();
  await app.button('Saved').click();
  await app.button(/^Pot 77.*model game/).click();
  await expect(app.box('pot')).toHaveValue('77');
});

test('the browser is asked to keep the storage', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await app.open(RACE);
  await app.type('win', '57');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});

test('two tabs add to one practice record, and clearing it can be taken back later', async ({ app, page }) => {
  const other = await otherTab(app);
  for (const tab of [app, other]) await tab.open('#/practice?drill=indices');
  for (const [tab, asked] of [[app, 1], [other, 2]]) {
    await tab.page.locator('.answers button[aria-disabled=false]').first().click();
    await expect(tab.verdict).toContainText(`of ${asked}`);
  }
  await expect(app.verdict).toContainText('of 2');
  await app.button('Clear my progress').click();
  await page.reload();
  await app.button('Bring it back').click();
  await expect(app.verdict).toContainText('of 2');
});

test('a small bettor is given a stake in cents', async ({ app, page }) => {
  await app.open('#/race?record=55-45&exact=0&trials=100&show=luck');
  await app.type('pays', '-110');
  await app.type('bankroll', '200');
  await app.type('rounds', '500');
  await expect(app.box('chip')).toHaveValue('0.01');
  await page.getByText('Find my bet size').click();
  await app.reaches('done');
  await expect(app.button('Race it')).toBeVisible();
});
