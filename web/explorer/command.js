// The command line that makes what the page shows.

/** @import { Key } from "../package/seedmap.js" */
/** @import { Camera } from "./camera.js" */

/** @param {string | number} word */
function quoted(word) {
  return /^[\w.,/=-]+$/.test(`${word}`) ? word : `'${`${word}`.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {string} source
 * @param {Key} key
 * @param {string[]} set
 * @param {Camera} camera
 */
export function commandLine(source, { seed, tick, floor }, set, { cells, scale }) {
  const words = ["seedmap", "generate", source.replace(/^-/, "./-"), "--seed", seed];
  if (tick) words.push("--tick", tick);
  if (floor) words.push("--floor", floor);
  words.push(...set.flatMap((assignment) => ["--set", assignment]));
  words.push(`--origin=${cells.x},${cells.y}`, "--size", `${cells.width}x${cells.height}`, "--scale", scale);
  return words.map(quoted).join(" ");
}
