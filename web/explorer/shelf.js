// The worlds that can be chosen, each with its files and the user's edits. The browser keeps them.
//
// Edits go to localStorage, which has them at once, even if the page is closed with the next key.
// Files go to IndexedDB, which has room for them.

import * as database from "idb-keyval";
import { parameterFiles, textOf } from "./folders.js";

/** @import { Files, Folder } from "./engine/jobs.js" */
/**
 * @typedef {{ name: string, path: string, folderId: string, original: string, notes: string[],
 *   isLinked?: boolean }} Card
 */

const PRESETS = "presets";
const store = database.createStore("seedmap", "shelf");

/** @param {string} name */
const draftKey = (name) => `seedmap draft ${name}`;

export class Entry {
  /**
   * @param {Card} card
   * @param {boolean} isPreset
   */
  constructor({ name, path, folderId, original, notes, isLinked = false }, isPreset = false) {
    this.name = name;
    this.path = path;
    this.folderId = folderId;
    this.original = original;
    /** What `init` said of it, and the like. */
    this.notes = notes;
    /** Whether it came in a link, and so without art. */
    this.isLinked = isLinked;
    this.isPreset = isPreset;
    this.text = original;
  }

  get isEdited() {
    return this.text !== this.original;
  }

  /** What the command line calls it. */
  get source() {
    return this.isPreset && !this.isEdited ? this.name : this.path;
  }
}

export class Shelf {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {Map<string, Folder>} */
  #folders = new Map();
  /** @type {Files} */
  presets = {};

  /** @param {() => void} forgetful Called when the browser will not keep something. */
  constructor(forgetful) {
    this.forgetful = forgetful;
  }

  /** @param {Files} presets */
  async fill(presets) {
    this.presets = presets;
    this.#folders.set(PRESETS, { id: PRESETS, files: presets });
    for (const path of parameterFiles(presets)) {
      const name = path.replace(".json", "");
      this.entries.set(
        name,
        new Entry({ name, path, folderId: PRESETS, original: textOf(presets[path]), notes: [] }, true),
      );
    }
    await this.#withStorage(async () => {
      const keys = (await database.keys(store)).filter((key) => `${key}`.startsWith("world "));
      for (const card of await database.getMany(keys, store)) this.entries.set(card.name, new Entry(card));
      for (const entry of this.entries.values())
        entry.text = localStorage.getItem(draftKey(entry.name)) ?? entry.original;
    });
  }

  /** @param {Entry} entry */
  async folderOf({ folderId: id }) {
    const folder = this.#folders.get(id) ?? { id, files: (await database.get(`folder ${id}`, store)) ?? {} };
    this.#folders.set(id, folder);
    return folder;
  }

  /**
   * @param {Files} files
   * @returns {Promise<Folder>}
   */
  async addFolder(files) {
    const folder = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), files };
    this.#folders.set(folder.id, folder);
    await this.#withStorage(() => database.set(`folder ${folder.id}`, files, store));
    return folder;
  }

  /**
   * It replaces a world of its name only if that loses no work. Otherwise it gets a number.
   * @param {Card} card
   * @param {boolean} isOnDisk Whether the user has such worlds' files, so that unedited ones may go.
   */
  async add(card, isOnDisk) {
    const canReplace = (/** @type {Entry | undefined} */ old) =>
      !old || (!old.isPreset && ([old.original, old.text].includes(card.original) || (isOnDisk && !old.isEdited)));
    let name = card.name;
    for (let number = 2; !canReplace(this.entries.get(name)); number++) name = `${card.name} (${number})`;

    const [old, entry] = [this.entries.get(name), new Entry({ ...card, name })];
    this.entries.set(name, entry);
    this.edit(entry, old?.original === card.original ? old.text : card.original);
    await this.#withStorage(() => database.set(`world ${name}`, { ...card, name }, store));
    if (old) await this.#release(old.folderId);
    return entry;
  }

  /**
   * Gives a world other files. A preset's are fixed, so it gets a copy of the user's own.
   * @param {Entry} entry
   * @param {Files} files
   * @param {string} path Of its parameter file among them.
   */
  async refile(entry, files, path) {
    const { name, text, original, notes, isLinked, folderId: oldId } = entry;
    const { id: folderId } = await this.addFolder(files);
    if (entry.isPreset) return this.add({ name: path, path, folderId, original: text, notes }, false);
    Object.assign(entry, { path, folderId });
    const card = { name, path, folderId, original, notes, isLinked };
    await this.#withStorage(() => database.set(`world ${name}`, card, store));
    await this.#release(oldId);
    return entry;
  }

  /**
   * @param {Entry} entry
   * @param {string} text
   */
  edit(entry, text) {
    entry.text = text;
    const key = draftKey(entry.name);
    this.#withStorage(() => (entry.isEdited ? localStorage.setItem(key, text) : localStorage.removeItem(key)));
  }

  /** @param {Entry} entry */
  async remove(entry) {
    this.edit(entry, entry.original);
    this.entries.delete(entry.name);
    await this.#withStorage(() => database.del(`world ${entry.name}`, store));
    await this.#release(entry.folderId);
  }

  /** @param {string} id */
  async #release(id) {
    if ([...this.entries.values()].some(({ folderId }) => folderId === id)) return;
    this.#folders.delete(id);
    await this.#withStorage(() => database.del(`folder ${id}`, store));
  }

  /**
   * The page works on without storage, which may be full or forbidden.
   * @param {() => unknown} work
   */
  async #withStorage(work) {
    try {
      await work();
    } catch {
      this.forgetful();
    }
  }
}
