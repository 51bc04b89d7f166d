// Holds one world, and makes what the page asks of it.

import { Source, World, seedFromCode, seedFromNumber, seedFromPhrase } from "../package/seedmap.js";
import { cellsUnder, pictureArea } from "./projection.js";

/** @import { Options, Window } from "../package/seedmap.js" */
/** @import { Address } from "./address.js" */

/** Tiles may be larger than a cell, so a piece is cut from a picture with this many more around. */
const OVERHANG = 3;
const SEED_READERS = { seed: seedFromNumber, code: seedFromCode, phrase: seedFromPhrase };

/** @type {Source} */
let source;
/** @type {World} */
let world;

/**
 * @param {Window} cells
 * @param {number} scale
 */
function imageOf(cells, scale) {
  const { rgba, width } = world.picture(cells, scale);
  return new ImageData(rgba, width);
}

export const jobs = {
  /**
   * Keeps the earlier world if this one is refused.
   * @param {string} path
   * @param {Options} options
   * @param {Pick<Address, "seedKind" | "seed"> & { tick?: number, floor?: number }} key
   */
  open(path, options, { seedKind, seed, tick, floor }) {
    const key = { seed: SEED_READERS[seedKind](seed.trim()), tick, floor };
    const newSource = new Source(path, options);
    const newWorld = new World(newSource, key);
    source?.free();
    world?.free();
    [source, world] = [newSource, newWorld];
    return { description: source.description, key: world.key };
  },

  /**
   * @param {Window} area Of the plane.
   * @param {number} scale
   */
  piece(area, scale) {
    const { isometric } = source.description;
    const { x, y, width, height } = cellsUnder(area, isometric);
    const cells = { x: x - OVERHANG, y: y - OVERHANG, width: width + 2 * OVERHANG, height: height + 2 * OVERHANG };
    const image = imageOf(cells, scale);
    const covered = pictureArea(cells, isometric);
    const [across, down] = [image.width / covered.width, image.height / covered.height];
    const [left, top] = [(area.x - covered.x) * across, (area.y - covered.y) * down];
    return createImageBitmap(image, left, top, area.width * across, area.height * down);
  },

  /**
   * @param {Window} cells
   * @param {number} scale
   */
  png(cells, scale) {
    const image = imageOf(cells, scale);
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas.convertToBlob();
  },

  /**
   * A line for each thing in a cell, topmost first.
   * @param {number} x
   * @param {number} y
   */
  contents(x, y) {
    const { layers } = world.window({ x, y, width: 1, height: 1 });
    return source.description.layers.toReversed().flatMap((layer) => {
      const { cells, objects } = layers[layer];
      if (objects.length === 0) return `${layer}: ${source.valueName(layer, cells[0])}`;
      return objects.map((object) => {
        const own = Object.entries(object).filter(([key]) => !["type", "x", "y", "tile"].includes(key));
        return `${layer}: ${[object.type, ...own.map((entry) => entry.join(" "))].join(", ")}`;
      });
    });
  },
};

onmessage = async ({ data: { job, values }, ports: [reply] }) => {
  try {
    const result = await Reflect.apply(jobs[/** @type {keyof typeof jobs} */ (job)], null, values);
    reply.postMessage({ result }, result instanceof ImageBitmap ? [result] : []);
  } catch (error) {
    reply.postMessage({ error: /** @type {Error} */ (error).message });
  }
};
// Messages that came while the module was loading would have been lost.
postMessage("ready");
