// Starts a worker's wasm. The query names the page's build, so a cached file of another build is never used.
'use strict';

importScripts(`worker.js${location.search}`);

/** @returns {Promise<void>} */
async function start() {
  // The browser frees this lock when the worker ends for any reason, which is how the page hears of a silent death.
  if (navigator.locks) {
    await new Promise((held) => navigator.locks.request(self.name, () => new Promise(held)));
  }
  await wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` });
}

// A rejected promise never reaches the page, but an uncaught error does.
start().catch((error) => reportError(error));
