// What leaves the page: a frame in another site, pictures, printouts and Markdown.
import { serveSite } from '../../../scripts/site.js';
import { expect, test } from '../support/app.js';

const copied = async (app, kind) => {
  await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.button('Download').first().click();
  await app.page.locator(`[data-export=${kind}]`).first().click();
  await expect(app.page.locator('.outcome')).toContainText('Copied');
  return app.page.evaluate(() => navigator.clipboard.readText());
};

for (const link of ['#/race?trials=2000&exact=0', '#/dealer', '#/sizing', '#/invest?trials=2000']) {
  test(`the snippet for ${link} shows the answer, the picture and working sliders in another site`, async ({ app, browser }) => {
    await app.open(link);
    const snippet = await copied(app, 'html');
    const blog = await serveSite(() => '/nowhere', (_, reply) => reply.writeHead(200, { 'content-type': 'text/html' }).end(snippet));
    const page = await browser.newPage({ locale: 'en-US' });
    await page.goto(blog.url.replace('127.0.0.1', 'localhost'));
    const frame = page.frameLocator('iframe');
    await expect(frame.locator('main')).toHaveAttribute('data-status', 'done');
    await expect(frame.locator('.masthead')).toBeHidden();
    const slider = frame.locator('.controls input[type=range]').first();
    for (const part of [frame.locator('.verdict'), frame.locator('.lead :is(.crowd, canvas, .shares)').first(), slider]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    for (const play of await frame.locator('.film .primary').all()) await expect(play).toBeInViewport({ ratio: 0.99 });
    expect(await frame.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([700, 520]);

    const before = await frame.locator('.premise').innerText();
    await slider.press('Home');
    await expect(frame.locator('.premise')).not.toHaveText(before, { useInnerText: true });
    await expect(frame.getByRole('link', { name: 'Open in Edgewise' })).not.toHaveAttribute('href', /embed/);
    await page.close();
    blog.close();
  });
}

test('an embedded link is not kept as the visitor’s own', async ({ app, page }) => {
  await app.open('#/sizing?pot=77&embed=1');
  await page.locator('.controls input[type=range]:visible').first().press('Home');
  await app.reaches('done');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

for (const link of ['#/race?trials=100&exact=0', '#/dealer', '#/blackjack?soft17=hit', '#/sizing', '#/invest?trials=100']) {
  test(`the picture of ${link} carries its premise, its verdict and its link`, async ({ app, page }) => {
    await app.open(link);
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = '';
      CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
        window.written += words;
        fillText.call(this, words, ...place);
      };
    });
    await app.download('png');
    const written = await page.evaluate(() => window.written);
    expect(written).toContain(await page.locator('.premise').textContent());
    expect(written).toContain((await app.verdict.textContent()).trim());
    expect(written).toContain(app.url + (await app.report()).link);
  });
}

test('a printed blackjack card names every rule, and its link', async ({ app, page }) => {
  await app.open('#/blackjack?soft17=hit');
  await expect(page.locator('.premise')).not.toContainText('peeks', { useInnerText: true });
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.premise')).toContainText(/hits soft 17.*peeks.*any two cards.*no surrender/, { useInnerText: true });
  await expect(page.locator('.printed-link')).toBeVisible();
  await expect(page.locator('.printed-link')).toContainText('soft17=hit');
});

test('a table copies as Markdown', async ({ app }) => {
  await app.open('#/race?win=1&bankroll=100&rounds=3&trials=10&s=flat:10');
  const lines = (await copied(app, 'md')).split('\n');
  expect(lines[0]).toContain('100 to start');
  expect(lines[2]).toMatch(/^\| Strategy \| Typical \|/);
  expect(lines[4]).toMatch(/^\| 10 each time \| 130 exact \|/);
});
