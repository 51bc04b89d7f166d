// Reads and compares pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

/** @param {string} file */
export function readPicture(file) {
  return PNG.sync.read(readFileSync(file));
}

/** @param {PNG} picture Is changed. */
export function onBlack(picture) {
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    for (const channel of [0, 1, 2]) data[at + channel] *= data[at + 3] / 255;
    data[at + 3] = 255;
  }
  return picture;
}

/**
 * @param {PNG} canvas Is opaque.
 * @param {number[]} place
 * @param {PNG} source
 * @param {number[]} part Its left, top, width and height.
 */
export function drawOver(canvas, [x, y], source, [left, top, width, height], opacity = 1) {
  for (let v = Math.max(0, -y); v < Math.min(height, canvas.height - y); v++) {
    for (let u = Math.max(0, -x); u < Math.min(width, canvas.width - x); u++) {
      const from = 4 * ((top + v) * source.width + left + u);
      const to = 4 * ((y + v) * canvas.width + x + u);
      const alpha = (source.data[from + 3] / 255) * opacity;
      for (let channel = 0; alpha > 0 && channel < 3; channel++) {
        const [below, above] = [canvas.data[to + channel], source.data[from + channel]];
        canvas.data[to + channel] = Math.round(below + alpha * (above - below));
      }
    }
  }
}

/**
 * @param {PNG} actual
 * @param {PNG} expected
 * @param {number} tolerance By how much a channel may differ.
 */
export function assertSamePixels(actual, expected, tolerance = 0) {
  assert.deepEqual([actual.width, actual.height], [expected.width, expected.height]);
  if (actual.data.equals(expected.data)) return;
  const at = expected.data.findIndex((value, at) => Math.abs(value - actual.data[at]) > tolerance);
  if (at < 0) return;
  const pixel = Math.floor(at / 4);
  const place = [pixel % actual.width, Math.floor(pixel / actual.width)];
  const color = (/** @type {PNG} */ { data }) => data.toString("hex", 4 * pixel, 4 * pixel + 4);
  assert.fail(`pixel ${place} is #${color(actual)}, not #${color(expected)}`);
}
