// Places that refuse the page its storage and its locks. Chromium itself does the refusing.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { DIST, LAUNCH_OPTIONS, serveSite } from '../../../scripts/site.js';
import { expect, test } from '../support/app.js';

const LINK = '#/race?trials=2000&rounds=100';
const BLOCK = 2;

/** Opens an address in a profile with these settings, and expects the site to work there although it has no locks. */
async function expectToWork(info, preferences, address, frameOf) {
  const profile = info.outputPath('profile');
  mkdirSync(path.join(profile, 'Default'), { recursive: true });
  writeFileSync(path.join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, { ...LAUNCH_OPTIONS, channel: 'chromium', serviceWorkers: 'allow' });
  try {
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(address);
    const main = frameOf(page).locator('main');
    await expect(main).toHaveAttribute('data-status', 'done');
    await expect(main.locator('.verdict')).toBeVisible();
    expect(await main.evaluate(() => navigator.locks.request('any', () => 'granted').catch((error) => error.name))).toBe('SecurityError');
    expect(errors).toEqual([]);
  } finally {
    await context.close();
  }
}

test('the page works with site data blocked', async ({ site }, info) => {
  const preferences = { profile: { default_content_setting_values: { cookies: BLOCK } } };
  await expectToWork(info, preferences, site.url + LINK, (page) => page);
});

test('the page works in another site’s frame, with third-party cookies blocked', async ({ site }, info) => {
  const frame = `<iframe src="${site.url}${LINK}" width="1200" height="800"></iframe>`;
  const other = await serveSite(() => DIST, (_, reply) => reply.writeHead(200, { 'content-type': 'text/html' }).end(frame));
  // To a browser, the two names of this machine are two sites.
  const address = `${other.url.replace('127.0.0.1', 'localhost')}article`;
  await expectToWork(info, { profile: { cookie_controls_mode: 1 } }, address, (page) => page.frameLocator('iframe'));
  other.close();
});

test('a page that is opened as a file says how to serve it', async ({ page }) => {
  await page.goto(pathToFileURL(path.join(DIST, 'index.html')).href);
  await expect(page.getByRole('status')).toContainText('python3 -m http.server');
});
