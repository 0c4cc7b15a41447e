// The navigation, entry by question, and the lessons.
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/app.js';

const QUICK_RACE = '#/race?exact=0&trials=500&rounds=50';
const PHONE = { width: 360, height: 740 };

const link = (page, name) => page.getByRole('link', { name });
const choices = (page) => page.locator('.choices button');

test('a subject leads to its panel that was open last', async ({ app, page }) => {
  await app.open('#/solver?pot=12');
  await expect(page.locator('.tabs a:visible')).toHaveText(['Bet size (model game)', 'Solve a toy game', 'Solve hold’em']);
  await app.goTo('dealer');
  await expect(page.locator('.subjects [aria-current]')).toHaveText('Blackjack');
  await page.getByRole('link', { name: 'Poker', exact: true }).click();
  await expect(app.box('pot')).toHaveValue('12');
});

const ANSWERS = [
  ['How much should I stake?', /#\/race.*rounds=50.*show=size/, '[data-section=size] .advice'],
  ['What bankroll do I need?', /#\/race.*rounds=50.*focus=3.*show=need/, '[data-section=need] .advice'],
  ['What is my best chance of reaching a target?', /#\/race.*target=1000/, '.verdict'],
  ['Will I pass a trading challenge?', /#\/race.*show=.*challenge/, '.verdict'],
  ['Am I good, or just lucky?', /#\/results/, '.verdict'],
  ['How much on each bet?', /#\/slip/, '.verdict'],
  ['Should I hedge my bet?', /#\/slip.*held=/, '.verdict'],
  ['What is my free bet worth?', /#\/slip.*held=.*free/, '.verdict'],
  ['Is this parlay fair?', /#\/slip.*show=parlay/, '[data-section=parlay] .advice'],
  ['How do I split an arbitrage?', /#\/slip.*show=arbitrage/, '[data-section=arbitrage] .advice'],
  ['Can I beat the best player at a 60% coin?', /#\/race.*show=coin/, '[data-section=coin] .advice'],
  ['How do I play this hand?', /#\/blackjack/, '.card:has(.felt) .advice'],
  ['What do my habits cost?', /#\/blackjack.*show=habits/, '.habit-line'],
  ['What will a night cost?', /#\/table/, '.verdict'],
  ['What should a counter bet?', /#\/table.*min=10.*show=.*best/, '[data-section=best] .advice'],
  ['What is a deeper cut worth?', /#\/table.*show=.*penetration/, '[data-section=penetration] .advice'],
  ['What must a counter learn?', /#\/table.*show=.*indices/, '.index-card'],
  ['Can I play without the chart?', /#\/practice/, '.verdict'],
  ['How often does the dealer bust?', /#\/dealer/, '.verdict'],
  ['How big a poker bet?', /#\/sizing/, '.verdict'],
  ['Which hands should bluff?', /#\/solver/, '.verdict'],
  ['How do I play this board?', /#\/holdem/, '.verdict'],
  ['Did I play that hand well?', /#\/holdem.*show=hand/, '[data-section=hand] textarea'],
  ['Will my savings last?', /#\/savings/, '.verdict'],
  ['How much must I save?', /#\/savings.*show=need/, '[data-section=need] .advice'],
  ['Lump sum, or spread out?', /#\/savings.*show=lump/, '[data-section=lump] .advice'],
  ['Which way of buying does best?', /#\/invest/, '.verdict'],
];

for (const [question, address, answer] of ANSWERS) {
  test(`“${question}” brings its answer into view on a phone`, async ({ app, page }) => {
    await page.setViewportSize(PHONE);
    await app.open(QUICK_RACE);
    await app.ask(question);
    await app.reaches('done');
    await expect(page).toHaveURL(address);
    await expect(page.locator(answer).first()).toBeInViewport();
    await expect(app.alerts).toHaveCount(0);
  });
}

test('every panel answers one of the questions, and ends with three', async ({ app, page }) => {
  await app.open(QUICK_RACE);
  const panelsOf = (links) => page.locator(links).evaluateAll((all) => [...new Set(all.map(({ hash }) => hash.match(/\w+/)[0]))]);
  const panels = await panelsOf('.tabs a');
  await app.openGuide();
  await expect(page.locator('.guide .ask:not(.learn) b')).toHaveText(ANSWERS.map(([question]) => question));
  await expect(page.locator('.guide .learn')).toHaveCount(5);
  expect(await panelsOf('.guide .ask:not(.learn)')).toEqual(expect.arrayContaining(panels));
  await page.keyboard.press('Escape');
  for (const panel of panels) {
    await app.goTo(panel);
    await expect(page.locator('main .questions a'), panel).toHaveCount(3);
  }
});

test('a question at the foot of a panel is about the visitor’s own settings', async ({ app, page }) => {
  await app.open('#/savings?start=123456');
  await link(page, 'How much must I save?').click();
  await app.reaches('done');
  await expect(page).toHaveURL(/start=123456/);
  await expect(page.locator('[data-section=need] .advice').first()).toBeInViewport();
});

test('a lesson hides its answer until the guess, and goes by keyboard and Back', async ({ app, page }) => {
  await app.open(QUICK_RACE);
  await app.type('win', '53');
  await app.button('What do you want to know?').press('Enter');
  await link(page, 'Why Martingale fails').press('Enter');
  await app.reaches('done');
  await expect(app.button('Bring them back')).toBeVisible();
  for (const hidden of ['.verdicts', '.lead', '.detail']) await expect(page.locator(hidden)).toBeHidden();

  await expect(page.locator('.answer')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.lesson')).toContainText('In fact, 88%.');
  await expect(app.verdict).toBeVisible();
  await expect(page.locator('.premise')).not.toContainText('lesson');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(choices(page).first()).toHaveAttribute('aria-pressed', 'true');

  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.lesson h2')).toContainText('2 of 4');
  await expect(app.verdict).toBeHidden();
  await page.goBack();
  await expect(page.locator('.lesson')).toContainText('In fact, 88%.');
});

test('a step withdraws its figures when a slider moves, and the tabs lead out of it', async ({ app, page }) => {
  await app.open('#/dealer?decks=inf&lesson=dealer-busts&pick=2');
  await expect(page.locator('.lesson')).toContainText('Right: 28%.');
  await page.getByRole('slider', { name: 'Stands on' }).press('ArrowRight');
  await expect(page.locator('.lesson')).not.toContainText('28%');
  await expect(app.verdict).toContainText('38%');
  await link(page, 'Back to the step').click();
  await expect(app.box('stand')).toHaveValue('17');
  await expect(choices(page)).toHaveCount(3);

  await app.goTo('blackjack');
  await app.goTo('dealer');
  await expect(page.locator('.lesson')).toHaveCount(0);
  await expect(app.verdict).toBeVisible();
});

test('the lessons lead through every step to the social casino, shown as returns', async ({ app, page }) => {
  await app.open(QUICK_RACE);
  await app.ask('Why Martingale fails');
  for (let step = 0; step < 12; step++) {
    if (step > 0) await link(page, /^Next/).click();
    await expect(page.locator('.lesson h2')).toContainText(`${(step % 4) + 1} of 4`);
    await choices(page).first().click();
  }
  await app.reaches('done');
  await expect(link(page, /^Next/)).toHaveText('Next lesson: Why bet big on the river');
  await expect(page.getByLabel('Example').locator(':checked')).toHaveText('A typical social casino, paying 1:1');
  expect((await new AxeBuilder({ page }).include('.lesson').include('.masthead').analyze()).violations).toEqual([]);

  await app.button('See it below').click();
  const surrender = page.locator('.card:has(.felt) .bars tr').first();
  await expect(surrender).toBeInViewport();
  await expect(surrender).toHaveText(/Surrender\s*0\.5000/);
  await app.choose('Show values as', 'Net');
  await expect(surrender).toHaveText(/Surrender\s*−0\.5000/);
  await expect(page.locator('.lesson')).toContainText('Right: 0.42.');

  await link(page, 'Leave the lesson').click();
  await expect(page).not.toHaveURL(/lesson|pick/);
});

test('the two lessons of hold’em end with a defence far under MDF', async ({ app, page }) => {
  await app.open(QUICK_RACE);
  await app.ask('Why bet big on the river');
  for (let step = 0; step < 4; step++) {
    if (step > 0) await link(page, /^Next/).click();
    await expect(page.locator('.lesson h2')).toContainText(`${(step % 2) + 1} of 2`);
    await choices(page).first().click();
  }
  await app.reaches('done');
  await expect(page.locator('.lesson')).toContainText('Right: about 20%.');
  await expect(page.locator('.reasons')).toContainText(/second player goes on 2\d% of the time.*takes 80%/);
  await expect(link(page, /^Next/)).toHaveCount(0);
});
