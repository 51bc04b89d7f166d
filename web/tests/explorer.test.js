// The explorer, served on loopback and used in Chromium. Screenshots go to build/wasm/screenshots.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";
import { ROOT, mapOf, pngOf, scratch, shell } from "./program.js";

const server = createServer(sirv(join(ROOT, "build/wasm/site"), { dev: true }));
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch({ executablePath: shell("command -v chromium").trim(), args: ["--disable-quic"] });
after(() => browser.close().then(() => server.close()));

/** A canvas of 640 x 640 shows whole cells at most zooms. */
function exploring(name, query, use, viewport = { width: 1040, height: 640 }) {
  test(name, async () => {
    const page = await browser.newPage({ viewport });
    const crashes = [];
    page.on("pageerror", (error) => crashes.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`);
    await use(page);
    await page.screenshot({ path: join(ROOT, "build/wasm/screenshots", `${name.replace(/\W+/g, "-")}.png`) });
    await page.close();
    assert.deepEqual(crashes, []);
  });
}

async function settled(page) {
  await page.locator("#command:not(:empty)").waitFor();
  await page.locator("#map[aria-busy=false]:not([data-opening])").waitFor();
  return page.textContent("#command");
}

const pixels = (png) => PNG.sync.read(png).data;

/** Holds the canvas equal to the picture that the page's own command makes, and returns that command. */
async function assertShowsItsCommand(page) {
  const command = await settled(page);
  const url = await page.$eval("#map", (canvas) => canvas.toDataURL());
  assert.ok(pixels(Buffer.from(url.split(",")[1], "base64")).equals(pixels(pngOf(command))), command);
  return command;
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}

const expectError = (page, text) => page.locator("#error:visible", { hasText: text }).waitFor();

exploring("a seed in the URL, a pan and a changed parameter give the command line's cells", "seed=1234", async (page) => {
  assert.match(await assertShowsItsCommand(page), /^seedmap generate overworld --seed 1234 --origin=44,28 --size 40x40/);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(100 + 30 * 16, 100 + 32 * 16, { steps: 4 });
  await page.mouse.up();
  assert.match(await assertShowsItsCommand(page), /--origin=14,-4 /);
  await page.waitForURL(/x=34&y=16/);

  const before = pngOf(await settled(page));
  await page.fill("#parameters", (await page.inputValue("#parameters")).replace('"period": 104', '"period": 40'));
  await settled(page);
  shell("seedmap init overworld -o .");
  writeFileSync(join(scratch, "overworld.json"), await downloaded(page, "#saveParameters"));
  const command = await assertShowsItsCommand(page);
  assert.ok(!before.equals(pngOf(command)));
  assert.ok(pixels(await downloaded(page, "#savePicture")).equals(pixels(pngOf(command))));

  const { layers, tiles } = mapOf(command);
  for (const [x, y] of [[1, 1], [20, 9], [33, 30]]) {
    await page.mouse.move(x * 16 + 8, y * 16 + 8);
    const under = page.locator("#under", { hasText: `cell ${14 + x},${y - 4} ` });
    const { tileset, name, index } = tiles[layers[0].data[y * 40 + x] - 1];
    assert.match(await under.textContent(), new RegExp(`ground: ${tileset}/(${name}|#${index})$`));
  }
});

exploring("the keyboard moves through a floor", "preset=dungeon&code=00009IX&floor=2&x=40&y=25", async (page) => {
  await settled(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await page.getByLabel("Floor").press("ArrowUp");
  assert.match(await assertShowsItsCommand(page), /--seed 12345 --floor 3 --origin=24,5 /);
});

exploring("any stage shows at any tick", "preset=seasons&phrase=dragon&tick=5&zoom=4", async (page) => {
  await settled(page);
  const layer = await page.locator("#layer option", { hasText: "(regime)" }).first().getAttribute("value");
  await page.selectOption("#layer", layer);
  await page.fill("#tick", "40");
  assert.match(await assertShowsItsCommand(page), /--tick 40 --set /);
  await page.check("#grid");
  await settled(page);
});

exploring("a bad seed is an error and no map", "seed=12e3", async (page) => {
  await expectError(page, 'the seed "12e3"');
  assert.equal(await page.textContent("#command"), "");
  await page.fill("#seed", "12");
  assert.match(await settled(page), /--seed 12 /);
  await page.fill("#parameters", '{"format": 1, "stages": [{"kind": "nois"}]}');
  await expectError(page, 'did you mean "noise"?');
});

exploring("names from a folder stay text", "seed=3", async (page) => {
  const name = "<img src=x onerror=alert(1)>'s";
  mkdirSync(join(scratch, "mine"));
  const stages = [{ name: "caves", kind: "automaton", classes: [name, "rock"], fill: 0 }];
  writeFileSync(join(scratch, "mine", `${name}.json`), JSON.stringify({ format: 1, cell: [16, 16], stages }));
  await settled(page);
  await page.setInputFiles("#folder", join(scratch, "mine"));
  await page.locator("#command", { hasText: "mine/" }).waitFor();
  await assertShowsItsCommand(page);
  await page.mouse.move(300, 300);
  await page.locator("#under", { hasText: `caves: ${name}` }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

exploring("a dropped folder may be isometric", "seed=3&grid=1", async (page) => {
  await settled(page);
  const devtools = await page.context().newCDPSession(page);
  mkdirSync(join(scratch, "worlds"));
  const world = { format: 1, cell: [32, 16], isometric: true, stages: [{ kind: "automaton" }] };
  writeFileSync(join(scratch, "worlds/isometric.json"), JSON.stringify(world));
  const data = { items: [], files: [join(scratch, "worlds")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await devtools.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  await page.locator("#command", { hasText: "worlds/isometric.json" }).waitFor();
  await settled(page);
  assert.ok(await page.isHidden("#error"));
});

exploring("a narrow screen has the map above the controls", "preset=town&seed=1234", async (page) => {
  await settled(page);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  assert.equal((await page.locator("#map").boundingBox()).width, 360);
}, { width: 360, height: 740 });
