// The frozen links: one or more for each panel, with results that every later version must still give.
import { readFileSync } from 'node:fs';

/** @typedef {{ link: string, results: Record<string, unknown> }} Frozen */

/** @type {Frozen[]} */
export const FROZEN = JSON.parse(readFileSync(new URL('../tests/frozen-links.json', import.meta.url), 'utf8'));

/**
 * Where an exported report departs from its frozen results. Seeded figures must match to the last digit, and computed
 * ones to nine, which leaves room for a better method.
 * @type {(report: unknown, frozen: Frozen) => string[]}
 */
export const departures = (report, { results }) =>
  Object.entries(results).flatMap(([path, frozen]) => {
    const found = path.split('.').reduce((/** @type {any} */ node, key) => node?.[key], report);
    const isComputed = typeof frozen === 'number' && typeof found === 'number' && !path.includes('simulated');
    const holds = isComputed ? Math.abs(found - frozen) <= 1e-9 * Math.max(1, Math.abs(frozen)) : found === frozen;
    return holds ? [] : [`${path} is ${found}, and was ${frozen}`];
  });
