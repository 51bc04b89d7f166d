// The command line that makes what the page shows.

import { scaled } from "./map/projection.js";

/** @import { Sample } from "./engine/jobs.js" */
/** @import { Shown } from "./session.js" */

/** @param {string | number} word */
function quoted(word) {
  return /^[\w.,/=-]+$/.test(`${word}`) ? `${word}` : `'${`${word}`.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {Shown} shown
 * @param {Sample} sample
 */
export function commandWords({ source, layer, key: { seed, tick, floor } }, { nodes, stride, scale }) {
  const { x, y, width, height } = scaled(nodes, stride);
  const words = ["seedmap", "generate", source.replace(/^-/, "./-"), "--seed", seed];
  if (tick) words.push("--tick", tick);
  if (floor) words.push("--floor", floor);
  if (layer) words.push("--set", `layers=${JSON.stringify([layer])}`);
  words.push(
    `--origin=${x},${y}`,
    "--size",
    `${width}x${height}`,
    ...(stride > 1 ? ["--stride", stride] : ["--scale", scale]),
  );
  return words.map(quoted);
}
