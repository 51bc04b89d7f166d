// The worlds under test, and maps of them in a temporary folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readPicture } from "./pictures.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const DATA = process.env.SEEDMAP_DATA;

export const SCRATCH = mkdtempSync(join(tmpdir(), "seedmap-engines-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/**
 * @typedef {object} World
 * @property {string} name
 * @property {string} file
 * @property {boolean} overhangs Whether tiles may reach out of their cells.
 */

/**
 * @param {string} folder
 * @param {boolean} overhangs
 * @returns {World[]}
 */
function worldsIn(folder, overhangs) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .map((file) => ({ name: basename(file, ".json"), file: join(folder, file), overhangs }));
}

/**
 * The world that `init` starts from a file of other people's.
 * @param {string} file
 */
function realWorld(file) {
  const folder = mkdtempSync(join(SCRATCH, ".world-"));
  seedmap("init", "--from", join(DATA ?? "", file), "-o", folder);
  const start = join(folder, `${basename(file, extname(file))}.json`);
  return { name: file, file: start, overhangs: true };
}

export const WORLDS = [
  ...worldsIn(join(ROOT, "params"), false),
  ...worldsIn(join(ROOT, "tests/engines/worlds"), true),
  ...(process.env.SEEDMAP_REAL_WORLDS?.split(/\s+/).filter(Boolean) ?? []).map(realWorld),
];

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(readFileSync(file, "utf8"));
}

/** @param {string[]} words */
export function seedmap(...words) {
  execFileSync(process.env.SEEDMAP ?? "seedmap", [...words, "--quiet"]);
}

/**
 * @param {string} source
 * @param {string[]} options
 * @returns {string} The map's folder.
 */
export function generate(source, ...options) {
  const folder = mkdtempSync(join(SCRATCH, "map-"));
  // Away from 0,0, so that a mix-up of world and window cells shows.
  seedmap("generate", source, "--seed", "1", "--origin", "-3,2", "-o", folder, ...options);
  return folder;
}

/**
 * The map.png of a folder, or else one without the classes and fields that would cover tiles.
 * @param {World} world
 * @param {string} folder It has a map.png and a map.json.
 * @param {string[]} options Those that chose its window.
 */
export function shownPicture(world, folder, ...options) {
  /** @type {import("./layers.js").MapJson} */
  const { layers } = readJson(join(folder, "map.json"));
  const hasTiles = (/** @type {{ type: string }} */ { type }) => /tiles|objects/.test(type);
  const lowest = layers.findIndex(hasTiles);
  const shown = layers.filter((layer, at) => hasTiles(layer) || lowest < 0 || at < lowest);
  if (shown.length === layers.length) return readPicture(join(folder, "map.png"));
  const names = `layers=${JSON.stringify(shown.map(({ name }) => name))}`;
  const plain = generate(world.file, "--format", "png", "--set", names, ...options);
  return readPicture(join(plain, "map.png"));
}
