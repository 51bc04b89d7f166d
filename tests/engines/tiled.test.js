// Tiled's own renderer must draw the pixels of map.png.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ROOT, WORLDS, generate, seedmap } from "./maps.js";
import { assertSamePixels, readPicture } from "./pictures.js";

/**
 * tmxrasterizer exits with 0 on most errors, so only its pixels count.
 * @param {string} map
 * @param {string} folder Where the expected map.png is.
 */
function assertDrawnAs(map, folder) {
  const drawn = `${map}.png`;
  execFileSync("tmxrasterizer", ["--no-smoothing", map, drawn], {
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen" },
    stdio: "pipe",
  });
  assertSamePixels(readPicture(drawn), readPicture(join(folder, "map.png")));
}

for (const { name, file, overhangs } of WORLDS) {
  describe(`Tiled draws ${name}`, () => {
    for (const format of ["tmj", "tmx"]) {
      test(format, () => {
        const folder = generate(file, "--format", `png,${format}`);
        assertDrawnAs(join(folder, `map.${format}`), folder);
      });
    }

    test("world", () => {
      // Tiled draws piece after piece, so a later one covers what overhangs into it.
      const layers = overhangs ? ["--set", "layers=ground"] : [];
      const pieces = generate(file, "--split", "17", ...layers);
      assertDrawnAs(join(pieces, "map.world"), generate(file, "--format", "png", ...layers));
    });

    test("extruded", () => {
      const folder = generate(file, "--format", "png,tmj", "--extrude", "2", "--size", "24x24");
      assertDrawnAs(join(folder, "map.tmj"), folder);
    });
  });
}

test("a save keeps an edit to the Tiled sample's map", () => {
  const sample = join(ROOT, "samples/tiled/lakes.json");
  const folder = generate(sample, "--format", "tmx");
  const edited = join(folder, "map.tmx");
  // The first cell gets the sheet's first tile, which the world never places.
  writeFileSync(edited, readFileSync(edited, "utf8").replace(/(?<="csv">\s*)\d+/, "1"));
  const save = join(folder, "save.json");
  seedmap("save", folder, "--edited", edited, "-o", save);
  assertDrawnAs(edited, generate(save, "--format", "png"));
});
