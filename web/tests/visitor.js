// Someone who uses the explorer. Each test ends with a screenshot in build/wasm/screenshots.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PNG } from "pngjs";
import { BROWSER, IS_FIREFOX, SETTLED, insert, press, selectInEditor, startBrowser } from "./browser.js";
import { ROOT, pngOf, scratch, shell } from "./program.js";

/** Its map has 640 x 640 pixels, and so shows whole cells at most zooms. */
const DESKTOP = { width: 1040, height: 840 };
export const PHONE = { width: 360, height: 740 };

const downloads = join(scratch, "downloads");
const screenshots = join(ROOT, "build/wasm/screenshots", BROWSER);
for (const folder of [downloads, screenshots]) mkdirSync(folder, { recursive: true });
const { newPage, requests, site, stop } = await startBrowser(downloads);
after(stop);

export { requests };
export const pixels = (png) => PNG.sync.read(png).data;

/** Writes files into the scratch folder, by path. An object is written as JSON. */
export function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), content.constructor === Object ? JSON.stringify(content, null, 1) : content);
  }
}

/** Tries until the check no longer throws. */
export async function eventually(check) {
  for (const deadline = Date.now() + 90_000; ; await pause(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

class Visitor {
  constructor(page) {
    this.page = page;
  }

  go = (link) => this.page.goto(new URL(link, site).href);
  press = (keys) => press(this.page, keys);
  click = (selector) => eventually(() => this.page.click(selector));
  openTab = (name) => this.click(`[role=tab][aria-controls=${name}]`);
  /** Only what is not hidden. */
  text = (selector) =>
    this.page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .flatMap((each) => (each.checkVisibility() ? each.innerText : []))
          .join("\n"),
      selector,
    );
  value = (selector) => this.page.$eval(selector, (field) => field.value);
  link = () => this.page.evaluate(() => location.href);
  box = (selector) => this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  waitFor = (selector) =>
    eventually(async () =>
      assert.ok(await this.page.evaluate((selector) => document.querySelector(selector) !== null, selector), selector),
    );

  sees(selector, pattern) {
    return eventually(async () => {
      const text = await this.text(selector);
      assert.match(text, pattern);
      return text;
    });
  }

  /** Waits until the map is whole, and gives the command for it. */
  async settled(pattern = /^seedmap/) {
    return eventually(async () => {
      const command = await this.page.evaluate(
        (settled) => document.querySelector(settled) && document.getElementById("command").textContent,
        SETTLED,
      );
      assert.match(command ?? "", pattern);
      return command;
    });
  }

  async fill(selector, text) {
    await this.page.focus(selector);
    await this.press("Control+a");
    await this.page.keyboard.type(text);
  }

  async edit(before, replacement) {
    await selectInEditor(this.page, before);
    await insert(this.page, replacement);
  }

  /** A point of an element, counted from its corner. */
  async at(selector, x, y) {
    const box = await this.box(selector);
    return [box.x + x, box.y + y];
  }

  async drag([x, y], across, down) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + across, y + down, { steps: 4 });
    await this.page.mouse.up();
  }

  async download(button) {
    await this.waitFor(`${button}:enabled`);
    await this.click(button);
    const path = await eventually(() => {
      const names = readdirSync(downloads);
      assert.ok(
        names.length === 1 &&
          !/\.(part|crdownload)$|^\./.test(names[0]) &&
          readFileSync(join(downloads, names[0])).length > 0,
      );
      return join(downloads, names[0]);
    });
    const bytes = readFileSync(path);
    rmSync(path);
    return bytes;
  }

  /** Of the file in the editor. */
  fileText = async () => `${await this.download("#saveFile")}`;

  /** Drops a file or a folder. Firefox can be made neither to drag nor to pick a folder, so it picks a file or a zip. */
  async drop(name) {
    await this.waitFor("body:not(.loading)");
    const path = join(scratch, name);
    if (IS_FIREFOX) {
      const isFolder = statSync(path).isDirectory();
      if (isFolder) shell(`cd '${dirname(path)}' && cmake -E tar cf '${path}.zip' --format=zip '${basename(path)}'`);
      return (await this.page.$("#files")).uploadFile(isFolder ? `${path}.zip` : path);
    }
    const devtools = await this.page.createCDPSession();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    // On the editor, which would take a file for text if it could.
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, x: 900, y: 300, data });
  }

  async canvas(selector = "#map") {
    const url = await this.page.$eval(selector, (canvas) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  }

  /** Holds the map equal to the picture that the page's own command makes, and gives that command. */
  async assertShowsItsCommand(pattern) {
    const command = await this.settled(pattern);
    assert.ok((await this.canvas()).data.equals(pixels(pngOf(command))), command);
    return command;
  }
}

async function visitIn(page, link, use) {
  const crashes = [];
  page.on("pageerror", (error) => crashes.push(error.message));
  const visitor = new Visitor(page);
  await visitor.go(link);
  await use(visitor);
  assert.deepEqual(crashes, []);
}

/** Runs `use` with a second visitor, who has a browser of their own. */
export async function withFriend(link, use) {
  const page = await newPage(DESKTOP);
  await visitIn(page, link, use).finally(() => page.browserContext().close());
}

/** Tests share a tab, since a new one costs more than most of them. */
const tab = await newPage(DESKTOP);

async function forgetVisit() {
  tab.removeAllListeners("pageerror");
  await tab.evaluate(async () => {
    localStorage.clear();
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    await done((await done(indexedDB.open("seedmap"))).transaction("shelf", "readwrite").objectStore("shelf").clear());
  });
}

/** A test that starts at a link, and fails if the page throws. */
export function exploring(name, link, use, viewport = DESKTOP) {
  test(name, async (context) => {
    context.after(async () => {
      await tab.screenshot({
        path: join(screenshots, `${name.replace(/\W+/g, "-")}.png`),
        optimizeForSpeed: !IS_FIREFOX,
      });
      await forgetVisit();
    });
    await tab.setViewport(viewport);
    await visitIn(tab, link, use);
  });
}
