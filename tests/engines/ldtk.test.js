// map.ldtk must be valid under LDtk's schema, hold the classes and objects of map.json, and draw
// the pixels of map.png both as the editor reads it and as loaders do.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Ajv } from "ajv";
import { PNG } from "pngjs";
import { DATA, WORLDS, generate, readJson, shownPicture } from "./maps.js";
import { assertSamePixels, drawOver, onBlack, readPicture } from "./pictures.js";

/** @import { Layer, MapJson } from "./layers.js" */

/** @typedef {any} Ldtk Some part of a project. The schema checks its shape. */

const ajv = new Ajv({ strict: false, validateSchema: false });
if (DATA) ajv.addSchema(readJson(join(DATA, "ldtk/JSON_SCHEMA.json")), "ldtk");

/**
 * @param {Ldtk[]} definitions
 * @param {number} uid
 */
function defined(definitions, uid) {
  return definitions.find((each) => each.uid === uid) ?? assert.fail(`${uid} is not defined`);
}

/**
 * With the levels that have files of their own.
 * @param {string} folder
 */
function readProject(folder) {
  const project = readJson(join(folder, "map.ldtk"));
  assert.ok(ajv.validate("ldtk", project), ajv.errorsText());
  if (project.externalLevels) {
    project.levels = project.levels.map((/** @type {Ldtk} */ { externalRelPath }) =>
      readJson(join(folder, externalRelPath)),
    );
    assert.ok(ajv.validate("ldtk", project), ajv.errorsText());
  }
  const text = JSON.stringify(project);
  const ids = text.match(/"[ui]id":[^,}]+/g) ?? [];
  assert.equal(new Set(ids).size, ids.length, "some id is used twice");
  for (const [, uid] of text.matchAll(/"uid":(\d+)/g)) assert.ok(Number(uid) < project.nextUid);
  for (const [, name] of text.matchAll(/"identifier":"(.*?)"/g)) assert.match(name, /^[a-z_]\w*$/i);
  return project;
}

/**
 * The fields that have a value. The editor must read the same as a loader.
 * @param {Ldtk[]} fields
 * @param {Ldtk[]} definitions
 */
function fieldValues(fields, definitions) {
  /** @type {Record<string, Ldtk>} */
  const values = {};
  for (const { __identifier, __value, defUid, realEditorValues } of fields) {
    const { identifier, type } = defined(definitions, defUid);
    const { x, y, w, h } = __value ?? {};
    const stored = type === "F_Tile" ? [x, y, w, h].join() : __value;
    const wrapped = { id: type === "F_Int" ? "V_Int" : "V_String", params: [stored] };
    assert.deepEqual(realEditorValues, __value === null ? [] : [wrapped]);
    assert.equal(__identifier, identifier);
    if (__value !== null) values[identifier] = __value;
  }
  return values;
}

/**
 * Draws one layer of a level from what the editor reads, and holds the loaders' keys to that.
 * @param {Ldtk} layer
 * @param {Ldtk} defs
 * @param {PNG} sheet
 * @param {PNG} canvas
 */
function drawLayer(layer, defs, sheet, canvas) {
  const { gridSize, pxOffsetX, pxOffsetY, displayOpacity, intGridValues, tilesetDefUid } = defined(
    defs.layers,
    layer.layerDefUid,
  );
  /** @type {(index: number, width: number) => number[]} */
  const corner = (index, width) => {
    const columns = width / gridSize;
    return [(index % columns) * gridSize, Math.floor(index / columns) * gridSize];
  };
  const cell = new PNG({ width: gridSize, height: gridSize });
  layer.intGridCsv.forEach((/** @type {number} */ value, /** @type {number} */ index) => {
    if (value === 0) return;
    const { color } = intGridValues.find((/** @type {Ldtk} */ each) => each.value === value);
    cell.data.fill(`${color.slice(1)}ff`, "hex");
    drawOver(canvas, corner(index, canvas.width), cell, [0, 0, gridSize, gridSize]);
  });
  for (const { t, d, f, px, src } of layer.gridTiles) {
    const { pxWid } = defined(defs.tilesets, tilesetDefUid);
    assert.deepEqual([px, src, f], [corner(d[0], canvas.width), corner(t, pxWid), 0]);
    const place = [px[0] + pxOffsetX, px[1] + pxOffsetY];
    drawOver(canvas, place, sheet, [...src, gridSize, gridSize], displayOpacity);
  }
  for (const { defUid, px, fieldInstances } of layer.entityInstances) {
    const { pivotX, pivotY, fieldDefs } = defined(defs.entities, defUid);
    const { tile } = fieldValues(fieldInstances, fieldDefs);
    if (!tile) continue;
    const place = [px[0] - pivotX * tile.w, px[1] - pivotY * tile.h].map(Math.round);
    drawOver(canvas, place, sheet, [tile.x, tile.y, tile.w, tile.h]);
  }
}

/**
 * @param {Ldtk} project
 * @param {string} folder
 */
function draw({ defs, levels }, folder) {
  const [tileset] = defs.tilesets;
  const sheet = tileset ? readPicture(join(folder, tileset.relPath)) : new PNG();
  if (tileset) assert.deepEqual([tileset.pxWid, tileset.pxHei], [sheet.width, sheet.height]);
  const last = levels.at(-1);
  const whole = new PNG({ width: last.worldX + last.pxWid, height: last.worldY + last.pxHei });
  for (const { worldX, worldY, pxWid, pxHei, layerInstances } of levels) {
    const canvas = onBlack(new PNG({ width: pxWid, height: pxHei }));
    for (const layer of layerInstances.toReversed()) {
      if (layer.visible) drawLayer(layer, defs, sheet, canvas);
    }
    PNG.bitblt(canvas, whole, 0, 0, pxWid, pxHei, worldX, worldY);
  }
  return whole;
}

/**
 * @param {Ldtk} actual
 * @param {Ldtk} defs
 * @param {Layer} layer
 * @param {MapJson} map
 */
function assertSameLayer(actual, defs, { name, type, data, objects }, { origin }) {
  assert.equal(defined(defs.layers, actual.layerDefUid).doc, name);
  assert.equal(actual.__type, { tiles: "Tiles", objects: "Entities" }[type] ?? "IntGrid");
  if (actual.__type === "IntGrid") {
    const values = data.map((value) => 1 + (type === "field" ? value >> 8 : value));
    assert.deepEqual(actual.intGridCsv, values);
  }
  assert.equal(actual.entityInstances.length, objects?.length ?? 0);
  objects?.forEach((object, at) => {
    const { defUid, __grid, fieldInstances } = actual.entityInstances[at];
    const { doc, fieldDefs } = defined(defs.entities, defUid);
    const values = fieldValues(fieldInstances, fieldDefs);
    assert.deepEqual(
      [doc, __grid, "tile" in values],
      [object.type, [object.x - origin[0], object.y - origin[1]], "tile" in object],
    );
    for (const [key, value] of Object.entries(object)) {
      if (["type", "x", "y", "width", "height", "tile"].includes(key)) continue;
      const field = key.replace(/^own_/, "").replace(/\W+/g, "_");
      assert.equal(`${values[field] ?? values[`${field}_2`]}`, `${value}`, key);
    }
  });
}

const skip = !DATA && "SEEDMAP_DATA does not name the folder with LDtk's schema";
const size = ["--size", "40x30"];

for (const world of WORLDS.filter(({ name }) => !name.includes("isometric"))) {
  test(`LDtk's project of ${world.name}`, { skip }, () => {
    const folder = generate(world.file, "--format", "png,json,ldtk", ...size);
    const project = readProject(folder);
    const { defs, levels } = project;
    /** @type {MapJson} */
    const map = readJson(join(folder, "map.json"));
    const { seed, originX, originY } = fieldValues(levels[0].fieldInstances, defs.levelFields);
    assert.deepEqual([seed, originX, originY], ["1", ...map.origin]);
    map.layers.forEach((layer, at) =>
      assertSameLayer(levels[0].layerInstances.at(-1 - at), defs, layer, map),
    );
    assertSamePixels(draw(project, folder), onBlack(shownPicture(world, folder, ...size)), 2);
  });
}

test("the pieces of a map are levels that lie side by side, and know it", { skip }, () => {
  const folder = generate("dungeon", "--format", "ldtk", "--split", "17", ...size);
  const project = readProject(folder);
  const whole = readPicture(join(generate("dungeon", "--format", "png", ...size), "map.png"));
  assertSamePixels(draw(project, folder), onBlack(whole), 2);
  /** @type {Ldtk[]} */
  const levels = project.levels;
  assert.deepEqual(
    levels[2].__neighbours,
    Object.entries({ w: 1, sw: 4, s: 5 }).map(([dir, at]) => ({ dir, levelIid: levels[at].iid })),
  );
});

test("the schema refuses a project that lacks a layer's number", { skip }, () => {
  const project = readProject(generate("caves", "--format", "ldtk", "--size", "2x2"));
  delete project.levels[0].layerInstances[0].layerDefUid;
  assert.equal(ajv.validate("ldtk", project), false);
});
