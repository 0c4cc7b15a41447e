// Writes the site's third-party notices: `node scripts/notices.js FILE`. cargo-bundle-licenses finds the licences' texts.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * @typedef {object} Crate What `cargo metadata` says of a package.
 * @property {string} name
 * @property {string} version
 * @property {string | null} source The workspace's own crates have none.
 * @property {string | null} license
 * @property {string[]} authors
 * @property {string} manifest_path
 *
 * @typedef {{ package_name: string, package_version: string, licenses: { text: string }[] }} Finding
 */

const FEATURES = ['--features', 'browser,split'];
const OWN_LICENCE = readFileSync(new URL('../LICENSE', import.meta.url), 'utf8');
const MIT_TERMS = OWN_LICENCE.slice(OWN_LICENCE.indexOf('Permission is hereby granted'));

/** @type {(...command: string[]) => string} */
const cargo = (...command) =>
  execFileSync('cargo', [...command, ...FEATURES], { encoding: 'utf8', maxBuffer: 1e8, env: { ...process.env, CARGO_NET_OFFLINE: 'true', RUST_LOG: 'off' } });

/**
 * The tool also lists macros and the crates of other targets, which no visitor receives.
 * @returns {Crate[]}
 */
function shippedCrates() {
  const tree = cargo('tree', '--locked', '--package', 'edgewise', '--target', 'wasm32-unknown-unknown', '--edges', 'normal,no-proc-macro', '--prefix', 'none');
  const shipped = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo('metadata', '--locked', '--format-version', '1')).packages;
  return crates.filter(({ name, version, source }) => source && shipped.has(`${name} v${version}`));
}

/** Anything shorter is the tool's "NOT FOUND", or the path of a symbolic link. @type {(text: string) => boolean} */
const isLicence = (text) => text.length > 100;

/** @type {(crate: Crate) => string[]} */
function licenceFiles(crate) {
  const folder = path.dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && /^(licen[cs]e|copying)/i.test(entry.name));
  return files.map(({ name }) => readFileSync(path.join(folder, name), 'utf8')).filter(isLicence);
}

/** @type {(crate: Crate, findings: Finding[]) => string[]} */
function textsOf(crate, findings) {
  const finding = findings.find((entry) => entry.package_name === crate.name && entry.package_version === crate.version);
  const found = finding?.licenses.map(({ text }) => text);
  if (found?.length && found.every(isLicence)) return found;

  const files = licenceFiles(crate);
  if (files.length > 0) return files;

  // Some crates are published without their repository's licence file.
  if (!crate.license?.split(/ OR |\s*\/\s*/).includes('MIT')) throw new Error(`${crate.name} has no text for its licence, ${crate.license}`);
  const authors = crate.authors.map((author) => author.replace(/\s*<.*>/, '')).join(', ') || `The ${crate.name} authors`;
  return [`MIT License\n\nCopyright (c) ${authors}\n\n${MIT_TERMS}`];
}

/** @type {(text: string) => string} */
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/**
 * One section for each text, with the crates that share it.
 * @returns {string[]}
 */
function sections() {
  /** @type {Finding[]} */
  const findings = JSON.parse(cargo('bundle-licenses', '--format', 'json', '--prefer', 'MIT')).third_party_libraries;
  /** @type {Map<string, { text: string, names: Set<string> }>} */
  const groups = new Map();
  for (const crate of shippedCrates()) {
    for (const text of textsOf(crate, findings)) {
      const words = text.trim().replaceAll(/\s+/g, ' ');
      const group = groups.get(words) ?? { text, names: new Set() };
      group.names.add(`${crate.name} ${crate.version}`);
      groups.set(words, group);
    }
  }
  return [...groups.values()].map(({ text, names }) => `<h3>${[...names].join(', ')}</h3>\n<pre>${escaped(text.trimEnd())}</pre>`);
}

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>Third-party notices · Edgewise</title>
<style>
  body { font: 1rem/1.5 system-ui, sans-serif; max-width: 48rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
  h3 { font-size: 1rem; margin-top: 2.5rem }
  pre { font-size: 0.8rem; white-space: pre-wrap }
</style>
<main>
<h1>Third-party notices</h1>
<p><a href="./">Edgewise</a> is under the MIT licence, and includes the work below.</p>
<h2>Market history</h2>
<p>The monthly history of United States stocks and bonds is the work of Robert J. Shiller.</p>
<h2>Rust</h2>
<p>The Rust standard library is copyright The Rust Project Contributors, under the MIT licence.</p>
<pre>${escaped(MIT_TERMS.trimEnd())}</pre>
<h2>Libraries</h2>
${sections().join('\n')}
</main>
</html>
`;
writeFileSync(process.argv[2], page);
