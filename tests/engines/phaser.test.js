// Through the sample's code, Phaser must hold the tiles of map.json and draw those of map.png.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { layersOfJson, layersOfPhaser, namesOfSprites } from "./layers.js";
import { WORLDS, generate, readJson, shownPicture } from "./maps.js";
import { assertSamePixels, onBlack } from "./pictures.js";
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
  const expected = layersOfJson(readJson(join(folder, "map.json")));
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort());
  for (const [name, content] of Object.entries(expected)) {
    assert.equal(actual[name].length, content.length, `the length of ${name}`);
    content.forEach((item, at) => assert.deepEqual([name, at, actual[name][at]], [name, at, item]));
  }

  /** @type {{ objects?: { name: string }[] }[]} */
  const layers = readJson(join(folder, "map.tmj")).layers;
  const names = layers.flatMap(({ objects = [] }) => objects.map(({ name }) => name));
  const sprites = await map.evaluate(namesOfSprites);
  assert.deepEqual(sprites, { added: names, plain: names });
}

/**
 * @param {Page} page
 * @param {PNG} picture
 */
async function assertSameView(page, picture) {
  const [x, y] = [150, 90];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
  const shot = PNG.sync.read(await page.screenshot());
  const part = new PNG({ width: shot.width, height: shot.height });
  PNG.bitblt(picture, part, x, y, part.width, part.height);
  // WebGL rounds translucent pixels in its own way.
  assertSamePixels(shot, onBlack(part), 2);
}

const size = ["--size", "80x50"];

for (const world of WORLDS) {
  test(`Phaser loads ${world.name}`, async () => {
    const folder = generate(world.file, "--format", "png,json,tmj", "--extrude", "1", ...size);
    await view(browser, folder, async (page) => {
      await assertSameLayers(page, folder);
      await assertSameView(page, shownPicture(world, folder, ...size));
    });
  });
}
