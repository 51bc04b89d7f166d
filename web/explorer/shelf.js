// The parameter files that can be chosen, each with its folder and the user's changes.

import { parameterFiles } from "./folders.js";

/** @import { Files } from "./folders.js" */

export class Entry {
  /**
   * @param {string} path
   * @param {Files} folder
   * @param {boolean} isPreset
   */
  constructor(path, folder, isPreset) {
    this.path = path;
    this.folder = folder;
    this.isPreset = isPreset;
    this.name = isPreset ? path.replace(".json", "") : path;
    this.fileName = path.slice(path.lastIndexOf("/") + 1);
    // A text area has no other line ends.
    this.original = new TextDecoder().decode(folder[path]).replace(/\r\n?/g, "\n");
    this.text = this.original;
  }

  get files() {
    return { ...this.folder, [this.path]: this.text };
  }

  /** What the command line calls it. */
  get source() {
    return this.text === this.original ? this.name : this.path;
  }

  /** What it takes to see the same elsewhere. */
  get advice() {
    const unshared = this.isPreset ? [] : ["A link does not carry your files."];
    if (this.text === this.original) return unshared;
    const art = this.isPreset ? `run "seedmap init ${this.name} -o .", and ` : "";
    return [`A link does not carry your changes. For the command, ${art}download the parameters over ${this.path}.`];
  }
}

/**
 * @param {Files} folder
 * @param {boolean} isPreset
 */
export function entriesIn(folder, isPreset) {
  const paths = parameterFiles(folder);
  if (paths.length === 0) throw new Error('this folder has no parameter file: a .json with "stages"');
  return paths.map((path) => new Entry(path, folder, isPreset));
}
