// The fields of the JSON and CSV that the program writes for worlds that never change, and the properties in its exports.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { stderr } from "node:process";
import { propertyReaders } from "./properties.js";

/** Each command, and the files that it writes. "-" is standard output. */
const runs = {
  "generate stocked.json --seed 5 --floor 4 --format json,csv": ["out/map.json", "out/manifest.json", "out/legend.csv"],
  "generate tilesets.json --seed 5 --size 8x8 --format tmj --scale 4 --split 8 --extrude 1 -o tiled": ["tiled/manifest.json"],
  "generate stocked.json --seed 5 --floor 4 --format tmj,tmx,tscn,ldtk -o export": [
    "export/map.tmj", "export/map.tmx", "export/map.tscn", "export/atlas/tileset.tres", "export/map.ldtk",
  ],
  "generate tilesets.json --seed 5 --size 8x8 --format tmj,tmx --link-tilesets --set layers=biomes,flat -o linked": [
    "linked/map.tmj", "linked/map.tmx",
  ],
  "generate regime.json --seed 5 --size 8x8 --ticks 0..1 --format json -o ticks": ["ticks/history.json"],
  "batch noise.json --seeds 1 --floors 1..2 --size 8x8 --format json -o batch": ["batch/index.json"],
  "save out/manifest.json --edit plan:3,3=water -o save.json": ["save.json"],
  "save save.json --take features:4,10 --property features:37,10:state=open --stream loot=3": ["save.json"],
  "keep noise.json": ["noise.kept/index.json"],
  "stats stocked.json --seeds 1 --format csv": ["-"],
};

/**
 * @param {string} path
 * @param {unknown} value
 * @returns {string[]}
 */
export function fieldLines(path, value) {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldLines(`${path}[]`, item))];
  const entries = value instanceof Object ? Object.entries(value) : [];
  return [`${path}: ${typeof value}`, ...entries.flatMap(([key, item]) => fieldLines(`${path}.${key}`, item))];
}

/** @param {string} program */
export function* outputLines(program) {
  const folder = mkdtempSync(join(tmpdir(), "seedmap-"));
  try {
    cpSync(join(import.meta.dirname, "../format1/worlds"), folder, { recursive: true });
    for (const [command, files] of Object.entries(runs)) {
      const words = command.split(" ");
      const result = spawnSync(program, words, { cwd: folder, encoding: "utf8" });
      // An earlier release may lack the command. A later one that does then lacks its lines.
      if (result.status !== 0) stderr.write(`${command}: ${result.stderr}`);
      for (const file of result.status === 0 ? files : []) {
        const text = file === "-" ? result.stdout : readFileSync(join(folder, file), "utf8");
        const name = `${words[0]} ${file.replace(/^(out|tiled|ticks|batch|export|linked)\//, "")}`;
        const properties = propertyReaders[extname(file)];
        if (properties) yield* [...properties(text)].map((line) => `${name} ${line}`);
        else if (file.endsWith(".json")) yield* fieldLines(`${name} $`, JSON.parse(text));
        else yield* text.split("\n")[0].split(",").map((column, index) => `${name} column ${index + 1}, ${column}`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
