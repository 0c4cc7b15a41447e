// A plan in money and ages.
import { readFile } from 'node:fs/promises';
import { expect, nativeReport, test } from '../support/app.js';

const SAVER = '#/savings?age=42&start=8000000&monthly=60000&saving=18&spending=35&tax=0.20315&sheltered=0.5&s=need:220000&flow=130000:23&once=-3000000:8';

async function typeIn(app, flow, name, text) {
  await flow.locator(`input[name=${name}]`).fill(text);
  await flow.locator(`input[name=${name}]`).press('Enter');
  await app.reaches('done');
}

test.describe('on a phone, in Japanese', () => {
  test.use({ viewport: { width: 390, height: 844 }, locale: 'ja-JP', hasTouch: true });

  test('a saver gets an answer from the bare address, and a lever makes the plan safe', async ({ app, page }) => {
    await app.open('');
    await app.goTo('savings');
    await app.reaches('done');
    for (const [name, text] of Object.entries({ age: '４２歳', start: '800万円', monthly: '6万', stop: '60', need: '22万' })) await app.type(name, text);
    await page.getByRole('combobox', { name: '通貨' }).selectOption('円');
    const pension = page.getByRole('group', { name: '年金・収入' });
    await expect(pension.getByLabel('何歳から')).toHaveValue('65');
    await typeIn(app, pension, 'amount', '13万');
    await app.button('＋ 一時的な支出').click();
    const cost = page.getByRole('group', { name: '一時的な支出' });
    await typeIn(app, cost, 'amount', '300万');
    await typeIn(app, cost, 'from', '50');
    await app.choose('よくある税率', '日本 20.315%');
    await app.type('sheltered', '50');

    await expect(app.verdict).toContainText(/今の物価で毎月 22万円.*米国の過去では 100 回中 83 回、95 歳まで.*最悪の場合は \d\d 歳で尽きました/);
    await expect(page.locator('.timeline li')).toHaveText([/13万円（65 歳から）/, /300万円（50 歳）/]);
    expect((await app.report()).strategies).toEqual(nativeReport(SAVER).strategies);
    await app.button('生活費の上限').click();
    await expect(app.verdict).toContainText(/100 回中 9[56] 回/);
  });
});

test('each lever goes into the plan with one press, for the safety that is chosen', async ({ app, page }) => {
  for (const [lever, box] of [['Spend at most', 'need'], ['Add at least', 'monthly'], ['Retire from', 'stop']]) {
    await app.open(SAVER);
    await page.getByRole('combobox', { name: 'Times in 100' }).selectOption({ label: '90' });
    await app.reaches('done');
    const [figure] = (await app.button(lever).textContent()).match(/\d[\d,]*/);
    await app.button(lever).click();
    await app.reaches('done');
    await expect(app.box(box)).toHaveValue(figure);
    await expect(app.box('until')).toHaveValue('95');
    expect((await app.report()).strategies[0].lasted).toBeGreaterThanOrEqual(0.9);
  }
});

test('an impossible age gets a message beside its box, which keeps what was typed', async ({ app, page }) => {
  await app.open(SAVER);
  for (const [name, text, words] of [
    ['stop', '40', 'cannot retire before today'],
    ['until', '55', 'cannot end before you retire, at 60'],
    ['to', '64', 'must end after it starts'],
    ['age', '51', '“One-off cost” is already over'],
  ]) {
    await app.type(name, text);
    await expect(page.locator('.control', { has: app.box(name) }).getByRole('alert')).toContainText(words);
    await expect(app.box(name)).toHaveValue(text);
    await expect(app.verdict).toContainText('to age 95 in 83 of 100');
    await app.box(name).press('Escape');
  }
});

test('amounts can be yearly, and a name stays text', async ({ app, page }) => {
  await app.open(SAVER);
  await app.choose('Amounts by the', 'Year');
  await expect(app.box('need')).toHaveValue('2,640,000');
  await app.type('need', '2,500,000');
  await expect(app.verdict).toContainText('Spending 2,500,000 a year');
  await typeIn(app, page.locator('.flow').last(), 'name', '<b>Roof</b> (new)');
  await page.goto((await app.report()).link.replace(/^[^#]*/, app.url));
  await expect(page.locator('.timeline li').last()).toHaveText('<b>Roof</b> (new): 3,000,000, at age 50');
});

test('a poorer future is one press away, and lowers the answer', async ({ app, page }) => {
  await app.open(SAVER);
  await page.locator('.verdicts').getByRole('button', { name: 'What if the future is poorer?' }).click();
  await app.type('haircut', '1');
  await expect(app.verdict).toContainText(/in [4-7]\d of 100 periods of a poorer US history/);
  const { poorer, strategies } = await app.report();
  expect(poorer.lasted[poorer.haircuts.indexOf(0.01)]).toBe(strategies[0].lasted);
});

test('any start can be followed year by year, and downloaded', async ({ app, page }) => {
  await app.open(`${SAVER}&show=years`);
  const section = page.locator('[data-section=years]');
  await expect(section).toContainText('The money ran out in the last year shown.');
  await app.type('begun', '1950');
  await expect(section.locator('tbody tr')).toHaveCount(53);
  await expect(section.getByRole('row', { name: /^65 / })).toContainText(/1,560,000\s*2,640,000/);
  const saved = page.waitForEvent('download');
  await app.button('Download these years').click();
  const rows = String(await readFile(await (await saved).path())).split('\r\n');
  expect(rows[0]).toBe('year,age,paid_in,income,spent,tax,growth,left,link');
  expect(rows[24]).toMatch(/^23,65,0\.0,1560000\.0,2640000\.0,/);
  await app.type('begun', '1800');
  await expect(app.alerts).toContainText('no such period');
});

test('a pinned plan stays beside the present one, and in the export', async ({ app, page }) => {
  await app.open(SAVER);
  await app.button(/^Pin$/).click();
  await app.type('stop', '63');
  await typeIn(app, page.locator('.flow').first(), 'amount', '140000');
  const pinned = page.locator('.side-by-side');
  await expect(pinned.getByRole('row', { name: /^Years of saving/ })).toHaveText(/to age 60.*to age 63/);
  await expect(pinned.getByRole('row', { name: /^Pensions/ })).toHaveText(/130,000 a month.*140,000 a month/);
  await expect(pinned).toContainText('The present one lasted more often.');
  const report = await app.report();
  expect(report).toEqual(nativeReport(report.link));
});
