// Files that a world names and lacks: what to say of them, and where they go once they are dropped.

import { textOf } from "./folders.js";
import { fileNameOf, folderOf, normalPath } from "./paths.js";

/** @import { Files } from "./engine/jobs.js" */

const MISSING = /cannot read (.+?): No such file or directory/g;
const FULL_PATH = /^(\/|[a-z]:)/i;
const NAMES_OTHERS = /\.(json|t[ms][xj]|tres|tscn|xml|ldtk)$/i;

/**
 * A page can read only what it was given, so a missing file needs other advice than on a disk.
 * @param {string} message
 * @param {{ path: string, isLinked?: boolean }} file The one that names it.
 */
export function withAdvice(message, { path, isLinked }) {
  return message.replace(MISSING, (_, /** @type {string} */ missing) => {
    const top = path.slice(0, path.indexOf("/") + 1);
    const named = missing.startsWith(folderOf(path)) ? missing.slice(folderOf(path).length) : missing;
    const lead = `"${named}" is not among the opened files.`;
    if (FULL_PATH.test(named))
      return `${lead} A page cannot follow a full path: write it as seen from ${fileNameOf(path)}.`;
    if (isLinked)
      return `${lead} A link carries no art: ask its sender for ${fileNameOf(missing)} or the zip, and drop that here.`;
    if (top && !normalPath(missing).startsWith(top))
      return `${lead} It lies outside "${top.slice(0, -1)}". Drop it here, or a folder that holds both.`;
    return `${lead} Drop it here, or a folder that holds both it and ${fileNameOf(path)}.`;
  });
}

/**
 * The paths that a message of the engine's misses, and that a drop could supply.
 * @param {string} message
 */
export const missingIn = (message) =>
  [...message.matchAll(MISSING)].flatMap(([, path]) => (FULL_PATH.test(path) ? [] : normalPath(path)));

/**
 * What is left of two paths without the steps that they both end in.
 * @param {string} from
 * @param {string} to
 */
function differingStarts(from, to) {
  const paths = [from, to].map((path) => path.split("/"));
  while (paths[0].length > 0 && paths[0].at(-1) === paths[1].at(-1)) for (const steps of paths) steps.pop();
  return paths.map((steps) => steps.map((step) => `${step}/`).join(""));
}

/**
 * The folder of the drop that holds something missing, and the folder that it stands for.
 * @param {Files} files
 * @param {string[]} missing
 * @param {string[]} dropped
 * @returns {string[] | undefined}
 */
function moveFor(files, missing, dropped) {
  const moves = missing.flatMap((to) =>
    dropped.filter((from) => fileNameOf(from) === fileNameOf(to)).map((from) => differingStarts(from, to)),
  );
  if (moves.length > 0) return moves.sort((a, b) => a[1].length - b[1].length)[0];
  // The engine may stop at the first of several that are missing. The others mostly lie beside it.
  const present = Object.keys(files).map(fileNameOf);
  const texts = Object.keys(files).flatMap((path) => (NAMES_OTHERS.test(path) ? textOf(files[path]) : []));
  const isNamed = (/** @type {string} */ name) =>
    !present.includes(name) && texts.some((text) => text.includes(`"${name}"`) || text.includes(`/${name}"`));
  const other = dropped.find((path) => isNamed(fileNameOf(path)));
  return other === undefined ? undefined : [folderOf(other), folderOf(missing[0])];
}

/**
 * Puts dropped files where the missing ones are looked for. Gives nothing if the drop holds none of them.
 * @param {Files} files
 * @param {string[]} missing
 * @param {Files} dropped
 * @returns {{ files: Files, prefix: string } | undefined} The earlier files' paths now start with `prefix`.
 */
export function completed(files, missing, dropped) {
  const move = missing.length > 0 && moveFor(files, missing, Object.keys(dropped));
  if (!move) return undefined;
  const [from, to] = move;
  const added = Object.entries(dropped)
    .filter(([path]) => path.startsWith(from))
    .map(([path, bytes]) => /** @type {const} */ ([to + path.slice(from.length), bytes]));
  // No path may lead out of the top folder, so all else moves down to make room for a "../".
  const prefix = "files/".repeat(to.split("/").filter((step) => step === "..").length);
  const all = [...Object.entries(files), ...added].map(([path, bytes]) => [normalPath(prefix + path), bytes]);
  return { files: Object.fromEntries(all), prefix };
}
