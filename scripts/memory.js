// Measures memory, for the benchmark and the browser tests.

const LONG_ODDS = '#/race?outcomes=1/6:3,1/3:0,1/2:-1&bankroll=40&rounds=70&s=martingale:1';

/** Three races in a row. The exact laws of the last two need the large room. */
export const HUNGRY_RACES = ['#/race', LONG_ODDS, `${LONG_ODDS}&s=martingale:2`];

/**
 * Runs in the page, before it loads. It fakes the cores, and keeps in `workerMemory` the sum of the sizes that the living
 * workers last gave with an answer, the peak of that sum, and the largest single size.
 * @type {(cores: number) => void}
 */
export function watchWorkers(cores) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  /** @type {Map<Worker, number>} */
  const sizes = new Map();
  const record = { now: 0, peak: 0, largest: 0 };
  const addUp = () => {
    record.now = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    record.peak = Math.max(record.peak, record.now);
    record.largest = Math.max(record.largest, ...sizes.values());
  };
  class WatchedWorker extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} settings */
    constructor(...settings) {
      super(...settings);
      this.addEventListener('message', ({ data }) => {
        if (Array.isArray(data)) sizes.set(this, data[1]);
        addUp();
      });
    }

    terminate() {
      sizes.delete(this);
      addUp();
      super.terminate();
    }
  }
  Object.assign(window, { Worker: WatchedWorker, workerMemory: record });
}
