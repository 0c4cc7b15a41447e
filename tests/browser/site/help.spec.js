// The manual inside the site. The tests of crates/manual check its links and its languages.
import { seriousFaults } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';

const link = (page, name) => page.getByRole('link', { name }).first();

test('Help opens the panel’s page, and the way back keeps the settings', async ({ app, page }) => {
  await app.open('#/sizing?stack=5000');
  await app.type('pot', '77');
  await link(page, 'Help').click();
  await expect(page).toHaveURL(`${app.url}help-en-poker.html`);
  await link(page, 'Keeping and sharing').click();
  await link(page, 'what the browser keeps').click();
  await expect(page.getByRole('heading', { name: 'What the browser keeps' })).toBeInViewport();
  await link(page, 'Back to Edgewise').click();
  await expect(app.box('pot')).toHaveValue('77');
  await expect(app.box('stack')).toHaveValue('5,000');
});

test('every panel has a page of Help, in both languages', async ({ app, page }) => {
  await app.open('#/sizing');
  const panels = await page.locator('.tabs a').evaluateAll((tabs) => tabs.map(({ hash }) => hash.match(/\w+/)[0]));
  const pages = new Set();
  for (const panel of panels) {
    await app.goTo(panel);
    pages.add(await page.locator('.help').getAttribute('href'));
  }
  await app.switchLanguage();
  await expect(page.locator('.help')).toHaveAttribute('href', 'help-ja-saving.html');
  expect(pages.size).toBe(6);
  for (const name of [...pages].flatMap((english) => [english, english.replace('-en-', '-ja-')])) {
    expect.soft((await page.request.get(app.url + name)).status(), name).toBe(200);
  }
});

test('Help follows the theme, fits the narrowest phone, and has no serious accessibility fault', async ({ app, page }) => {
  await app.open('#/sizing');
  await app.button('Dark theme').click();
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${app.url}help-en-sharing.html`);
  await link(page, '日本語').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('保存と共有');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 26)');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await seriousFaults(page)).toEqual([]);
});

test('where the browser keeps nothing, Help leaves the page open', async ({ app, page, context }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'sessionStorage', { value: null }));
  await app.open('#/sizing?pot=77');
  const opened = context.waitForEvent('page');
  await link(page, 'Help').click();
  await expect(await opened).toHaveURL(/help-en-poker/);
  await expect(app.box('pot')).toHaveValue('77');
});
