// Tiled's own renderer must draw the pixels of map.png.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ROOT, SCRATCH, WORLDS, generate, seedmap, shownPicture } from "./maps.js";
import { assertSamePixels, readPicture } from "./pictures.js";

/** @param {string} folder */
function pictureIn(folder) {
  return readPicture(join(folder, "map.png"));
}

/**
 * tmxrasterizer exits with 0 on most errors, so only its pixels count.
 * @param {string} map
 * @param {PNG} expected
 */
function assertDrawnAs(map, expected) {
  const drawn = `${map}.png`;
  execFileSync("tmxrasterizer", ["--no-smoothing", map, drawn], {
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen" },
    stdio: "pipe",
  });
  assertSamePixels(readPicture(drawn), expected);
}

for (const world of WORLDS) {
  const { name, file, overhangs } = world;
  test(`Tiled draws ${name}`, async (context) => {
    const folder = generate(file, "--format", "png,json,tmj,tmx");
    const picture = shownPicture(world, folder);
    for (const format of ["tmj", "tmx"]) {
      await context.test(format, () => assertDrawnAs(join(folder, `map.${format}`), picture));
    }

    await context.test("world", () => {
      // Tiled draws piece after piece, so a later one covers what overhangs into it.
      const layers = overhangs ? ["--set", "layers=ground"] : [];
      const pieces = generate(file, "--split", "17", ...layers);
      const whole = overhangs ? pictureIn(generate(file, "--format", "png", ...layers)) : picture;
      assertDrawnAs(join(pieces, "map.world"), whole);
    });

    await context.test("extruded", () => {
      const size = ["--size", "24x24"];
      const small = generate(file, "--format", "png,json,tmj", "--extrude", "2", ...size);
      assertDrawnAs(join(small, "map.tmj"), shownPicture(world, small, ...size));
    });
  });
}

test("Tiled finds the atlas that a batch shares", () => {
  const maps = join(SCRATCH, "batch");
  const options = ["--format", "png,tmx", "--size", "24x24", "--share-atlas"];
  seedmap("batch", "town", "--seeds", "1,2", "-o", maps, ...options);
  assertDrawnAs(join(maps, "town/2/map.tmx"), pictureIn(join(maps, "town/2")));
});

test("a later change to a linked tileset reaches the map", () => {
  const mine = join(SCRATCH, "mine");
  seedmap("init", "overworld", "-o", mine);
  const command = /** @type {const} */ ([join(mine, "overworld.json"), "--size", "24x24"]);
  const linked = generate(...command, "--format", "png,tmx", "--link-tilesets");
  const tileset = join(mine, "art/land.tsx");
  const moved = readFileSync(tileset, "utf8").replace("land.png", "repainted.png");
  writeFileSync(tileset, moved);
  const sheet = readPicture(join(mine, "art/land.png"));
  for (let at = 0; at < sheet.data.length; at += 4) sheet.data[at] ^= 255;
  writeFileSync(join(mine, "art/repainted.png"), PNG.sync.write(sheet));
  const repainted = pictureIn(generate(...command, "--format", "png"));
  assert.ok(!repainted.data.equals(pictureIn(linked).data));
  assertDrawnAs(join(linked, "map.tmx"), repainted);
});

test("a save keeps an edit to the Tiled sample's map", () => {
  const sample = join(ROOT, "samples/tiled/lakes.json");
  const folder = generate(sample, "--format", "tmx");
  const edited = join(folder, "map.tmx");
  // The first cell gets the sheet's first tile, which the world never places.
  writeFileSync(edited, readFileSync(edited, "utf8").replace(/(?<="csv">\s*)\d+/, "1"));
  const save = join(folder, "save.json");
  seedmap("save", folder, "--edited", edited, "-o", save);
  assertDrawnAs(edited, pictureIn(generate(save, "--format", "png")));
});
