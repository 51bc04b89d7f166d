// Where parameter files and their art come from: the presets, or a folder of the user's.

/** @typedef {Record<string, Uint8Array>} Files Bytes by path. */

const READABLE = /\.(json|png|jpe?g|bmp|gif|ts[xjv]|tm[xj]|xml|csv)$/i;
const MOST_BYTES = 256 << 20;

/** @param {string} path */
async function download(path) {
  const response = await fetch(`presets/${path}`);
  if (!response.ok) throw new Error(`cannot load ${response.url}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @returns {Promise<Files>} */
export async function presetFiles() {
  const paths = new TextDecoder().decode(await download("files.txt")).split("\n");
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await download(path)])));
}

/** @param {Files} files */
export function parameterFiles(files) {
  const isOne = (/** @type {string} */ path) =>
    /\.json$/i.test(path) && /"stages"/i.test(new TextDecoder().decode(files[path]));
  return Object.keys(files).filter(isOne).sort();
}

/**
 * @param {[string, File][]} found
 * @returns {Promise<Files>}
 */
async function read(found) {
  const wanted = found.filter(([path]) => READABLE.test(path));
  if (wanted.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) {
    throw new Error(`this folder holds more than the limit of ${MOST_BYTES >> 20} MiB of art and data`);
  }
  const entries = wanted.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]);
  return Object.fromEntries(await Promise.all(entries));
}

/** @param {Iterable<File>} files From a folder's picker. */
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
  const entries = [...drop.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  return read((await Promise.all(entries.map(filesUnder))).flat());
}
