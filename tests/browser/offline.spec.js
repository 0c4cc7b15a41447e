import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serveSite } from '../../scripts/site.js';
import { App, expect, test } from './app.js';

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
});

test('after a deployment, an open page keeps its build and a returning one gets the new', async ({ page, context }, info) => {
  let folder = unpack(info.outputPath('old'));
  const site = await serveSite(() => folder);
  const open = new App(page, site.url);
  await open.open('#/race?exact=0');
  const oldBuild = await buildOf(page);
  await isKept(page, oldBuild);
  const buildId = await page.evaluate(() => new Promise((heard) => (new Worker('worker-loader.js').onmessage = ({ data }) => heard(data))));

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
