// Finds text that cannot be read: cut off, outside its box, or on top of other text. Both functions run in the page.

/** Notes where each canvas has words. Every painting starts by setting the transform. */
export function recordCanvasText() {
  const pen = CanvasRenderingContext2D.prototype;
  const { setTransform, fillText } = pen;
  pen.setTransform = function (...matrix) {
    this.canvas.words = [];
    setTransform.apply(this, matrix);
  };
  pen.fillText = function (text, x, y, most = Infinity) {
    const size = this.measureText(text);
    const scale = this.getTransform().a;
    const left = x - Math.max(0, size.actualBoundingBoxLeft);
    const right = x + Math.min(most, size.actualBoundingBoxRight);
    const top = y - size.actualBoundingBoxAscent;
    const bottom = y + size.actualBoundingBoxDescent;
    this.canvas.words?.push({ text, box: new DOMRect(scale * left, scale * top, scale * (right - left), scale * (bottom - top)) });
    fillText.call(this, text, x, y, Math.min(most, 1e9));
  };
}

/** A line for each fault. */
export function findIllegibleText() {
  /** In pixels, for rounding. */
  const SLACK = 1;
  const isPaper = matchMedia('print').matches;
  const faults = new Set();

  const sticksOutSideways = (box, room) => box.left < room.left - SLACK || box.right > room.right + SLACK;
  const sticksOut = (box, room) => sticksOutSideways(box, room) || box.top < room.top - SLACK || box.bottom > room.bottom + SLACK;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const nameOf = (element) => [element.localName, ...element.classList].join('.');

  function checkOverlaps(pieces) {
    pieces.sort((one, other) => one.box.top - other.box.top);
    for (const [index, one] of pieces.entries()) {
      for (let next = index + 1; next < pieces.length && pieces[next].box.top < one.box.bottom - SLACK; next++) {
        const other = pieces[next];
        const shared = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
        // Words of two cells need a gap between them, or they read as one.
        const areNeighbours = one.cell && other.cell && one.cell !== other.cell;
        if (shared > (areNeighbours ? -SLACK : SLACK)) faults.add(`"${one.text}" runs into "${other.text}"`);
      }
    }
  }

  /** The lines of a text node, each as high as its letters and not as its font. */
  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const height = 0.8 * parseFloat(getComputedStyle(node.parentElement).fontSize);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    return lines.map((line) => new DOMRect(line.left, line.top + (line.height - height) / 2, line.width, height));
  }

  /** Checks a line against the boxes around it. Returns the element that it scrolls in, or else the page. */
  function checkRoom(text, box, parent) {
    for (let element = parent; element !== document.body; element = element.parentElement) {
      const style = getComputedStyle(element);
      if (['auto', 'scroll'].includes(style.overflowX) && !isPaper) return element;
      const isBoundary = style.overflowX !== 'visible' || element.matches('button, th, td, .card, .folds, .controls');
      if (isBoundary && sticksOut(box, element.getBoundingClientRect())) faults.add(`"${text}" does not fit its ${nameOf(element)}`);
    }
    if (sticksOutSideways(box, document.documentElement.getBoundingClientRect())) faults.add(`"${text}" is off the page`);
    return document.body;
  }

  function checkText() {
    const sheets = new Map();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const parent = node.parentElement;
      const text = node.data.trim().slice(0, 40);
      // A label with a clip path is for screen readers, and the progress note floats over the page.
      if (!text || !isShown(parent) || getComputedStyle(parent).clipPath !== 'none' || parent.closest('.progress')) continue;
      for (const box of linesOf(node)) {
        const sheet = checkRoom(text, box, parent);
        if (!sheets.has(sheet)) sheets.set(sheet, []);
        sheets.get(sheet).push({ text, box, cell: parent.closest('th, td') });
      }
    }
    for (const [sheet, pieces] of sheets) {
      checkOverlaps(pieces);
      const hidesColumns = sheet !== document.body && sheet.scrollWidth > sheet.clientWidth + SLACK;
      if (hidesColumns && !sheet.dataset.sign) faults.add(`the ${nameOf(sheet)} with "${pieces[0].text}" scrolls with no sign of it`);
    }
  }

  function checkBoxes() {
    for (const box of document.querySelectorAll('input[type=text]')) {
      // A list or a record can be of any length.
      const isNumber = /^[-−\d,.%]+$/.test(box.value) && box.value.length <= '1,000,000,000'.length;
      if (isNumber && isShown(box) && box.scrollWidth > box.clientWidth + SLACK) faults.add(`"${box.value}" does not fit the box ${box.name}`);
    }
  }

  function checkCanvases() {
    for (const canvas of document.querySelectorAll('canvas')) {
      if (!isShown(canvas) || !canvas.words) continue;
      const room = new DOMRect(0, 0, canvas.width, canvas.height);
      for (const { text, box } of canvas.words) {
        if (sticksOut(box, room)) faults.add(`"${text}" does not fit its chart`);
      }
      checkOverlaps(canvas.words);
    }
  }

  checkText();
  checkBoxes();
  checkCanvases();
  return [...faults];
}
