// The header, and what it leaves of a phone's first screen.
import { seriousFaults } from '../support/accessibility.js';
import { expect, test } from '../support/app.js';

const PHONE = { width: 390, height: 844 };

/** Runs in the page. A figure counts as a word. */
function countFirstScreen() {
  const isInView = (box) => box.width > 1 && box.height > 1 && box.top < innerHeight && box.left < innerWidth && box.right > 0;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && isInView(element.getBoundingClientRect());
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  let words = 0;
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const word of isShown(node.parentElement) ? node.data.matchAll(/\S*[\p{L}\p{N}]\S*/gu) : []) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (isInView(range.getBoundingClientRect())) words++;
    }
  }
  return { words, controls: [...document.querySelectorAll('a[href], button, input, select, textarea, summary')].filter(isShown).length };
}

test('a phone’s first screen has the answer, the picture and two sliders, in at most 100 words and 16 controls', async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open('');
  const sliders = page.locator('.controls input[type=range]:visible');
  for (const part of [app.verdict, page.locator('.lead canvas').first(), sliders.nth(0), sliders.nth(1)]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const { words, controls } = await page.evaluate(countFirstScreen);
  expect.soft(words).toBeLessThanOrEqual(100);
  expect.soft(controls).toBeLessThanOrEqual(16);
});

test('a phone’s header is one row of three controls, which names the panel, in both languages', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open('#/sizing');
  const header = page.locator('.masthead');
  for (const name of ['Bet size (model game)', 'ベット額（モデル）']) {
    await expect(header.locator(':is(a, button):visible')).toHaveCount(3);
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    expect((await header.boundingBox()).height).toBeLessThan(50);
    await app.switchLanguage();
  }
});

test('a phone’s menus lead to every panel and tool, and get out of the way', async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open('#/sizing');
  await app.type('pot', '77');
  await app.goTo('dealer');
  await expect(page.locator('.popup:visible')).toHaveCount(0);
  await app.goTo('sizing');
  await expect(app.box('pot')).toHaveValue('77');

  await app.button('Menu').click();
  await app.button('Download').click();
  const saved = page.waitForEvent('download');
  await app.button('Download JSON').click();
  expect((await saved).suggestedFilename()).toBe('edgewise-sizing.json');
  await app.button('Saved').click();
  await page.locator('.saved .open').click();
  await expect(app.button('Saved')).toBeHidden();
});

for (const [screen, viewport, colorScheme] of [['phone', PHONE, 'dark'], ['desktop', { width: 1360, height: 900 }, 'light']]) {
  test(`the open menus of a ${screen} have no serious accessibility fault`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await app.open('#/sizing');
    await app.type('pot', '77');
    await app.openGuide();
    expect(await seriousFaults(page)).toEqual([]);
    await app.showTools();
    await app.button('Saved').click();
    await expect(page.locator('.saved')).toBeInViewport({ ratio: 1 });
    expect(await seriousFaults(page)).toEqual([]);
  });
}

test('copying a saver’s link says that it holds their sums', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize(PHONE);
  await app.open('#/savings?start=123456');
  await app.button('Share').click();
  await expect(page.locator('.share')).toContainText('holds the sums in your plan');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('start=123456');
  await app.goTo('sizing');
  await expect(page.locator('.share')).not.toContainText('sums');
});

test('the footer has no dead link', async ({ app, page }) => {
  await app.open('#/sizing');
  const hasNotices = (await page.request.get(`${app.url}notices.html`)).ok();
  await expect(page.locator('.colophon a')).toHaveCount(hasNotices ? 1 : 0);
});
