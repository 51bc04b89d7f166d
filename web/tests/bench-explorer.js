// Measures how soon the explorer shows an edit, and whether panning holds the page up.

import { tmpdir } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { BROWSER, SETTLED, press, selectInEditor, startBrowser } from "./browser.js";

const SCREEN = { width: 1440, height: 900 };
const EDITS = 9;
const COVERED = "body:not(.loading) #map[data-covered]";
const { newPage, site, stop } = await startBrowser(tmpdir());

const settled = (page) => page.waitForSelector(SETTLED, { timeout: 120_000 });

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  console.log([name, sorted[sorted.length >> 1].toFixed(0), sorted.at(-1).toFixed(0)].join("\t"));
}

async function withPage(query, use) {
  const page = await newPage(SCREEN);
  await page.goto(`${site}?${query}`);
  await settled(page);
  await use(page);
  await page.browserContext().close();
}

/** Runs in the page: from the next press of the up arrow until each selector finds something. */
function timeNextEdit(selectors) {
  let start;
  addEventListener("keydown", (event) => event.key === "ArrowUp" && (start ??= event.timeStamp), { capture: true });
  const timeUntil = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!start || !document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(document.getElementById("map"), { attributes: true });
    });
  window.edited = Promise.all(selectors.map(timeUntil));
}

/** Runs in the page: notes each gap between the turns of a timer, which any long task widens. */
function watchGaps() {
  let before = performance.now();
  window.gaps = [];
  setInterval(() => window.gaps.push(-before + (before = performance.now())), 4);
}

console.log(`${BROWSER}\tmedian ms\tworst ms`);
for (const [name, number, zoom] of [
  ["coast", '"period": 3600', 16],
  ["woods", '"wet > 0.53', 16],
  ["coast from afar", '"period": 3600', 0.25],
]) {
  await withPage(`preset=continent&seed=5&zoom=${zoom}`, async (page) => {
    await selectInEditor(page, number);
    await press(page, "ArrowRight");
    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await pause(1000);
      await page.evaluate(timeNextEdit, [COVERED, SETTLED]);
      await press(page, "Alt+ArrowUp");
      times.push(await page.evaluate(() => window.edited));
    }
    ["fills the view", "is sharp"].forEach((state, column) =>
      report(
        `an edit to continent's ${name} ${state}`,
        times.map((row) => row[column]),
      ),
    );
  });
}

for (const [preset, zoom] of [
  ["continent", 16],
  ["continent", 0.25],
  ["town", 4],
]) {
  await withPage(`preset=${preset}&seed=5&zoom=${zoom}`, async (page) => {
    await page.evaluate(watchGaps);
    for (let stroke = 0; stroke < 6; stroke++) {
      await page.mouse.move(800, 600);
      await page.mouse.down();
      await page.mouse.move(100, 200, { steps: 40 });
      await page.mouse.up();
    }
    await settled(page);
    await pause(1000);
    const gaps = await page.evaluate(() => window.gaps);
    report(`the page's pauses while panning ${preset} at zoom ${zoom}`, gaps);
  });
}
await stop();
