// The worlds under test, and maps of them in a temporary folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} folder
 * @param {boolean} overhangs Whether tiles reach out of their cells, in layers above `ground`.
 */
function worldsIn(folder, overhangs) {
  return readdirSync(join(ROOT, folder))
    .filter((file) => file.endsWith(".json"))
    .map((file) => ({ name: basename(file, ".json"), file: join(ROOT, folder, file), overhangs }));
}

export const WORLDS = [...worldsIn("params", false), ...worldsIn("tests/engines/worlds", true)];

const scratch = mkdtempSync(join(tmpdir(), "seedmap-engines-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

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
  const folder = mkdtempSync(join(scratch, "map-"));
  // Away from 0,0, so that a mix-up of world and window cells shows.
  seedmap("generate", source, "--seed", "1", "--origin", "-3,2", "-o", folder, ...options);
  return folder;
}
