import { departures, FROZEN, panelOf, sampleOf } from '../../../scripts/frozen.js';
import { expect, test } from '../support/app.js';

// The native tests run every link. A sample shows that the wasm gives the same digits.
const LINKS = process.env.ALL_FROZEN_LINKS ? FROZEN : sampleOf(FROZEN);

for (const panel of new Set(FROZEN.map(panelOf))) {
  test(`the frozen links of ${panel} still give their exports`, async ({ app }) => {
    const links = LINKS.filter((frozen) => panelOf(frozen) === panel);
    expect(links).not.toEqual([]);
    for (const frozen of links) {
      await app.open(frozen.link);
      await expect(app.alerts, frozen.link).toHaveCount(0);
      expect.soft(departures(await app.report(), frozen).slice(0, 10), frozen.link).toEqual([]);
    }
  });
}

test('the comparison allows what the rule allows, and no more', () => {
  const recorded = { ev: 0.5, value: 0.5, best: 'hit', hand: null, simulated: { mean: 0.1 }, grid: [1, 2], sizes: [{ size: 2, ruin: 0.5 }] };
  const frozen = { link: '', export: recorded, within: { value: 0.01 } };
  const after = (changes) => departures({ ...recorded, ...changes }, frozen);

  expect(FROZEN.length).toBeGreaterThan(0);
  expect(after({})).toEqual([]);
  expect(after({ added: 1, ev: 0.5 + 1e-10, value: 0.505, sizes: [{ size: 1, ruin: 0 }, { size: 2, ruin: 0.5 }] })).toEqual([]);

  const faults = [
    { ev: 0.5 + 1e-8 },
    { ev: '0.5' },
    { value: 0.52 },
    { best: 'stand' },
    { hand: undefined },
    { hand: {} },
    { simulated: { mean: 0.10000000000000002 } },
    { simulated: null },
    { grid: [1, 3] },
    { grid: [1, 2, 3] },
    { sizes: [{ size: 1, ruin: 0.5 }] },
    { sizes: [{ size: 2, ruin: 0.5 + 1e-12 }] },
  ];
  for (const fault of faults) expect(after(fault), JSON.stringify(fault)).toHaveLength(1);
  expect(departures(undefined, frozen)).toHaveLength(1);
});
