// Through the sample's code, Phaser must hold the tiles of map.json and draw those of map.png.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { layersOfJson, layersOfPhaser } from "./layers.js";
import { WORLDS, generate } from "./maps.js";
import { assertSamePixels, onBlack, readPicture } from "./pictures.js";
import { launchBrowser, view } from "./viewer.js";

/** @import Phaser from "phaser" */
/** @import { JSHandle, Page } from "playwright-core" */

const browser = await launchBrowser();
after(() => browser.close());

/**
 * @param {Page} page
 * @param {string} folder
 */
async function assertSameLayers(page, folder) {
  /** @type {JSHandle<Phaser.Game>} */
  const game = await page.evaluateHandle("import('./main.js').then((main) => main.game)");
  const map = await page.waitForFunction((game) => game.registry.get("map"), game);
  const actual = await map.evaluate(layersOfPhaser);
  const expected = layersOfJson(JSON.parse(readFileSync(join(folder, "map.json"), "utf8")));
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort());
  for (const [name, content] of Object.entries(expected)) {
    assert.equal(actual[name].length, content.length, `the length of ${name}`);
    content.forEach((item, at) => assert.deepEqual([name, at, actual[name][at]], [name, at, item]));
  }
}

/**
 * @param {Page} page
 * @param {string} folder
 */
async function assertSameView(page, folder) {
  const [x, y] = [150, 90];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
  const shot = PNG.sync.read(await page.screenshot());
  const part = new PNG({ width: shot.width, height: shot.height });
  PNG.bitblt(readPicture(join(folder, "map.png")), part, x, y, part.width, part.height);
  // WebGL rounds translucent pixels in its own way.
  assertSamePixels(shot, onBlack(part), 2);
}

for (const { name, file } of WORLDS) {
  test(`Phaser loads ${name}`, async () => {
    const folder = generate(file, "--format", "png,json,tmj", "--extrude", "1");
    await view(browser, folder, async (page) => {
      await assertSameLayers(page, folder);
      await assertSameView(page, folder);
    });
  });
}
