// Runs one copy of the engine, and keeps its files and its open design as the page asks.

import { cellsUnder, padded, pictureArea } from "../map/projection.js";
import createEngine from "./engine.js";

/** @import { Engine } from "./engine.js" */
/** @import { Files, Jobs } from "./jobs.js" */

const HOME = "/opened";

/** @type {Engine} */
let engine;
/** @type {{ path: string, text: string } | undefined} */
let openDesign;

/** The engine turned the request down, and is none the worse. */
class Refusal extends Error {}

/**
 * Copies what the engine attached to its reply.
 * @param {string} _key
 * @param {any} value
 */
function revive(_key, value) {
  if (value?.$bytes) return engine.HEAPU8.slice(value.$bytes[0], value.$bytes[0] + value.$bytes[1]);
  return value?.$pixels ? new ImageData(new Uint8ClampedArray(value.$pixels.buffer), value.width) : value;
}

/**
 * @param {string} job
 * @param {object} request
 */
function call(job, request = {}) {
  const bytes = new TextEncoder().encode(`${JSON.stringify({ ...request, job })}\0`);
  const pointer = engine._malloc(bytes.length);
  if (pointer === 0) throw new Error("out of memory");
  engine.HEAPU8.set(bytes, pointer);
  const start = engine._explorer_call(pointer);
  engine._free(pointer);
  const reply = JSON.parse(
    new TextDecoder().decode(engine.HEAPU8.subarray(start, engine.HEAPU8.indexOf(0, start))),
    revive,
  );
  if ("error" in reply) throw new Refusal(reply.error);
  return reply.result;
}

/** @param {string} folder */
function empty(folder) {
  const { FS } = engine;
  for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) {
      empty(path);
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}

/** @param {Files} files */
function replaceFiles(files) {
  call("forget");
  openDesign = undefined;
  empty(HOME);
  for (const [path, bytes] of Object.entries(files)) {
    engine.FS.mkdirTree(`${HOME}/${path.replace(/[^/]*$/, "")}`);
    engine.FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
  }
}

/** @param {Parameters<Jobs["piece"]>[0]} request */
function piece({ area, isometric, overhang, ...look }) {
  const nodes = padded(cellsUnder(area, isometric), overhang);
  /** @type {ImageData} */
  const image = call("view", { ...look, nodes });
  const covered = pictureArea(nodes, isometric);
  const [across, down] = [image.width / covered.width, image.height / covered.height];
  const [left, top] = [(area.x - covered.x) * across, (area.y - covered.y) * down];
  return createImageBitmap(image, left, top, area.width * across, area.height * down);
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  engine = await createEngine({
    instantiateWasm: (imports, receive) => WebAssembly.instantiate(module, imports).then(receive),
  });
  engine.FS.mkdirTree(HOME);
  engine.FS.chdir(HOME);
}

onmessage = async ({ data: { module, files, design, job, request } }) => {
  try {
    if (module) await start(module);
    if (files) replaceFiles(files);
    if (design && (design.text !== openDesign?.text || design.path !== openDesign?.path)) {
      call("open", design);
      openDesign = design;
    }
    const result = job === "piece" ? await piece(request) : call(job, request);
    postMessage({ result }, { transfer: result instanceof ImageBitmap ? [result] : [] });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : `${error}`, isBroken: !(error instanceof Refusal) });
  }
};
