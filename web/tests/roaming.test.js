// Moving about in the explorer, and looking into a world.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT, mapOf, pngOf, shell } from "./program.js";
import { PHONE, eventually, exploring, pixels } from "./visitor.js";

exploring("a seed in the URL and a pan give the command line's cells", "?seed=1234", async (visitor) => {
  await visitor.assertShowsItsCommand(/^seedmap generate overworld --seed 1234 --origin=44,28 --size 40x40/);
  await visitor.drag(await visitor.at("#map", 100, 100), 30 * 16, 32 * 16);
  const command = await visitor.assertShowsItsCommand(/--origin=14,-4 /);
  await eventually(async () => assert.match(await visitor.link(), /x=34&y=16/));
  assert.ok(pixels(await visitor.download("#savePicture")).equals(pixels(pngOf(command))));

  const { layers, tiles } = mapOf(command);
  for (const [x, y] of [[1, 1], [20, 9], [33, 30]]) {
    await visitor.page.mouse.move(...(await visitor.at("#map", x * 16 + 8, y * 16 + 8)));
    const { tileset, name, index } = tiles[layers[0].data[y * 40 + x] - 1];
    await visitor.sees("#under", new RegExp(`^cell ${14 + x},${y - 4} .*ground: ${tileset}/(${name}|#${index})( \\(.*\\))?$`, "s"));
  }
});

exploring("the keys need no click, and another world starts without a floor or a tick", "?preset=dungeon&code=00009IX&floor=2&tick=7&x=40&y=25", async (visitor) => {
  await visitor.settled();
  await visitor.press("ArrowRight");
  await visitor.page.focus("#floor");
  await visitor.press("ArrowUp");
  await visitor.assertShowsItsCommand(/--seed 12345 --tick 7 --floor 3 --origin=24,5 /);
  await visitor.page.select("#world", "seasons");
  await visitor.settled(/^seedmap generate seasons --seed 12345 --origin/);
  assert.deepEqual([await visitor.value("#tick"), await visitor.value("#floor")], ["", ""]);
});

exploring("Back returns to the seed before, and a grid offers others", "?preset=island&seed=5&zoom=4", async (visitor) => {
  await visitor.settled();
  await visitor.fill("#seed", "12e3");
  await visitor.sees("#error", /the seed "12e3".* choose "phrase"/);
  await visitor.fill("#seed", "777");
  await visitor.settled(/--seed 777 /);
  await visitor.openTab("seeds");
  await visitor.waitFor(".choice:nth-child(2)[aria-busy=false]");
  await visitor.click(".choice:nth-child(2)");
  const command = await visitor.settled(/--seed 778 /);
  const thumbnail = await visitor.canvas(".choice:nth-child(2) canvas");
  assert.ok(thumbnail.data.equals(pixels(pngOf(command.replace("--scale 4", "--scale 2")))));
  for (const seed of [777, 5]) {
    await visitor.page.evaluate(() => history.back());
    await visitor.settled(new RegExp(`--seed ${seed} `));
    assert.equal(await visitor.value("#seed"), `${seed}`);
  }
});

exploring("a phrase keeps its trailing space, and a stage shows at any tick", "?preset=seasons&phrase=dragon&tick=40&zoom=4", async (visitor) => {
  await visitor.settled();
  await visitor.fill("#seed", "dragon ");
  const { seed } = mapOf("seedmap generate seasons --phrase 'dragon ' --size 1x1");
  await visitor.click(".card[title*='from regime']");
  await visitor.assertShowsItsCommand(new RegExp(`--seed ${seed} --tick 40 --set `));
  await visitor.press("g");
  await visitor.waitFor("#grid[aria-pressed=true]");
  assert.ok((await visitor.canvas("#marks")).data.some((byte) => byte > 0));
});

exploring("far out in a town the page shows progress, and stays live", "?preset=island&seed=1", async (visitor) => {
  // The first town is slow enough for its progress to be watched.
  shell(`cp -r '${ROOT}/params/old/town@1' .`);
  await visitor.drop("town@1");
  await visitor.sees("#command", /town@1/);
  await visitor.page.focus("#map");
  for (let step = 0; step < 8; step++) await visitor.press("-");
  await visitor.sees("#scale", /^2,568 × 2,560 cells; "ground" cannot skip cells/);
  await visitor.sees("#command", /--size\s+2568x2560/);
  const progress = () => visitor.page.$eval("#progress", (bar) => (bar.hidden ? 1 : bar.value));
  const first = await progress();
  await eventually(async () => assert.ok((await progress()) > first));
  assert.ok((await progress()) < 1);
  await visitor.page.select("#world", "overworld");
  await visitor.assertShowsItsCommand(/overworld/);
});

exploring("from afar a continent is its overview, and its towns can be found", "?preset=continent&seed=5&x=0&y=0&zoom=0.5", async (visitor) => {
  const command = await visitor.settled(/--origin=-640,-640 --size 1280x1280 --stride 4$/);
  const [overview, map] = [PNG.sync.read(pngOf(`${command} --scale 1`, "overview.png")), await visitor.canvas()];
  const gapAt = (x, y) => Math.max(...[0, 1, 2].map((channel) => Math.abs(overview.data[(y * overview.width + x) * 4 + channel] - map.data[(y * 640 + x) * 8 + channel])));
  const alike = Array.from({ length: 320 * 320 }, (_, node) => gapAt(node % 320, Math.floor(node / 320))).filter((gap) => gap <= 6);
  // The rest lie under the overview's marks.
  assert.ok(alike.length > 0.93 * 320 * 320, `${alike.length}`);

  const towns = shell("seedmap locate continent places --seed 5 --type town --limit 8").trim().split("\n").map((line) => line.split(" "));
  const marks = await visitor.canvas("#marks");
  for (const [x, y] of towns) assert.equal(marks.data[((320 + (y >> 1)) * 640 + 320 + (x >> 1)) * 4 + 3], 255);
  await visitor.openTab("places");
  await visitor.page.select("#sought", '["places","town"]');
  await visitor.click("#search button");
  assert.deepEqual((await visitor.sees("#found", /away/)).match(/-?\d+,-?\d+/g), towns.map(([x, y]) => `${x},${y}`));
  await visitor.click("#found button");
  await visitor.settled(new RegExp(`--origin=${towns[0][0] - 40},${towns[0][1] - 40} --size 81x81`));
  assert.deepEqual([await visitor.value("#goX"), await visitor.value("#goY")], towns[0].slice(0, 2));
  await visitor.fill("#goX", towns[1][0]);
  await visitor.fill("#goY", towns[1][1]);
  await visitor.click("#search button");
  await visitor.sees("#found li:first-child", new RegExp(`${towns[1][0]},${towns[1][1]} · 0 cells away`));
});

exploring("stages have pictures, costs and legends, and a cell tells its rules", "?preset=continent&seed=5&x=0&y=0&zoom=8", async (visitor) => {
  const command = await visitor.settled(/--origin=-40,-40 --size 80x80/);
  await visitor.sees("#total", /^[\d.]+ ms for 80 × 80 cells/);
  assert.match(await visitor.text(".card[title^='roads:']"), /^roads\s+roads\s+[\d.]+ ms$/);
  const thumbnail = await visitor.canvas(".card[title^='use:'] canvas");
  assert.ok(thumbnail.data.equals(pixels(pngOf(`${command.replace("--scale 8", "--scale 4")} --set layers=use`))));

  const { layers, tiles } = mapOf(`${command} --set layers=height,terrain,ways,decor`);
  const [height, terrain, ways, decor] = layers;
  await visitor.click(".card[title^='terrain:']");
  const share = terrain.data.filter((value) => terrain.classes[value] === "grass").length / 64;
  await visitor.sees("#legend", new RegExp(`grass\\s+${share.toFixed(1)}%`));
  await visitor.click(".card[title^='height:']");
  const [least, most] = [Math.min, Math.max].map((extreme) => (extreme(...height.data) / 65536).toFixed(3));
  await visitor.sees("#legend", new RegExp(`From ${least} to ${most}`));
  await visitor.page.mouse.move(...(await visitor.at("#map", 324, 324)));
  await visitor.sees("#under", new RegExp(`^cell 0,0 .*height: ${(height.data[40 * 80 + 40] / 65536).toFixed(3)}$`, "s"));
  await visitor.press("Escape");
  await visitor.waitFor("#legend[hidden]");

  // In each of these, only one rule gives the value.
  const lines = readFileSync(join(ROOT, "params/continent.json"), "utf8").split("\n");
  const nameOf = (id) => tiles[id - 1]?.name;
  const cases = [
    [terrain.data.findIndex((value) => terrain.classes[value] === "forest"), "rules[8]", '"class": "forest"'],
    [ways.data.findIndex((id) => nameOf(id) === "straight"), "rules[11]", '"tile": "straight"'],
    [decor.data.findIndex((id) => nameOf(id) === "flock"), "zones[4]", '"flock": 1'],
  ];
  for (const [cell, rule, written] of cases) {
    assert.ok(cell >= 0, written);
    await visitor.page.mouse.click(...(await visitor.at("#map", (cell % 80) * 8 + 4, Math.floor(cell / 80) * 8 + 4)));
    await visitor.sees("#cellName", new RegExp(`^Cell ${(cell % 80) - 40},${Math.floor(cell / 80) - 40}$`));
    await visitor.click(`#cell small ::-p-text("${rule}")`);
    await visitor.sees(".cm-lineNumbers .cm-activeLineGutter", new RegExp(`^${lines.findIndex((line) => line.includes(written)) + 1}$`));
    await visitor.click("#forgetCell");
  }
});

exploring("on a phone the map and a mistake stay in view", "?preset=overworld&seed=1234", async (visitor) => {
  await visitor.settled();
  const assertInView = async (selector) => {
    const { x, y, width, height } = await visitor.box(selector);
    const corners = [[x + 12, y + 6], [x + width / 2, y + height - 40 * (height > 200) - 6]];
    const isOnTop = ([x, y], selector) => Boolean(document.elementFromPoint(x, y)?.closest(selector));
    for (const corner of corners) assert.ok(await visitor.page.evaluate(isOnTop, corner, selector), selector);
    return height;
  };
  for (const tab of ["stages", "seeds", "share", "file"]) {
    await visitor.openTab(tab);
    assert.ok((await assertInView("#map")) > PHONE.height / 3);
    assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  }
  await visitor.edit('"layers": ["ground"', '"layers": ["grund"');
  await visitor.sees("#error", /did you mean "ground"/);
  await assertInView("#error");
}, PHONE);
