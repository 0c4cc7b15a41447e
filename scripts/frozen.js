// The frozen links: exports of a release, which every later version must still give. `docs/reference/links.md` gives the rule, and
// `tests/engine/frozen.rs` applies it without a browser.
import { readdirSync, readFileSync } from 'node:fs';

/**
 * @typedef {object} Frozen
 * @property {string} link
 * @property {Record<string, unknown>} export What the link exported, less the fields that are no promise.
 * @property {Record<string, number>} [within] How far the numbers under a top-level field may move, where the method is inexact.
 */

const FOLDER = new URL('../tests/frozen/', import.meta.url);

/** All that lies under one of these keys comes from the dice, and must match to the last digit. */
const SEEDED = ['simulated', 'head_to_head', 'histogram', 'bands', 'trial', 'ledger', 'stakes', 'streaks', 'sizes'];
/** The rest is computed. Nine digits leave room for a better method. */
const COMPUTED_TOLERANCE = 1e-9;

/** @type {Frozen[]} */
export const FROZEN = [];
for (const name of readdirSync(FOLDER).sort()) {
  const { links } = JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));
  FROZEN.push(...links);
}

/** @type {(frozen: Frozen) => string} */
export const panelOf = ({ link }) => link.slice('#/'.length).split('?')[0];

/**
 * What tells the engines behind a link apart: the parts of its export, its strategies, and its kind of dice.
 * @type {(frozen: Frozen) => string[]}
 */
function traitsOf(frozen) {
  const query = new URLSearchParams(frozen.link.split('?')[1]);
  const parts = Object.keys(frozen.export).filter((part) => frozen.export[part] !== null);
  const methods = ['s', 'model', 'rng'].flatMap((key) => query.getAll(key).map((value) => `${key}=${value.split(':')[0]}`));
  return [...parts, ...methods].map((trait) => `${panelOf(frozen)} ${trait}`);
}

/**
 * Few links that between them have every trait of every panel.
 * @type {(links: Frozen[]) => Frozen[]}
 */
export function sampleOf(links) {
  const missing = new Set(links.flatMap(traitsOf));
  /** @type {(frozen: Frozen) => number} */
  const gain = (frozen) => new Set(traitsOf(frozen).filter((trait) => missing.has(trait))).size;
  const sample = [];
  while (missing.size > 0) {
    const richest = links.reduce((best, frozen) => (gain(frozen) > gain(best) ? frozen : best));
    for (const trait of traitsOf(richest)) missing.delete(trait);
    sample.push(richest);
  }
  return sample;
}

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(frozen: Frozen, path: string[], recorded: number) => number} */
function tolerance(frozen, path, recorded) {
  const stated = frozen.within?.[path[0]];
  if (stated !== undefined) return stated;
  if (path.some((key) => SEEDED.includes(key))) return 0;
  return COMPUTED_TOLERANCE * Math.max(1, Math.abs(recorded));
}

/**
 * A later search may try more sizes, so only the recorded ones are compared.
 * @type {(found: any[], recorded: any[]) => unknown[]}
 */
function recordedSizes(found, recorded) {
  const sizes = recorded.map((entry) => entry.size);
  return found.filter((entry) => sizes.includes(entry?.size));
}

/**
 * Where an export departs from its frozen one. Objects may have gained fields.
 * @type {(report: unknown, frozen: Frozen) => string[]}
 */
export function departures(report, frozen) {
  /** @type {string[]} */
  const lines = [];

  /** @type {(found: unknown, recorded: unknown, path: string[]) => void} */
  function compare(found, recorded, path) {
    const name = path.join('.');
    if (found === undefined) {
      lines.push(`${name} is missing`);
    } else if (isObject(found) && isObject(recorded)) {
      for (const [key, value] of Object.entries(recorded)) compare(found[key], value, [...path, key]);
    } else if (Array.isArray(found) && Array.isArray(recorded)) {
      const entries = name === 'sizes' ? recordedSizes(found, recorded) : found;
      if (entries.length !== recorded.length) {
        lines.push(`${name} has ${entries.length} entries, and had ${recorded.length}`);
        return;
      }
      for (const [index, value] of recorded.entries()) compare(entries[index], value, [...path, String(index)]);
    } else if (typeof found === 'number' && typeof recorded === 'number') {
      if (Math.abs(found - recorded) > tolerance(frozen, path, recorded)) lines.push(`${name} is ${found}, and was ${recorded}`);
    } else if (found !== recorded) {
      lines.push(`${name} is ${JSON.stringify(found).slice(0, 60)}, and was ${JSON.stringify(recorded).slice(0, 60)}`);
    }
  }

  compare(report, frozen.export, []);
  return lines;
}
