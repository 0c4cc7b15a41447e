import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serveSite } from '../../../scripts/site.js';
import { App, expect, test } from '../support/app.js';

test.use({ serviceWorkers: 'allow' });

function unpack(folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xzf', 'target/edgewise.tar.gz', '-C', folder]);
  return path.join(folder, 'edgewise');
}

/** Turns a site into another build, whose page and workers refuse those of the first. */
function rebuild(folder, buildId) {
  const otherId = [...buildId].reverse().join('');
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(path.join(folder, name), 'latin1');
    rmSync(path.join(folder, name));
    const renamed = (text) => text.replaceAll(/app-[0-9a-f]{8,}/g, 'app-next');
    writeFileSync(path.join(folder, renamed(name)), (name.endsWith('.wasm') ? bytes : renamed(bytes)).replaceAll(buildId, otherId), 'latin1');
  }
  execFileSync('scripts/stamp', [folder]);
  return folder;
}

const buildOf = (page) => page.locator('html').getAttribute('data-build');
const isKept = (page, build) =>
  expect.poll(() => page.evaluate(async () => [navigator.serviceWorker.controller?.state, ...(await caches.keys())].join())).toMatch(new RegExp(`^activated.*${build}`));

test('the archive runs where it is unpacked, can be installed, and works offline after one visit', async ({ page }, info) => {
  const folder = unpack(info.outputPath());
  const site = await serveSite(() => folder);
  const app = new App(page, site.url);
  await app.open('#/sizing');
  await isKept(page, await buildOf(page));
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  site.close();
  await page.goto('about:blank');
  await app.open('#/blackjack');
  await expect(app.verdict).toContainText('99.597%');
  await app.open('#/savings');
  await expect(page.locator('main')).toContainText('from Jan 1871');
  await app.goTo('results');
  await page.locator('input[type=file]').setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from('3\n-1\n') });
  await expect(app.verdict).toContainText('2 results add up to +2');
  await page.getByRole('link', { name: 'Help' }).click();
  await expect(page).toHaveURL(/help-en-files/);
  await page.getByRole('link', { name: 'Back to Edgewise' }).click();
  await expect(app.verdict).toContainText('+2');
});

test('after a deployment, an open page keeps its build and a returning one gets the new', async ({ page, context }, info) => {
  let folder = unpack(info.outputPath('old'));
  const site = await serveSite(() => folder);
  const open = new App(page, site.url);
  await open.open('#/race?exact=0');
  const oldBuild = await buildOf(page);
  await isKept(page, oldBuild);
  const buildId = await page.evaluate(() => new Promise((heard) => (new Worker('worker-loader.js').onmessage = ({ data }) => typeof data === 'string' && heard(data))));

  folder = rebuild(unpack(info.outputPath('new')), buildId);
  const returning = new App(await context.newPage(), site.url);
  await returning.open('#/race?exact=0');
  const newBuild = await buildOf(returning.page);
  expect(newBuild).not.toBe(oldBuild);
  await isKept(returning.page, newBuild);

  // The old page now needs new workers, and the host has only the other build's.
  await page.bringToFront();
  await Promise.all(page.workers().map((worker) => worker.evaluate('setTimeout(close)')));
  await open.type('win', '55');
  expect((await open.report()).edge).toBe(0.1);

  site.close();
  await page.reload();
  await open.reaches('done');
  expect(await buildOf(page)).toBe(newBuild);
});

/** Visits the built site once, at a host that passes each request to `meddle` first. */
async function visitOnce(page, meddle) {
  const site = await serveSite();
  site.server.prependListener('request', meddle);
  const app = new App(page, site.url);
  await app.open('#/sizing');
  await isKept(page, await buildOf(page));
  return { site, app };
}

async function expectStoredSite(app) {
  await app.page.goto('about:blank');
  await app.open('#/dealer');
  await expect(app.verdict).toContainText('%');
}

test('a host that varies its files by origin still works offline', async ({ page }) => {
  const { site, app } = await visitOnce(page, (_, reply) => reply.setHeader('Vary', 'Origin').setHeader('Cache-Control', 'no-store'));
  site.close();
  await expectStoredSite(app);
});

for (const [when, hang] of Object.entries({
  'before it answers': () => {},
  'in mid-page': (_, reply) => reply.writeHead(200, { 'content-type': 'text/html' }).write('<!doctype html>'),
})) {
  test(`a host that hangs ${when} gives way to the stored site`, async ({ page }) => {
    const { site, app } = await visitOnce(page, () => {});
    site.server.removeAllListeners('request').on('request', hang);
    await expectStoredSite(app);
    site.close();
  });
}

test('a cache that another site has wiped is filled again', async ({ page }) => {
  const { site, app } = await visitOnce(page, (_, reply) => reply.setHeader('Cache-Control', 'no-store'));
  const countFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const files = await countFiles();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  expect(await countFiles()).toBe(0);

  await page.reload();
  await expect.poll(countFiles).toBe(files);
  site.close();
  await expectStoredSite(app);
});
