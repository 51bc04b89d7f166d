// The Phaser sample, served on loopback and opened in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { ROOT } from "./maps.js";

/** @import { Browser, Page } from "playwright-core" */

export function launchBrowser() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    // WebGL in software. Playwright itself turns off Chromium's background traffic.
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/**
 * Opens the sample with `folder` as its out/, and fails if the page complains.
 * @param {Browser} browser
 * @param {string} folder
 * @param {(page: Page) => Promise<void>} inspect
 */
export async function view(browser, folder, inspect) {
  const sample = sirv(join(ROOT, "samples/phaser"), { dev: true });
  const out = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith("/out/")) return sample(request, response);
    request.url = request.url.slice("/out".length);
    out(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    const isBad = ["error", "warning"].includes(message.type());
    if (isBad && !message.text().includes("GL Driver Message")) complaints.push(message.text());
  });
  try {
    await page.goto(`http://127.0.0.1:${port}/`);
    await inspect(page);
  } finally {
    await page.close();
    server.close();
    // A complaint explains more than the failure that follows from it.
    assert.deepEqual(complaints, []);
  }
}
