// The explorer's site, served on loopback, and a real browser: Chromium, or what SEEDMAP_BROWSER names.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import sirv from "sirv";

export const BROWSER = process.env.SEEDMAP_BROWSER ?? "chromium";
export const IS_FIREFOX = BROWSER.includes("firefox");

/** @param {string} downloads The folder that they go to. */
export async function startBrowser(downloads) {
  const requests = [];
  const serve = sirv(join(import.meta.dirname, "../../build/wasm/site"), { dev: true });
  // Below the top, as on most static hosts.
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    request.url = request.url.replace(/^\/site\//, "/");
    serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch({
    browser: IS_FIREFOX ? "firefox" : "chrome",
    executablePath: execFileSync("sh", ["-c", 'command -v "$0"', BROWSER], { encoding: "utf8" }).trim(),
    args: IS_FIREFOX ? [] : [...sandbox, "--disable-gpu", "--disable-quic", "--disable-component-update"],
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  return {
    browser,
    requests,
    site: `http://127.0.0.1:${server.address().port}/site/`,
    /** With storage of its own, like another person's browser. */
    async newPage(viewport) {
      const context = await browser.createBrowserContext(
        IS_FIREFOX ? {} : { downloadBehavior: { policy: "allow", downloadPath: downloads } },
      );
      const page = await context.newPage();
      await page.setViewport(viewport);
      return page;
    },
    stop: () => browser.close().then(() => server.close()),
  };
}

/** Presses a key with others held, as in "Control+z". */
export async function press(page, keys) {
  const [key, ...held] = keys.split("+").reverse();
  for (const modifier of held) await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  for (const modifier of held) await page.keyboard.up(modifier);
}

/** All at once, as from the clipboard. */
export const insert = (page, text) => page.evaluate((text) => document.execCommand("insertText", false, text), text);

/** Selects a text in the editor, through its own search. */
export async function selectInEditor(page, text) {
  await page.focus(".cm-content");
  await press(page, "Control+Home");
  await press(page, "Control+f");
  await insert(page, text);
  for (const key of ["End", "Enter", "Escape"]) await page.keyboard.press(key);
}

export const SETTLED = "body:not(.loading) #map[aria-busy=false]";
