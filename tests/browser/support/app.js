// The page as the tests drive it. Any uncaught error, or any request to another site, fails the test.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import config from '../../../playwright.config.js';
import { serveSite } from '../../../scripts/site.js';

export { expect };

const PATIENCE_MS = config.expect.timeout;

export class App {
  constructor(page, url) {
    Object.assign(this, { page, url, alerts: page.getByRole('alert'), verdict: page.locator('.verdict') });
  }

  async open(link, status = 'done') {
    await this.page.goto(this.url + link);
    await this.reaches(status);
  }

  /** What the browser reports of the device's memory, in gigabytes. */
  withMemory(gigabytes) {
    return this.page.addInitScript((value) => Object.defineProperty(navigator, 'deviceMemory', { value }), gigabytes);
  }

  /** From the next load on, `tasksSent` counts the messages to workers. */
  countTasks() {
    return this.page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.tasksSent = 0;
      Worker.prototype.postMessage = function (...message) {
        window.tasksSent++;
        postMessage.apply(this, message);
      };
    });
  }

  tasksSent() {
    return this.page.evaluate(() => window.tasksSent);
  }

  nextFrame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async reaches(status) {
    await this.nextFrame();
    // An assertion alone soon looks only twice a second, which adds minutes to the suite.
    const isReached = (wanted) => document.querySelector('main')?.dataset.status === wanted;
    await this.page.waitForFunction(isReached, status, { polling: 20, timeout: PATIENCE_MS });
    await this.nextFrame();
    await expect(this.page.locator('main')).toHaveAttribute('data-status', status);
  }

  /** Goes to a panel by its route's name, as a visitor does: to its subject and then to its tab, or through a phone's menu. */
  async goTo(panel) {
    const selector = `a[href^="#/${panel}"]`;
    const tab = this.page.locator('.tabs').locator(selector);
    await expect(tab).toBeAttached();
    if (await this.page.locator('.subjects').isHidden()) {
      await this.openGuide();
      await this.page.locator('.guide .panels').locator(selector).click();
      await expect(tab).toHaveAttribute('aria-current', 'page');
    } else if (await tab.isHidden()) {
      const rows = this.page.locator('.tabs');
      const subject = await rows.evaluateAll((all, wanted) => all.findIndex((row) => row.querySelector(wanted)), selector);
      await this.page.locator('.subjects a').nth(subject).click();
      await expect(tab).toBeVisible();
    }
    if (!(await tab.getAttribute('aria-current'))) await tab.click();
    await expect(tab).toHaveAttribute('aria-current', 'page');
  }

  openGuide() {
    return this.page.locator('.guide > button').click();
  }

  /** Follows a question or a lesson from the header. */
  async ask(question) {
    await this.openGuide();
    await this.page.locator('.guide').getByRole('link', { name: question }).click();
  }

  /** Brings Help, the two switches, Saved and Download into view, at any width. */
  async showTools() {
    const burger = this.page.locator('.tray > [aria-expanded=false]');
    if (await burger.isVisible()) await burger.click();
  }

  async switchLanguage() {
    await this.showTools();
    await this.page.locator('.tray button[lang]').click();
    await this.page.keyboard.press('Escape');
  }

  box(name) {
    return this.page.locator(`input[type=text][name=${name}]`);
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  async choose(group, option) {
    await this.page.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name: option, exact: true }).check();
    await this.reaches('done');
  }

  /** Sets something in the View menu of a race's picture. */
  async chooseView(group, option) {
    await this.page.locator('.view-menu [aria-expanded=false]').click();
    await this.choose(group, option);
    await this.page.keyboard.press('Escape');
  }

  async type(name, text) {
    await this.box(name).fill(text);
    await this.box(name).press('Enter');
    await this.reaches('done');
  }

  async upload(text, name = 'log.csv') {
    await this.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    await this.reaches('done');
  }

  /** Puts a panel's file on the device, as some release would have. */
  store(panel, record) {
    return this.page.evaluate(([key, { text, ...rest }]) => new Promise((stored) => {
      const opening = indexedDB.open('edgewise');
      opening.onsuccess = () => {
        const transaction = opening.result.transaction('files', 'readwrite');
        transaction.objectStore('files').put({ ...rest, bytes: new TextEncoder().encode(text) }, key);
        transaction.oncomplete = () => stored();
      };
    }), [panel, record]);
  }

  async download(kind) {
    const saved = this.page.waitForEvent('download');
    await this.page.locator(`[data-export=${kind}]`).first().dispatchEvent('click');
    return readFile(await (await saved).path());
  }

  async report() {
    return JSON.parse(await this.download('json'));
  }

  /** Holds back every task from the first verdict on, so that even the fastest machine is still in mid-job. Gives the way to let them go. */
  async holdWork() {
    await this.page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      const held = (window.heldWork = []);
      Worker.prototype.postMessage = function (...message) {
        if (document.querySelector('.verdict')?.textContent) held.push(() => post.apply(this, message));
        else post.apply(this, message);
      };
      window.releaseWork = () => {
        Worker.prototype.postMessage = post;
        for (const send of held) send();
      };
    });
    return () => this.page.evaluate(() => window.releaseWork());
  }

  /** Gives the way to wait until every task has been answered, or has ended with its worker. */
  async watchWork() {
    await this.page.addInitScript(() => {
      const { postMessage, terminate } = Worker.prototype;
      const tasks = (window.openTasks = new Set());
      Worker.prototype.postMessage = function (...message) {
        const task = { worker: this };
        tasks.add(task);
        this.addEventListener('message', ({ data }) => Array.isArray(data) && tasks.delete(task));
        postMessage.apply(this, message);
      };
      Worker.prototype.terminate = function () {
        for (const task of tasks) if (task.worker === this) tasks.delete(task);
        terminate.call(this);
      };
    });
    return () => expect.poll(() => this.page.evaluate(() => window.openTasks.size)).toBe(0);
  }

  withCores(cores) {
    return this.page.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);
  }
}

const nativeReports = new Map();

/** The same link's report from the native build. */
export function nativeReport(link) {
  if (!nativeReports.has(link)) {
    nativeReports.set(link, execFileSync('cargo', ['run', '--quiet', '--profile', 'test', '--example', 'report', '--', link], { maxBuffer: 1e8 }));
  }
  return JSON.parse(nativeReports.get(link));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: [async ({}, use) => {
    const site = await serveSite();
    await use(site);
    site.close();
  }, { scope: 'worker' }],

  app: async ({ page, site }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.url().startsWith('http') && !request.url().startsWith(site.url) && faults.push(request.url()));
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});
