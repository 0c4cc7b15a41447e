// Times the built site in Chromium, as a visitor meets it. Each figure is the median of several runs.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { HUNGRY_RACES, watchWorkers } from './memory.js';
import { DIST, LAUNCH_OPTIONS, serveSite } from './site.js';

/** @typedef {import('@playwright/test').Page} Page */

const RUNS = [1, 2, 3, 4, 5];
const site = await serveSite();
const browser = await chromium.launch(LAUNCH_OPTIONS);

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(name: string, figure: number, unit: string) => void} */
const print = (name, figure, unit) => console.log(`  ${name.padEnd(60)} ${figure.toFixed(figure < 10 ? 1 : 0).padStart(6)} ${unit}`);

/**
 * In the page: marks the frame in which something first shows.
 * @param {{ name: string, selector: string }} mark
 */
function markFirst({ name, selector }) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark(name));
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Does something on a new page that has finished `link`.
 * @template T
 * @param {string} link
 * @param {(page: Page) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function onPage(link, use) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  await page.addInitScript(watchWorkers, availableParallelism());
  await page.addInitScript(markFirst, { name: 'first result', selector: '.verdict' });
  await page.addInitScript(markFirst, { name: 'first strategy', selector: '.strip button' });
  await page.goto(site.url + link);
  await page.waitForSelector('main[data-status=done]', { timeout: 120_000 });
  const result = await use(page);
  await page.close();
  return result;
}

/**
 * Milliseconds from following a link to its finished result, on a page that has run `link(0)`.
 * @type {(link: (run: number) => string) => Promise<number>}
 */
const timeOf = (link) =>
  onPage(link(0), async (page) => {
    /** @type {(hash: string) => Promise<number>} */
    const follow = (hash) =>
      new Promise((finished) => {
        const [start, main] = [performance.now(), /** @type {HTMLElement} */ (document.querySelector('main'))];
        const check = () => main.dataset.status === 'done' && finished(performance.now() - start);
        new MutationObserver(check).observe(main, { attributeFilter: ['data-status'] });
        location.hash = hash;
      });
    const times = [];
    for (const run of RUNS) times.push(await page.evaluate(follow, link(run)));
    return median(times);
  });

/**
 * Milliseconds from navigation to the first verdict, with nothing cached.
 * @type {(link: string) => Promise<number>}
 */
async function firstResult(link) {
  const times = [];
  while (times.length < RUNS.length) {
    times.push(await onPage(link, (page) => page.evaluate(() => performance.getEntriesByName('first result')[0].startTime)));
  }
  return median(times);
}

/** @type {(name: string, millions: number, link: (run: number) => string) => Promise<void>} */
const printRate = async (name, millions, link) => print(name, (1000 * millions) / (await timeOf(link)), 'million/s');

/**
 * The wasm memory of the largest worker that there has been.
 * @type {(name: string, link: string) => Promise<void>}
 */
const printMemory = (name, link) =>
  onPage(link, async (page) => {
    print(name, Number(await page.evaluate('workerMemory.largest')) / 2 ** 20, 'MB');
  });

/**
 * Moves the first slider to and fro, and times each move until the page next draws and shows it.
 * @type {(link: string) => Promise<void>}
 */
const printDrag = (link) =>
  onPage(link, async (page) => {
    const { delays, longest } = await page.evaluate(async () => {
      const slider = /** @type {HTMLInputElement} */ (document.querySelector('.controls input[type=range]'));
      let [drawn, longest] = [() => {}, 0];
      new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (longest = Math.max(longest, task.duration)))).observe({ type: 'longtask' });
      // Every painting of a chart starts by setting the transform.
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('.lead canvas'));
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
      pen.setTransform = new Proxy(pen.setTransform, { apply: (...call) => (drawn(), Reflect.apply(...call)) });
      const delays = [];
      for (let move = 0; move < 100; move++) {
        const start = performance.now();
        const picture = new Promise((done) => (drawn = () => done(null)));
        slider.valueAsNumber += move % 20 < 10 ? 1 : -1;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await picture;
        await new Promise(requestAnimationFrame);
        delays.push(performance.now() - start);
      }
      return { delays: delays.toSorted((a, b) => a - b), longest };
    });
    print('slider to picture, median of 100 moves', delays[50], 'ms');
    print('slider to picture, slowest', delays[99], 'ms');
    print('longest main-thread task in the drag (0: none over 50 ms)', longest, 'ms');
  });

/**
 * Plays the players' film for three seconds, and counts its frames.
 * @type {(name: string, link: string) => Promise<void>}
 */
const printFilm = (name, link) =>
  onPage(link, async (page) => {
    await page.locator('.film .primary').click();
    const rate = await page.evaluate(async () => {
      const start = await new Promise(requestAnimationFrame);
      let frames = 0;
      let now = start;
      while (now - start < 3000) {
        now = await new Promise(requestAnimationFrame);
        frames += 1;
      }
      return (1000 * frames) / (now - start);
    });
    print(name, rate, 'frames/s');
  });

/**
 * The gzipped bytes of the files that the home page asks for. A worker that is fetched on first use is not among them.
 * @returns {Promise<number>}
 */
async function firstDownload() {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  /** @type {Set<string>} */
  const names = new Set();
  page.on('request', (request) => names.add(request.url().slice(site.url.length).split('?')[0] || 'index.html'));
  await page.goto(site.url);
  await page.waitForSelector('main[data-status=done]');
  await page.close();

  let bytes = 0;
  for (const name of names) {
    bytes += gzipSync(readFileSync(path.join(DIST, name))).length;
  }
  return bytes;
}

/**
 * The resident memory of the largest renderer process, which is the tab with its workers, in MB.
 * @type {(session: import('@playwright/test').CDPSession) => Promise<number>}
 */
async function tabMemory(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', renderers.join()], { encoding: 'utf8' }).trim().split(/\s+/);
  return Math.max(...kilobytes.map(Number)) / 1024;
}

/** @type {(cores: number) => Promise<void>} */
async function printTabMemory(cores) {
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  await page.addInitScript(watchWorkers, cores);
  let peak = 0;
  for (const link of HUNGRY_RACES) {
    await page.goto(site.url + link);
    do {
      await page.waitForTimeout(100);
      peak = Math.max(peak, await tabMemory(session));
    } while (!(await page.isVisible('main[data-status=done]')));
  }
  print(`the whole tab over three races with ${cores} cores, peak`, peak, 'MB');
  print('its workers’ wasm, peak', Number(await page.evaluate('workerMemory.peak')) / 2 ** 20, 'MB');
  await page.waitForTimeout(5000);
  print('the whole tab, five seconds later', await tabMemory(session), 'MB');
  await page.close();
}

/**
 * Milliseconds from choosing a log of so many rows to its finished verdict, once the reader has been fetched.
 * @type {(rows: number) => Promise<number>}
 */
const timeToRead = (rows) =>
  onPage('#/results', async (page) => {
    /** @type {(count: number) => Promise<number>} */
    const choose = (count) =>
      new Promise((finished) => {
        const lines = ['Date,Sport,Event,Odds,Closing odds,Stake,Result,Profit'];
        for (let row = 0; row < count; row++) {
          const date = new Date(1.6e12 + row * 6e5).toISOString().slice(0, 16);
          const odds = (150 + (row % 211)) / 100;
          const result = row % 5 < 2 ? `Won,${(20 * (odds - 1)).toFixed(2)}` : 'Lost,-20';
          lines.push(`${date},Sport ${row % 7},"Home ${row % 97}, over 2.5",${odds},2.1,20,${result}`);
        }
        const data = new DataTransfer();
        data.items.add(new File([lines.join('\n')], 'log.csv'));
        const input = /** @type {HTMLInputElement} */ (document.querySelector('input[type=file]'));
        const main = /** @type {HTMLElement} */ (document.querySelector('main'));
        const start = performance.now();
        const check = () => main.dataset.status === 'done' && finished(performance.now() - start);
        new MutationObserver(check).observe(main, { attributeFilter: ['data-status'] });
        input.files = data.files;
        input.dispatchEvent(new Event('change', { bubbles: true }));
      });
    await page.evaluate(choose, 100);
    const times = [];
    for (const run of RUNS.slice(0, 3)) times.push(await page.evaluate(choose, rows - run));
    return median(times);
  });

const SIX = '&s=martingale:10&s=martingale:2&s=fraction:0.01&s=fraction:0.03&s=flat:100&s=flat:300';

/** @type {Record<string, () => Promise<void>>} */
const SECTIONS = {
  async page() {
    print('navigation to the first result, empty cache', await firstResult(''), 'ms');
    print('fetched before the first race is done, gzipped', (await firstDownload()) / 1000, 'kB');
  },

  async race() {
    await printRate('bets, even money', 3000, (seed) => `#/race?trials=500000&exact=0&seed=${seed}${SIX}`);
    await printRate('bets, at -110 in cents', 1200, (seed) => `#/race?win=0.55&pays=10/11&chip=0.01&trials=200000&exact=0&seed=${seed}${SIX}`);
    for (const count of [4, 64]) {
      const outcomes = Array.from({ length: count }, (_, index) => `1/${count}:${2 * index + 1 - count}/${count}`);
      await printRate(`bets, one flat stake on ${count} outcomes`, 200, (seed) => `#/race?outcomes=${outcomes.join()}&trials=200000&exact=0&seed=${seed}&s=flat:10`);
    }
    await printDrag('#/race');
    await printFilm('the film, four strategies', '#/race?exact=0');
    await printFilm('the film, twelve strategies', `#/race?exact=0${SIX}${SIX}`);
    await printMemory('worker memory, 1 million trials', '#/race?trials=1e6&exact=0');
    await printMemory('worker memory, 10 million trials', '#/race?trials=1e7&exact=0');
  },

  memory: () => printTabMemory(16),

  async systems() {
    const sizes = { flat: 100, fraction: 0.01, kelly: 1, martingale: 10, recover: 10, paroli: 10, dalembert: 10, fibonacci: 10, oscar: 10, steps: 10 };
    /** @type {(strategy: string, trials: number, limits?: string) => Promise<void>} */
    const fourOf = (strategy, trials, limits = '') =>
      printRate(`four of ${strategy} ${limits}`, trials / 250, (seed) => `#/race?exact=0&trials=${trials}&seed=${seed}&${limits}${`&s=${strategy}`.repeat(4)}`);
    for (const [system, size] of Object.entries(sizes)) await fourOf(`${system}:${size}`, 1e5);
    for (const strategy of ['flat:100', 'bold']) await fourOf(strategy, 1e5, 'target=20000');
    await fourOf('labouchere:1', 25000);
  },

  async exact() {
    for (const strategy of ['flat:100', 'martingale:10', 'fraction:0.01']) {
      print(`the law of ${strategy}`, await timeOf((run) => `#/race?trials=1&win=0.5${run}&s=${strategy}`), 'ms');
    }
    print('the law of fraction:0.01, with a fixed win count', await timeOf((run) => `#/race?trials=1&model=fixed-count&win=0.5${run}&s=fraction:0.01`), 'ms');
    print('giving up on kelly:1', await timeOf((run) => `#/race?trials=1&win=0.52${run}&s=kelly:1`), 'ms');
    print('the default race, laws included', await timeOf((run) => `#/race?win=0.52${run}`), 'ms');
    print('sizes and their map', await timeOf((seed) => `#/race?exact=0&seed=${seed}&show=size`), 'ms');
    await printMemory('worker memory, a law near the limit', '#/race?trials=1&s=fraction:0.03');
  },

  async results() {
    for (const rows of [100_000, 200_000]) print(`a CSV file of ${rows} rows`, await timeToRead(rows), 'ms');
  },

  async dealer() {
    await printRate('hands, infinite deck', 100, (seed) => `#/dealer?decks=inf&trials=1e8&seed=${seed}`);
    await printRate('hands, six decks', 100, (seed) => `#/dealer?trials=1e8&seed=${seed}`);
    print('all ten thresholds, six decks', await timeOf((run) => `#/dealer?show=thresholds&dealt=0,${run},0,0,0,0,0,0,0,0`), 'ms');
  },

  async blackjack() {
    print('the grid, six decks with resplits', await timeOf((run) => `#/blackjack?dealt=0,${run},0,0,0,0,0,0,0,0`), 'ms');
    print('the grid, infinite deck', await timeOf((run) => `#/blackjack?decks=inf&das=${run % 2}`), 'ms');
    print('what each rule is worth, six decks', await timeOf((run) => `#/blackjack?show=changes&natural=${150 + run}/100`), 'ms');
    await printRate('rounds, six decks', 50, (seed) => `#/blackjack?trials=5e7&seed=${seed}`);
    await printMemory('worker memory, everything open', '#/blackjack?decks=8&stand=21&trials=1e7&show=changes,removal');
  },

  async table() {
    await printRate('counted rounds, six decks, 18 indices', 200, (seed) => `#/table?indices=18&trials=2e8&visits=1000&seed=${seed}`);
    print('all indices, six decks', await timeOf((run) => `#/table?indices=all&trials=1000&visits=100&dealt=0,${run},0,0,0,0,0,0,0,0`), 'ms');
    print('the default table, to its last digit', await timeOf((seed) => `#/table?seed=${seed}`), 'ms');
    print('navigation to a first estimate, empty cache', await firstResult('#/table'), 'ms');
    await printMemory('worker memory, everything open', '#/table?decks=8&indices=all&trials=1e8&s=martingale:1&versus=decks%3D2&show=count,best,indices,versus');
  },

  async slip() {
    /** @type {(count: number, market: (index: number) => string) => (run: number) => string} */
    const slipOf = (count, market) => (run) => `#/slip?m=0.5${run}:2.1${Array.from({ length: count - 1 }, (_, index) => `&m=${market(index)}`).join('')}`;
    /** @type {(index: number) => string} */
    const match = (index) => `0.5:2.${20 + index},0.28:3.6,0.22:3.5`;
    print('12 markets, an edit to its result', await timeOf(slipOf(12, match)), 'ms');
    print('30 markets', await timeOf(slipOf(30, match)), 'ms');
  },

  sizing: () => printDrag('#/sizing'),

  async scaling() {
    for (const [name, link] of Object.entries({
      'race trials': (/** @type {number} */ times) => `#/race?exact=0&trials=${20000 * times}`,
      'race rounds': (/** @type {number} */ times) => `#/race?exact=0&rounds=${1000 * times}`,
      'investing trials': (/** @type {number} */ times) => `#/invest?trials=${20000 * times}`,
      'investing periods': (/** @type {number} */ times) => `#/invest?periods=${120 * times}&per_year=${12 * times}`,
    })) {
      const [usual, tenfold] = [await timeOf((seed) => `${link(1)}&seed=${seed}`), await timeOf((seed) => `${link(10)}&seed=${seed}`)];
      print(`time at ten times the default ${name}`, tenfold / usual, 'times');
    }
  },

  async invest() {
    print('100,000 trials, 120 periods, five strategies', await timeOf((seed) => `#/invest?trials=1e5&seed=${seed}`), 'ms');
    await printMemory('worker memory, 100,000 trials', '#/invest?trials=1e5');
    await printMemory('worker memory, 1 million trials', '#/invest?trials=1e6');
  },

  async savings() {
    await printDrag('#/savings');
    const flows = Array.from({ length: 20 }, (_, year) => `&flow=${year % 2 ? 9000 : -4000}:${year}:${year + 25}`).join('');
    const plan = `#/savings?age=42&start=8000000&saving=18&spending=35&tax=0.2&s=need:220000${flows}`;
    await printDrag(plan);
    print('the answer and all three levers, with 20 flows', await timeOf((seed) => `${plan}&monthly=${60000 + seed}`), 'ms');
  },

  async solver() {
    print('ten cards, one street', await timeOf((run) => `#/solver?stack=${40 + run}`), 'ms');
    print('ten cards, three streets', await timeOf((run) => `#/solver?stack=${130 - run}&streets=3&oop_bets=1/2,1&ip_bets=1/2,1&min_raise=0`), 'ms');
    await printMemory('worker memory near the limit, one rank each', '#/solver?stack=1e7&oop=K&ip=A&oop_bets=0.1,0.2,0.3&ip_bets=0.1,0.2,0.3,0.4&oop_raises=0.1,0.2&ip_raises=0.1,0.2&raises=15&min_raise=0&digits=2');
    await printMemory('worker memory near the limit, 100 ranks each', '#/solver?stack=1e7&streets=4&oop=1-100&ip=1-100&oop_bets=1/2,1;1/2,1;1&ip_bets=1/2,1;1/2,1;1/2,1;1&digits=2');
  },

  async holdem() {
    const wide = encodeURIComponent('22+,A2s+,K2s+,Q2s+,J2s+,T5s+,95s+,85s+,75s+,64s+,54s,A2o+,K7o+,Q9o+,J9o+,T9o');
    const narrow = encodeURIComponent('99+,AJs+,KQs,A5s-A4s,AQo+');
    const flop = `#/holdem?board=Jd8h3c&oop=${narrow}&ip=${narrow}&oop_bets=0.33&ip_bets=0.33&oop_raises=allin&ip_raises=allin&accuracy=0.005`;
    print('a river, 500 combos a side, to 0.1%', await timeOf((run) => `#/holdem?oop=${wide}&ip=${wide}&stack=${300 + run}`), 'ms');
    print('a turn with those ranges, to 0.3%', await timeOf((run) => `#/holdem?board=Qh9h5c3d&oop=${wide}&ip=${wide}&oop_bets=0.75&ip_bets=0.75&accuracy=0.003&stack=${300 + run}`), 'ms');
    await onPage(`${flop}&stack=250`, async (page) => {
      print('a flop, 70 combos a side, to 0.5%, from navigation', (await page.evaluate(() => performance.now())) / 1000, 's');
      print('its workers’ memory, together', Number(await page.evaluate('workerMemory.peak')) / 2 ** 20, 'MB');
    });
  },

  async flops() {
    const blind = encodeURIComponent('TT-22,AJs-A2s,KJs-K2s,QJs-Q2s,J2s+,T4s+,95s+,84s+,74s+,63s+,53s+,43s,AJo-A2o,K7o+,Q8o+,J8o+,T8o+,98o,87o');
    const button = encodeURIComponent('22+,A2s+,K2s+,Q2s+,J4s+,T6s+,96s+,85s+,75s+,64s+,54s,A2o+,K8o+,Q9o+,J9o+,T9o');
    const tree = 'pot=5.5&stack=97.5&raises=99&oop_bets=none;0.75&ip_bets=0.33,0.75;0.75&oop_raises=3x;none&ip_raises=3x;none';
    for (const board of ['Ac9d4h', 'Ts9s6d', 'QhJh3c', '8c8d3s', '7s5s4s']) {
      await onPage(`#/holdem?board=${board}&oop=${blind}&ip=${button}&${tree}&accuracy=0.005`, async (page) => {
        print(`button against big blind on ${board}, to 0.5%`, (await page.evaluate(() => performance.now())) / 1000, 's');
        print('  its first strategy', (await page.evaluate(() => performance.getEntriesByName('first strategy')[0].startTime)) / 1000, 's');
        print('  its workers’ memory, together', Number(await page.evaluate('workerMemory.peak')) / 2 ** 20, 'MB');
      });
    }
  },
};

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Chromium ${browser.version()}`);
const asked = process.argv.slice(2);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(name);
  await measure();
}
await browser.close();
site.close();
