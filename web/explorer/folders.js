// Reads what the user drops or picks, and sorts it into parameter files and art.

import { strToU8, unzipSync } from "fflate";
import { parseTree } from "jsonc-parser";
import { child } from "./editor/tree.js";
import { confinedPath, folderOf } from "./paths.js";

/** @import { Files } from "./engine/jobs.js" */

const PICTURE = /\.(png|jpe?g|bmp|gif|tga|psd|p[pgn]m|ase|aseprite)$/i;
/** What a world can start from, the most telling first. */
const ART_KINDS = [
  { label: "a drawn map", pattern: /\.(tm[xj]|ldtk)$/i },
  { label: "a tileset", pattern: /\.(ts[xj]|tres|tscn|xml)$/i },
  { label: "a sheet", pattern: PICTURE },
];
const OTHER_INPUT = /\.(json|[ct]sv|txt|t[xj]|tiled-project|ldtkl|godot)$/i;
/** Such as .git, and the earlier versions that `seedmap keep` stores. */
const SKIPPED_FOLDER = /(^|\/)(\.[^/]+|[^/]+\.kept|node_modules|__MACOSX)\//;
const MOST_BYTES = 256 << 20;

/** @param {string} path */
function isReadable(path) {
  // The user may well have dropped a hidden folder on purpose.
  const isSkipped = SKIPPED_FOLDER.test(path.slice(path.indexOf("/") + 1)) || path.startsWith("__MACOSX/");
  return !isSkipped && (OTHER_INPUT.test(path) || ART_KINDS.some(({ pattern }) => pattern.test(path)));
}

/**
 * The editor has no other line ends.
 * @param {Uint8Array} bytes
 */
export const textOf = (bytes) => new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");

/**
 * Whether text that was read as UTF-8 was saved otherwise. UTF-16 has a zero beside each plain letter.
 * @param {string} text
 */
export const isGarbled = (text) => text.includes("\uFFFD") || text.includes("\0");

/**
 * @param {Files} files
 * @param {string} key
 * @returns {string[]} The JSON files that have the key at their top, those nearest the top first.
 */
function documentsWith(files, key) {
  const hasKey = (/** @type {string} */ text) => {
    if (!text.toLowerCase().includes(`"${key}"`)) return false;
    /** @type {import("jsonc-parser").ParseError[]} */
    const faults = [];
    // After a fault of syntax, there is no telling where the key belongs.
    return Boolean(child(parseTree(text, faults), key)) || faults.length > 0;
  };
  const lettersOf = (/** @type {string} */ path) => textOf(files[path]).replaceAll("\0", "");
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const paths = Object.keys(files).filter((path) => /\.json$/i.test(path) && hasKey(lettersOf(path)));
  return paths.sort().sort((a, b) => depth(a) - depth(b));
}

/** @param {Files} files */
export const parameterFiles = (files) => documentsWith(files, "stages");

/**
 * The most telling first.
 * @param {Files} files
 */
export function artFiles(files) {
  const paths = Object.keys(files).sort();
  const kinds = ART_KINDS.map(({ label, pattern }) => ({ label, paths: paths.filter((path) => pattern.test(path)) }));
  kinds.splice(2, 0, { label: "a file of Tiled's", paths: documentsWith(files, "tilewidth") });
  return kinds.flatMap(({ label, paths }) => paths.map((path) => ({ path, label, isSheet: PICTURE.test(path) })));
}

/**
 * The presets' art, beside a file that names some of it and came without it.
 * @param {Files} files
 * @param {string} path
 * @param {Files} presets
 * @returns {Files}
 */
export function borrowedArt(files, path, presets) {
  const text = textOf(files[path]);
  const lacking = Object.keys(presets).filter((art) => art.startsWith("art/") && !(folderOf(path) + art in files));
  if (!lacking.some((art) => text.includes(`"${art}"`))) return {};
  return Object.fromEntries(lacking.map((art) => [folderOf(path) + art, presets[art]]));
}

/**
 * Some programs write names in UTF-8 without saying so, and those arrive with a character for each byte.
 * @param {string} name
 */
function pathInZip(name) {
  const decoded = /[\u0100-\uFFFF]/.test(name) ? name : textOf(strToU8(name, true));
  return confinedPath(isGarbled(decoded) ? name : decoded);
}

/**
 * A zip stands for its content, unless it lies in a folder.
 * @param {[string, File][]} found
 * @returns {Promise<Files>}
 */
async function read(found) {
  let bytesLeft = MOST_BYTES;
  const fits = (/** @type {number} */ size) => {
    bytesLeft -= size;
    if (bytesLeft < 0)
      throw new Error(`these files hold more than the limit of ${MOST_BYTES >> 20} MiB of art and data`);
    return true;
  };
  const isZip = (/** @type {string} */ path) => /^[^/]*\.zip$/i.test(path);
  const wanted = found.filter(([path, { size }]) => (isZip(path) || isReadable(path)) && fits(size));
  const entries = wanted.map(async ([path, file]) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!isZip(path)) return [[path, bytes]];
    const content = unzipSync(bytes, {
      filter: ({ name, originalSize }) => isReadable(pathInZip(name)) && fits(originalSize),
    });
    return Object.entries(content).map(([name, bytes]) => [pathInZip(name), bytes]);
  });
  return Object.fromEntries((await Promise.all(entries)).flat());
}

/** @param {Iterable<File>} files From a picker. */
export function chosenFiles(files) {
  return read([...files].map((file) => [file.webkitRelativePath || file.name, file]));
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle));
    return [[entry.fullPath.slice(1), file]];
  }
  if (!isReadable(`${entry.fullPath.slice(1)}/any.json`)) return [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {[string, File][]} */
  let found = [];
  // A reader gives its entries in batches, and then an empty one.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return found;
    found = found.concat(...(await Promise.all(batch.map(filesUnder))));
  }
}

/** @param {DataTransfer} drop */
export async function droppedFiles(drop) {
  const found = [...drop.items].map((item) => {
    // A picture that is dragged from another page is a file with no place on a disk.
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesUnder(entry) : /** @type {[string, File][]} */ (file ? [[file.name, file]] : []);
  });
  return read((await Promise.all(found)).flat());
}
