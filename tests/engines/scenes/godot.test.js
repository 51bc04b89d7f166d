// Godot 4 must hold the cells and objects of map.json in map.tscn, and draw the pixels of map.png.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { ORIENTATIONS } from "../layers.js";
import { ROOT, SCRATCH, WORLDS, generate, readJson, seedmap, shownPicture } from "../maps.js";
import { assertSamePixels, onBlack, readPicture } from "../pictures.js";

/** @import { PNG } from "pngjs" */
/** @import { Layer, MapJson } from "../layers.js" */

/**
 * As inspect.gd describes them.
 * @typedef {object} GodotCell
 * @property {number} x
 * @property {number} y
 * @property {string} tileset
 * @property {string} name
 * @property {string[]} tags
 * @property {string} flips
 * @property {number[][]} polygons
 *
 * @typedef {object} GodotNode
 * @property {string} name
 * @property {string} kind
 * @property {boolean} visible
 * @property {string[]} groups
 * @property {Record<string, unknown>} meta
 * @property {GodotCell[]} cells
 * @property {GodotNode[]} children
 */

/** @type {{ folder: string, left: number, width: number, height: number }[]} */
const jobs = [];

/**
 * Has Godot open the folder's scene, once all are known.
 * @param {string} folder
 * @param {PNG} expected
 * @returns {() => GodotNode} Compares the pictures, and gives the scene's root.
 */
function open(folder, expected) {
  const { width, height } = expected;
  const { options, files } = readJson(join(folder, "manifest.json"));
  const [columns, rows] = options.size;
  const tileSet = join(folder, Object.keys(files).find((file) => file.endsWith(".tres")) ?? "");
  // An isometric map spreads to the left of its first cell.
  const isIsometric = readFileSync(tileSet, "utf8").includes("tile_shape = 1");
  const left = isIsometric ? ((rows - 1) * width) / (columns + rows) : 0;
  jobs.push({ folder: `res://${relative(SCRATCH, folder)}`, left, width, height });
  return () => {
    // OpenGL rounds translucent pixels in its own way.
    assertSamePixels(readPicture(join(folder, "godot.png")), onBlack(expected), 2);
    return readJson(join(folder, "godot.json"));
  };
}

/**
 * @param {GodotNode} node
 * @param {Layer} layer
 * @param {MapJson} map
 */
function assertSameCells(node, { name, type, data, classes }, { size, tiles }) {
  const byId = new Map(tiles.map((tile) => [tile.id, tile]));
  const upright = tiles.filter((tile) => tile.orientation === 0);
  const originals = new Map(upright.map((tile) => [`${tile.tileset} ${tile.index}`, tile]));

  /** @param {GodotCell} cell */
  function expected({ x, y, flips }) {
    const value = data[y * size[0] + x];
    if (type === "classes") return [name, classes[value], [], ""];
    if (type === "field") return [name, `${value >> 8}`, [], ""];
    const tile = byId.get(value);
    const shown = flips ? originals.get(`${tile?.tileset} ${tile?.index}`) : tile;
    const turned = flips && ORIENTATIONS[tile?.orientation ?? 0];
    return [shown?.tileset, shown?.name, shown?.tags, turned];
  }

  const empty = { tiles: 0, classes: -1 }[type];
  assert.equal(node.kind, "TileMapLayer");
  assert.equal(node.cells.length, data.filter((value) => value !== empty).length, name);
  for (const cell of node.cells) {
    assert.deepEqual([cell.tileset, cell.name, cell.tags, cell.flips], expected(cell));
  }
}

/**
 * @param {GodotNode} node
 * @param {Layer} layer
 * @param {MapJson} map
 */
function assertSameObjects(node, { objects }, { origin }) {
  assert.deepEqual(
    node.children.map(({ kind, groups, meta }) => [kind, groups, meta.cells, meta.properties]),
    objects.map(({ type, x, y, width = 1, height = 1, tile, ...properties }) => [
      tile ? "Sprite2D" : "Marker2D",
      [type],
      [x - origin[0], y - origin[1], width, height],
      Object.fromEntries(
        Object.entries(properties).map(([key, value]) => [key.replace(/^own_/, ""), value]),
      ),
    ]),
  );
}

/**
 * @param {GodotNode} scene
 * @param {MapJson} map
 */
function assertSameLayers(scene, map) {
  assert.deepEqual([scene.meta.seed, scene.meta.originX, scene.meta.originY], [1, ...map.origin]);
  assert.equal(scene.children.length, map.layers.length);
  map.layers.forEach((layer, at) => {
    const assertSame = layer.type === "objects" ? assertSameObjects : assertSameCells;
    assert.equal(scene.children[at].name, layer.name.replace(/[.:@/"%\n]/g, "_"));
    assertSame(scene.children[at], layer, map);
  });
}

/** @type {[string, () => void][]} */
const checks = [];

for (const world of WORLDS) {
  const size = ["--size", "64x48"];
  const whole = generate(world.file, "--format", "png,json,tscn", ...size);
  const picture = shownPicture(world, whole, ...size);
  const opened = open(whole, picture);
  checks.push([world.name, () => assertSameLayers(opened(), readJson(join(whole, "map.json")))]);
}

for (const world of WORLDS.filter(({ name }) => ["continent", "orthogonal"].includes(name))) {
  const size = ["--size", "40x30"];
  const pieces = generate(world.file, "--format", "tscn", "--split", "17", ...size);
  const whole = generate(world.file, ...size);
  const opened = open(pieces, shownPicture(world, whole, ...size));
  checks.push([`${world.name} in pieces`, () => assert.equal(opened().children.length, 6)]);
}

{
  const maps = join(SCRATCH, "a batch");
  const formats = ["--format", "png,tscn", "--size", "24x24", "--share-atlas"];
  seedmap("batch", "dungeon", "--seeds", "1,2", "--floors", "3..3", "-o", maps, ...formats);
  const folder = join(maps, "dungeon/2/floor-3");
  const opened = open(folder, readPicture(join(folder, "map.png")));
  checks.push(["a map with a shared atlas", () => assert.equal(opened().meta.floor, 3)]);
}

{
  const folder = generate(join(ROOT, "tests/engines/scenes/solid.json"), "--format", "png,tscn");
  const opened = open(folder, readPicture(join(folder, "map.png")));
  // From the middle of a cell of 16 pixels, on whose bottom left corner the tile stands.
  const upright = [
    [-4, 0, 4, 0, 4, 6, -4, 6],
    [-8, -24, 8, -24, -8, -16],
    [12, -4, 12, 2, 10, 2, 10, -4],
  ];
  const mirrored = upright.map((points) => points.map((each, at) => (at % 2 ? each : 16 - each)));
  checks.push([
    "collision shapes, and odd names",
    () => {
      const [layer] = opened().children;
      const shapes = new Set(layer.cells.map(({ polygons }) => JSON.stringify(polygons)));
      assert.deepEqual(shapes, new Set([upright, mirrored].map((each) => JSON.stringify(each))));
      assert.equal(layer.name, "a_b_c_ \\ é_[node]");
      assert.deepEqual(layer.cells[0].tags, ['say "hi"\\']);
    },
  ]);
}

/**
 * Godot exits with 0 on most errors, so any complaint counts.
 * @param {string[]} command
 */
function runQuietly(...command) {
  const [program, ...words] = [...command, "--path", SCRATCH, "--audio-driver", "Dummy"];
  const { status, stdout, stderr } = spawnSync(program, words, { encoding: "utf8", timeout: 9e5 });
  const complaints = `${stdout}${stderr}`.match(/.*(ERROR|WARNING)(?!.*V-Sync).*\n.*/g);
  assert.deepEqual([status, complaints], [0, null]);
}

test("Godot imports and opens all scenes without a complaint", () => {
  const godot = join(ROOT, "tests/engines/godot");
  for (const file of ["project.godot", "inspect.gd"]) {
    cpSync(join(ROOT, "tests/engines/scenes", file), join(SCRATCH, file));
  }
  writeFileSync(join(SCRATCH, "jobs.json"), JSON.stringify(jobs));
  runQuietly(godot, "--headless", "--import");
  runQuietly("xvfb-run", "--auto-servernum", godot, "--script", "inspect.gd");
});

for (const [name, check] of checks) test(`Godot opens ${name}`, check);
