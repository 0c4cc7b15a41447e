// Runs before the wasm: sets the theme ahead of the first paint, explains a page that cannot start, and arranges offline use.
'use strict';

{
  /** @type {(key: string) => string | null} */
  const recall = (key) => {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  };

  /** @type {(english: string, japanese: string) => void} */
  const explain = (english, japanese) => {
    const place = document.getElementById('boot');
    const language = recall('edgewise.language') ?? navigator.language;
    if (place && !place.dataset.explained) {
      place.textContent = language.startsWith('ja') ? japanese : english;
      place.dataset.explained = 'yes';
    }
  };

  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  document.documentElement.dataset.theme = recall('edgewise.theme') ?? (prefersDark ? 'dark' : 'light');

  // A module with one function type, which returns a 128-bit vector.
  const simdProbe = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(simdProbe)) {
    explain(
      'Edgewise needs WebAssembly with SIMD, which this browser lacks or has turned off. Any current Chrome, Edge, Firefox or Safari has it.',
      'Edgewise には SIMD 対応の WebAssembly が必要ですが、このブラウザでは使えません。最新の Chrome、Edge、Firefox、Safari でお試しください。',
    );
  }

  /** @type {() => void} */
  const explainFailure = () =>
    explain(
      'Edgewise could not be loaded. Check the connection, and reload the page.',
      'Edgewise を読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
    );
  addEventListener('error', explainFailure, true);
  addEventListener('unhandledrejection', explainFailure);

  // Only a stamped build has a service worker. Where one is refused, the site simply needs its connection.
  if (document.documentElement.dataset.build) {
    addEventListener('load', () => navigator.serviceWorker?.register('service-worker.js').catch(() => {}));
  }
}
