// Files and art that are dropped on the explorer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT, pngOf, scratch, shell } from "./program.js";
import { eventually, exploring, pixels, requests, withFriend, write } from "./visitor.js";

const START = "?preset=island&seed=3";
const fileText = (path) => readFileSync(join(scratch, path), "utf8");

function plainPng(width, height, color) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from(color));
  return PNG.sync.write(png);
}

exploring("a preset's file opens when it is dropped back, and so does its zip", "?seed=3", async (visitor) => {
  await visitor.settled();
  const map = await visitor.canvas();
  write({ "back.json": await visitor.download("#saveFile"), "back.zip": await visitor.download("#saveAll") });
  for (const [dropped, name] of [["back.json", "back.json"], ["back.zip", "overworld.json"]]) {
    await visitor.drop(dropped);
    await visitor.settled(new RegExp(`generate ${name} `));
    assert.ok((await visitor.canvas()).data.equals(map.data));
  }
});

exploring("a folder opens without its schema, stays in the browser, and its names stay text", START, async (visitor) => {
  const name = "<img src=x onerror=alert(1)>'s";
  const stages = [{ name, kind: "automaton", classes: [name, "rock"], fill: 0 }];
  write({ "mine/a-schema.json": shell("seedmap schema"), [`mine/z${name}.json`]: `\uFEFF${JSON.stringify({ format: 1, cell: [16, 16], stages })}\r\n` });
  await visitor.drop("mine");
  await visitor.assertShowsItsCommand(/mine\/z/);
  assert.doesNotMatch(await visitor.text("#world"), /schema/);
  await visitor.click(".card");
  await eventually(async () => assert.match(await visitor.link(), /layer=/));
  await visitor.page.reload();
  await visitor.settled(/mine\/z.* --set /);
  await visitor.press("Enter");
  for (const selector of ["#cellRows", "#legendContent", "#cards"]) await visitor.sees(selector, /<img src=x/);
  assert.equal(await visitor.page.$("img"), null);
  assert.deepEqual(requests.filter((request) => !/^GET \/site\/(\?(preset=island&)?seed=3|\w+\.(js|css|wasm))?$/.test(request)), []);
});

exploring("art outside the dropped folder is asked for, and a tall sprite is whole", START, async (visitor) => {
  const stages = [{ kind: "scatter", tiles: "tower/0", where: "x == 31 and y == 33", density: 1, spacing: 0 }];
  const tileset = `<tileset name="tower" tilewidth="112" tileheight="144"><tile id="0"><image source="tower.png"/></tile></tileset>`;
  write({
    "game/art/tower.png": plainPng(112, 144, [200, 40, 90, 255]),
    "game/art/tower.tsx": tileset,
    "game/worlds/tall.json": { format: 1, cell: [16, 16], size: [64, 64], catalog: [{ file: "../art/tower.tsx" }], stages },
  });
  await visitor.drop("game/worlds");
  await visitor.sees("#error", /"..\/art\/tower.tsx" is not among the opened files. It lies outside "worlds"/);
  await visitor.drop("game/art/tower.tsx");
  await visitor.sees("#error", /tower.png" is not among/);
  await visitor.drop("game/art/tower.png");
  await visitor.settled(/worlds\/tall.json/);
  await visitor.drop("game");
  await visitor.assertShowsItsCommand(/game\/worlds\/tall.json/);
  assert.equal((await visitor.canvas()).data.filter((byte) => byte === 90).length, 112 * 144);
});

exploring("translucent tiles keep their colours, and cells may be isometric", START, async (visitor) => {
  const color = [203, 101, 57, 26];
  const glass = { format: 2, catalog: [{ file: "glass.png", tile: [16, 16] }], stages: [{ kind: "scatter", tiles: "glass/0", density: 1, spacing: 0 }] };
  write({ "clear/glass.png": plainPng(16, 16, color), "clear/glass.json": glass });
  await visitor.drop("clear");
  const expected = pixels(pngOf(await visitor.settled(/glass/)));
  assert.ok(pixels(await visitor.download("#savePicture")).equals(expected));
  const [x, y] = await visitor.at("#map", 99, 99);
  const onScreen = pixels(Buffer.from(await visitor.page.screenshot({ clip: { x, y, width: 1, height: 1 } })));
  [0x12, 0x16, 0x1c].forEach((page, channel) => assert.ok(Math.abs(onScreen[channel] - (page + ((expected[channel] - page) * color[3]) / 255)) < 1.5));

  write({ "diamonds.json": { format: 1, cell: [32, 16], isometric: true, stages: [{ kind: "automaton" }] } });
  await visitor.drop("diamonds.json");
  const whole = PNG.sync.read(pngOf(await visitor.settled(/diamonds/)));
  const middle = new PNG({ width: 640, height: 640 });
  PNG.bitblt(whole, middle, (whole.width - 640) / 2, (whole.height - 640) / 2, 640, 640, 0, 0);
  assert.ok((await visitor.canvas()).data.equals(middle.data));
});

exploring("a sheet gives the world of init, and its autotiles are corrected by pointing", START, async (visitor) => {
  write({ "pond.png": readFileSync(join(ROOT, "samples/layouts/box.png")) });
  shell("seedmap init --from pond.png -o pond-world");
  await visitor.drop("pond.png");
  await visitor.assertShowsItsCommand(/pond-world\/pond.json/);
  const proposed = await visitor.fileText();
  assert.equal(proposed, fileText("pond-world/pond.json"));
  assert.match(proposed, /"inner": \[9, 8, 3, 4\]/);

  const point = async (role, tile) => {
    await visitor.click(`#roles [aria-label="${role}"]`);
    const side = (await visitor.box("#tiles")).width / 5;
    await visitor.page.mouse.click(...(await visitor.at("#tiles", ((tile % 5) + 0.5) * side, (Math.floor(tile / 5) + 0.5) * side)));
  };
  const map = await visitor.canvas();
  await point("inner corner, top right", 6);
  const corrected = await visitor.fileText();
  assert.equal(corrected, proposed.replace("[9, 8, 3, 4]", "[9, 6, 3, 4]"));
  await point("top left tile", 4);
  await visitor.sees("#error", /runs off the sheet/);
  await point("top left tile", 0);
  await visitor.waitFor("body:not(.old, .loading)");
  write({ "pond-world/pond.json": corrected });
  await visitor.assertShowsItsCommand();
  assert.ok(!(await visitor.canvas()).data.equals(map.data));
  for (let step = 0; step < 3; step++) await visitor.click("#undoInSheet");
  await visitor.waitFor("#undoInSheet:disabled ~ #redoInSheet:enabled");
});

exploring("a picture completes the tileset or the link before it, and unzip keeps its name", START, async (visitor) => {
  const tileset = readFileSync(join(ROOT, "params/art/land.tsx"), "utf8").replace("land.png", "../prés/été.png");
  write({ "sets/pré.tsx": tileset, "prés/été.png": readFileSync(join(ROOT, "params/art/land.png")) });
  await visitor.drop("sets/pré.tsx");
  await visitor.sees("#openingMessage", /été.png" is not among the opened files/);
  await visitor.drop("prés/été.png");
  const command = await visitor.settled(/pré-world/);
  write({ "accents.zip": await visitor.download("#saveAll") });
  shell("rm -r prés && LC_ALL=C.UTF-8 unzip accents.zip");
  assert.match(shell("unzip -Z accents.zip"), /^-rw-r--r-- .* unx /m);
  const map = pixels(pngOf(command));
  await withFriend(await eventually(async () => (await visitor.link()).match(/.*#world=.*/)[0]), async (friend) => {
    await friend.sees("#error", /A link carries no art: ask its sender for pré.tsx/);
    await friend.drop("sets/pré.tsx");
    await friend.sees("#error", /ask its sender for été.png/);
    await friend.drop("prés/été.png");
    assert.equal(await friend.settled(), command);
    assert.ok((await friend.canvas()).data.equals(map));
  });
});

exploring("Escape cancels an opening, and files that give no world say why", START, async (visitor) => {
  write({ "slow.png": readFileSync(join(ROOT, "samples/layouts/box.png")), "wide.json": Buffer.from('\uFEFF{"stages": []}', "utf16le") });
  await visitor.settled();
  // The job is held back, so that Escape comes first on any machine.
  await visitor.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
      if (order.job === "start") globalThis.release = () => post.call(this, order);
      else post.call(this, order);
    };
  });
  await visitor.drop("slow.png");
  await visitor.sees("#openingMessage", /^Making a world/);
  await visitor.press("Escape");
  await visitor.waitFor("dialog:not([open])");
  await visitor.page.evaluate(() => globalThis.release());
  await visitor.drop("wide.json");
  await visitor.sees("#openingMessage", /^wide.json: not valid JSON in UTF-8/);
  assert.doesNotMatch(await visitor.text("#world"), /slow/);
});

exploring("a sheet in which nothing is found can be marked by hand", START, async (visitor) => {
  write({ "flat.png": plainPng(64, 48, [60, 140, 70, 255]) });
  await visitor.drop("flat.png");
  await visitor.sees("#openingMessage", /shows no autotile.* Give the size/);
  await visitor.fill("#tileWidth", "16");
  await visitor.click("#byHand");
  await visitor.click("#addAutotile");
  await visitor.waitFor("#roles [aria-pressed=true]");
  await visitor.page.focus("#tiles");
  for (const key of ["ArrowRight", "Enter"]) await visitor.press(key);
  await visitor.click("#planAgain");
  await visitor.sees("#toast", /the world has .*terrain1/);
  const text = await visitor.fileText();
  assert.match(text, /"layout": "box", "at": 1, .*"kind": "wfc"/s);
  write({ "flat-world/flat.json": text });
  await visitor.assertShowsItsCommand(/flat.json/);
});

exploring("a tileset and a drawn map give the worlds of init", START, async (visitor) => {
  shell(`mkdir set && cp '${ROOT}'/params/art/land.* set && mv set/land.tsx set/lea.tsx && seedmap init --from set/lea.tsx -o lea-world`);
  // The earlier drop's choice of the picture must not outlast it.
  await visitor.drop("set/land.png");
  await visitor.sees("#command", /land-world/);
  await visitor.drop("set");
  await visitor.assertShowsItsCommand(/lea-world/);
  assert.equal(await visitor.fileText(), fileText("lea-world/lea.json"));

  const row = (y) => Array.from({ length: 16 }, (_, x) => (x > 4 && x < 9 && y > 5 && y < 9 ? 2 : 1));
  const drawn = `<map orientation="orthogonal" width="16" height="16" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="grass" tilewidth="16" tileheight="16"><image source="grass.png"/></tileset>
    <tileset firstgid="2" name="water" tilewidth="16" tileheight="16"><image source="water.png"/></tileset>
    <layer name="ground" width="16" height="16"><data encoding="csv">${Array.from({ length: 16 }, (_, y) => row(y))}</data></layer></map>`;
  write({ "farm/farm.tmx": drawn, "farm/grass.png": plainPng(16, 16, [60, 140, 70, 255]), "farm/water.png": plainPng(16, 16, [40, 90, 200, 255]) });
  await visitor.drop("farm");
  shell("seedmap init --from farm/farm.tmx -o farm-world");
  await visitor.assertShowsItsCommand(/farm-world/);
  assert.equal(await visitor.fileText(), fileText("farm-world/farm.json"));
});
