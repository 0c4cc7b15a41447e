import { departures, FROZEN } from '../../scripts/frozen.js';
import { expect, test } from './app.js';

test('every frozen link still gives its results', async ({ app }) => {
  for (const frozen of FROZEN) {
    await app.open(frozen.link);
    await expect(app.alerts).toHaveCount(0);
    expect(departures(await app.report(), frozen), frozen.link).toEqual([]);
  }
});
