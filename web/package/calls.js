// Calls the C interface, and carries values into and out of its memory.

import createCore from "./core.js";

/** @typedef {number | string | ArrayBufferView} Argument Text and arrays go as pointers to copies. */

const core = await createCore();
const BAD_INPUT = 2;

export class SeedmapError extends Error {
  name = "SeedmapError";
}

/**
 * A copy, since the memory moves when it grows.
 * @param {number} pointer
 * @param {number} size
 */
export function bytesAt(pointer, size) {
  return core.HEAPU8.slice(pointer, pointer + size).buffer;
}

/** @param {number} pointer */
function textAt(pointer) {
  return new TextDecoder().decode(core.HEAPU8.subarray(pointer, core.HEAPU8.indexOf(0, pointer)));
}

/** It names the functions of C that set an option, where JavaScript has keys. */
function lastError() {
  return textAt(core._seedmap_error())
    .replace("seedmap_options_accept_changes", "the option acceptChanges")
    .replace("seedmap_options_params", "the option params");
}

/** @param {string | ArrayBufferView} value */
function bytesOf(value) {
  if (typeof value !== "string") return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value.includes("\0")) throw new SeedmapError("a name cannot hold a null character");
  return new TextEncoder().encode(`${value}\0`);
}

/**
 * Gives a pointer, which the caller frees.
 * @param {number} size
 */
function allocate(size) {
  const pointer = core._malloc(size + 1);
  if (pointer === 0) throw new Error("out of memory");
  return pointer;
}

/**
 * Gives a pointer, which the caller frees.
 * @param {Uint8Array} bytes
 */
function copyIn(bytes) {
  const pointer = allocate(bytes.length);
  core.HEAPU8.set(bytes, pointer);
  return pointer;
}

/**
 * Calls `seedmap_NAME`, and then copies what it wrote back into each of `results`.
 * @param {string} name
 * @param {Argument[]} values
 * @param {ArrayBufferView[]} results Those of `values` that it writes.
 */
export function call(name, values, results = []) {
  /** @type {Map<Argument, number>} */
  const pointers = new Map();
  try {
    for (const value of values) {
      if (typeof value === "number" || pointers.has(value)) continue;
      if (typeof value !== "string" && !ArrayBuffer.isView(value)) {
        throw new SeedmapError(`${value} is neither text nor bytes`);
      }
      pointers.set(value, copyIn(bytesOf(value)));
    }
    const status = core[`_seedmap_${name}`](...values.map((value) => pointers.get(value) ?? Number(value)));
    if (status) throw new (status === BAD_INPUT ? SeedmapError : Error)(lastError());
    for (const result of results) {
      const pointer = pointers.get(result) ?? 0;
      bytesOf(result).set(core.HEAPU8.subarray(pointer, pointer + result.byteLength));
    }
  } finally {
    for (const pointer of pointers.values()) core._free(pointer);
  }
}

/**
 * For a function whose last parameter takes `count` numbers of 32 bits.
 * @param {string} name
 * @param {Argument[]} values
 * @param {number} count
 * @param {ArrayBufferView[]} results
 */
export function callForNumbers(name, values, count = 1, results = []) {
  const numbers = new Uint32Array(count);
  call(name, [...values, numbers], [...results, numbers]);
  return numbers;
}

/**
 * For a function whose last parameters take an array of cells and its length. They are many, so they are copied
 * only once.
 * @param {string} name
 * @param {Argument[]} values
 * @param {number} count
 */
export function callForCells(name, values, count) {
  const size = count * Int32Array.BYTES_PER_ELEMENT;
  const pointer = allocate(size);
  try {
    call(name, [...values, pointer, count]);
    return new Int32Array(bytesAt(pointer, size));
  } finally {
    core._free(pointer);
  }
}

/**
 * @param {string} name
 * @param {Argument[]} values
 * @param {ArrayBufferView[]} results
 */
export function callForText(name, values, results = []) {
  const [pointer] = callForNumbers(name, values, 1, results);
  const result = textAt(pointer);
  call("text_free", [pointer]);
  return result;
}

/**
 * Runs `work` with a `seedmap_reader` that asks `read`.
 * @template T
 * @param {(path: string) => Uint8Array | undefined} read
 * @param {(reader: number) => T} work
 */
export function withReader(read, work) {
  let lastFile = 0;
  /** @type {unknown[]} An exception cannot pass through the library, so it waits here. */
  const failures = [];
  const reader = core.addFunction((_context, path, bytesOut, sizeOut) => {
    core._free(lastFile);
    lastFile = 0;
    try {
      const bytes = read(textAt(path));
      if (!bytes) return 0;
      lastFile = copyIn(bytes);
      core.HEAPU32[bytesOut >>> 2] = lastFile;
      core.HEAPU32[sizeOut >>> 2] = bytes.length;
      return 1;
    } catch (error) {
      failures.push(error);
      return 0;
    }
  }, "iiiii");
  try {
    const result = work(reader);
    if (failures.length === 0) return result;
  } catch (error) {
    failures.push(error);
  } finally {
    core._free(lastFile);
    core.removeFunction(reader);
  }
  throw failures[0];
}

/**
 * Refuses what WebAssembly would silently round or wrap.
 * @param {number} value
 * @param {string} what
 * @param {"signed" | "unsigned"} kind
 */
export function whole(value, what, kind = "signed") {
  if (value === (kind === "signed" ? value | 0 : value >>> 0)) return value;
  const range = kind === "signed" ? "-2147483648 to 2147483647" : "0 to 4294967295";
  const shown = typeof value === "string" ? `is the text "${value}", which` : value;
  throw new SeedmapError(`${what} ${shown} is not a whole number from ${range}`);
}

/**
 * @param {string} value
 * @param {string} what
 */
export function text(value, what) {
  if (typeof value !== "string") throw new SeedmapError(`${what} is ${value}, which is not text`);
  return value;
}

/**
 * @param {object} others What is left of an object once its known keys are taken.
 * @param {string} known
 */
export function refuseOthers(others, known) {
  for (const key in others) throw new SeedmapError(`unknown key "${key}" (choose from: ${known})`);
}

/** @type {FinalizationRegistry<[string, number]>} */
const forgotten = new FinalizationRegistry(([kind, pointer]) => call(`${kind}_free`, [pointer]));

/** Something that the C interface opened. The garbage collector frees it unless `free` has. */
export class Handle {
  #kind;

  /**
   * @param {string} kind
   * @param {number} pointer From `seedmap_KIND_open`.
   */
  constructor(kind, pointer) {
    this.#kind = kind;
    /** @internal */
    this.pointer = pointer;
    forgotten.register(this, [kind, this.pointer], this);
  }

  free() {
    forgotten.unregister(this);
    call(`${this.#kind}_free`, [this.pointer]);
    this.pointer = 0;
  }
}
