// Paths among the opened files, which always have "/" between folders.

/** With its last slash; empty at the top. */
export const folderOf = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf("/") + 1);
export const fileNameOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);
export const stemOf = (/** @type {string} */ path) => fileNameOf(path).replace(/\.[^.]*$/, "");

/**
 * Without "." and with ".." only at its start.
 * @param {string} path
 */
export function normalPath(path) {
  /** @type {string[]} */
  const steps = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/**
 * For a path from a link or a zip, which must not lead out of the folder that it is unpacked in.
 * @param {string} path
 */
export const confinedPath = (path) => normalPath(path.replaceAll(":", "_")).replace(/^(\.\.(\/|$))+/, "");
