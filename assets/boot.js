// Runs before the wasm: fits the page's frame to the visitor, explains a page that cannot start, and arranges offline use.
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

  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  document.documentElement.dataset.theme = recall('edgewise.theme') ?? (prefersDark ? 'dark' : 'light');

  document.documentElement.toggleAttribute('data-embed', /[?&;]embed=1\b/.test(location.hash));

  const isJapanese = (recall('edgewise.language') ?? navigator.language).startsWith('ja');
  if (isJapanese) {
    document.documentElement.lang = 'ja';
    // The language switch is written in the other language.
    document.querySelector('#boot button[lang]')?.setAttribute('lang', 'en');
    for (const element of document.querySelectorAll('#boot [data-ja]')) {
      element.textContent = element.getAttribute('data-ja');
    }
  }

  /** @type {() => void} */
  const markCurrentTab = () => {
    // Some mail and chat programs encode the fragment as a whole.
    const fragment = location.hash.replaceAll(/%2F/gi, '/');
    const address = `#/${fragment.match(/\w+/)?.[0] ?? 'race'}`;
    for (const link of document.querySelectorAll('#boot nav a')) {
      link.removeAttribute('aria-current');
    }
    // Each subject has a row of tabs, in the same order.
    const subjects = document.querySelectorAll('#boot .subjects a');
    for (const [index, row] of document.querySelectorAll('#boot .tabs').entries()) {
      const tab = row.querySelector(`[href="${address}"]`);
      row.toggleAttribute('hidden', !tab);
      if (tab) {
        tab.setAttribute('aria-current', 'page');
        subjects[index].setAttribute('aria-current', 'true');
        subjects[index].setAttribute('href', address);
        document.querySelector('#boot .guide .if-narrow')?.replaceChildren(tab.textContent ?? '');
      }
    }
  };
  markCurrentTab();
  addEventListener('hashchange', markCurrentTab);

  /** @type {(english: string, japanese: string) => void} */
  const say = (english, japanese) => {
    const place = document.querySelector('#boot [role=status]');
    if (place) {
      place.textContent = isJapanese ? japanese : english;
    }
  };
  say('Loading…', '読み込み中…');

  // The first fault is the cause of those that follow.
  let isExplained = false;
  /** @type {(english: string, japanese: string) => void} */
  const explain = (english, japanese) => {
    if (!isExplained) {
      say(english, japanese);
    }
    isExplained = true;
  };

  if (location.protocol === 'file:') {
    explain(
      'Browsers do not run Edgewise straight from a file. Serve its folder, such as with “python3 -m http.server”, and open http://localhost:8000.',
      'Edgewise はファイルを直接開いても動作しません。フォルダ内で「python3 -m http.server」などを実行し、http://localhost:8000 を開いてください。',
    );
  }

  // A module that uses every feature that index.html allows the wasm.
  const probe = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [1, 6, 1, 0x60, 0, 2, 0x7b, 0x6f], // Multivalue: a type with two results,
    [3, 2, 1, 0], // a function of that type,
    [5, 3, 1, 0, 0], // and a memory.
    [6, 6, 1, 0x7f, 1, 0x41, 0, 0x0b], // A mutable global,
    [7, 5, 1, 1, 0x67, 3, 0], // which is exported.
    [10, 25, 1, 23, 0], // The function's code:
    [0x41, 0, 0xc0], // sign extension,
    [0x43, 0, 0, 0, 0, 0xfc, 0], // non-trapping conversion,
    [0x41, 0, 0xfc, 11, 0], // bulk memory,
    [0x41, 0, 0xfd, 15], // SIMD,
    [0xd0, 0x6f, 0x0b], // and reference types.
  ];
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(Uint8Array.from(probe.flat()))) {
    explain(
      'Edgewise needs WebAssembly with SIMD and other recent features, which this browser lacks or has turned off. Any current Chrome, Edge, Firefox or Safari has them.',
      'Edgewise には SIMD などの新しい機能に対応した WebAssembly が必要ですが、このブラウザでは使えません。最新の Chrome、Edge、Firefox、Safari でお試しください。',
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
    addEventListener('load', async () => {
      try {
        await navigator.serviceWorker.register('service-worker.js');
      } catch {
        // In a sandboxed frame, even asking for `serviceWorker` throws.
      }
    });
  }
}
