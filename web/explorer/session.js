// What the page is showing, and the changes that its parts can make to that.

import { linkTo, numberIn, readAddress, writeAddress } from "./address.js";
import { WORKER_COUNT, ask } from "./engine/workers.js";
import { Camera, FURTHEST, LEAST_ZOOM, MOST_ZOOM } from "./map/camera.js";
import { toast } from "./page.js";
import { Shelf } from "./shelf.js";
import { latest, messageOf, whenQuiet } from "./tasks.js";

/** @import { Address } from "./address.js" */
/** @import { Description, Design, Key, Point, Site } from "./engine/jobs.js" */
/** @import { Entry } from "./shelf.js" */

/**
 * The last world that loaded.
 * @typedef {object} Shown
 * @property {Design} design
 * @property {Description} description
 * @property {Key} key
 * @property {string} code The seed as seven characters.
 * @property {string} layer Empty for the finished map.
 * @property {string} source What the command line calls it.
 * @property {string[]} warnings
 */

/**
 * | news | what has changed |
 * |---|---|
 * | `entry` | Another world was chosen. |
 * | `text` | Its parameter file was edited. |
 * | `files` | It was given files that it lacked. |
 * | `address` | The seed, the tick, the floor, the layer or the grid |
 * | `shown` | `session.shown` |
 * | `status` | `session.problem` or `session.isLoading` |
 * | `view` | The camera moved. |
 * | `covered` | All that is in sight shows the present world, if only roughly. |
 * | `whole` | Every piece in sight has been painted. |
 * | `marks` | `session.cell` or `session.found` |
 * @typedef {"entry" | "text" | "files" | "address" | "shown" | "status" | "view" | "covered" | "whole"
 *   | "marks"} News
 */

/** While edits keep coming, each gets this long to show before the next is loaded. */
const SHOWING_MS = 200;

export const session = {
  address: readAddress(),
  /** @type {Entry | undefined} */
  entry: undefined,
  /** @type {Shown | undefined} */
  shown: undefined,
  /** Why what is shown is not what is asked for: a line for each fault. */
  problem: "",
  isLoading: true,
  /** @type {Point | undefined} The cell that is being explained. */
  cell: undefined,
  /** @type {Site[]} By the last search. */
  found: [],
};

const listeners = new EventTarget();

/**
 * @param {News[]} news
 * @param {() => unknown} listener
 */
export function on(news, listener) {
  for (const name of news) listeners.addEventListener(name, () => listener());
}

/** @param {News} news */
export function tell(news) {
  listeners.dispatchEvent(new Event(news));
}

export const shelf = new Shelf(() => toast("This browser will not keep your work. Download it before you leave."));

export function currentLink() {
  return session.entry ? linkTo(session.address, session.entry) : location.href;
}

// Browsers limit how often the address may change.
const recordSoon = whenQuiet(200, () => session.entry && writeAddress(currentLink(), false));
/** Whether the camera stands where the address says. */
let isPlaced = false;

export const camera = new Camera(() => {
  if (isPlaced) {
    const { centre, zoom } = camera;
    const [x, y] = [centre.x, centre.y].map((at) => `${Number(at.toFixed(3))}`);
    Object.assign(session.address, { x, y, zoom: `${Number(zoom.toPrecision(5))}` });
  }
  recordSoon();
  tell("view");
});

/** @param {unknown} error Nothing clears the problem. */
export function setProblem(error) {
  session.problem = error ? messageOf(error) : "";
  tell("status");
}

/** @param {Description} description */
function placeIn({ cell, size }) {
  const { address } = session;
  const x = numberIn(address, "x", -FURTHEST, FURTHEST) ?? size[0] / 2;
  const y = numberIn(address, "y", -FURTHEST, FURTHEST) ?? size[1] / 2;
  const LEAST_CELLS_ACROSS = 36;
  let zoom = Math.max(cell[0], 8);
  while (zoom >= 16 && camera.size.width / zoom < LEAST_CELLS_ACROSS) zoom /= 2;
  return { centre: { x, y }, zoom: numberIn(address, "zoom", LEAST_ZOOM, MOST_ZOOM) ?? zoom };
}

/** @param {Address} address */
function seedIn({ seedKind: kind, seed }) {
  // Every character of a phrase counts, as it does on the command line.
  return ask("seed", { kind, text: kind === "phrase" ? seed : seed.trim() }).catch((error) => {
    if (kind === "phrase" || !/\p{L}/u.test(seed)) throw error;
    throw new Error(`${messageOf(error)}; to make a seed of text, choose "phrase" beside it`);
  });
}

/**
 * @param {Entry} entry
 * @param {AbortSignal} signal
 * @returns {Promise<Shown>}
 */
async function loaded(entry, signal) {
  const { address } = session;
  const { path, text, source } = entry;
  const [tick, floor] = [numberIn(address, "tick", 0, 2 ** 32 - 1) ?? 0, numberIn(address, "floor", 1, 1e6) ?? 0];
  const { seed, code, notice } = await seedIn(address);
  const key = { seed, tick, floor };
  const design = { folder: await shelf.folderOf(entry), path, text };
  // All workers will need the file, so they load it side by side.
  const description = await Promise.race(
    Array.from({ length: WORKER_COUNT }, () => ask("describe", { key }, { design, signal })),
  );
  const layer = description.layers.some(({ name }) => name === address.layer) ? address.layer : "";
  return { design, description, key, code, layer, source, warnings: [notice, ...description.warnings].filter(Boolean) };
}

/** @param {Shown | undefined} shown */
const identityOf = (shown) =>
  JSON.stringify([shown?.design.folder.id, shown?.design.text, shown?.key, shown?.layer, shown?.warnings]);

/** @param {Shown} shown */
function show(shown) {
  const { description, layer } = shown;
  const place = isPlaced ? undefined : placeIn(description);
  const { dense } = description.layers.find(({ name }) => name === layer) ?? description;
  camera.layout = { ...description, dense };
  // The camera moves first, so that no piece is ordered for where it was.
  if (place || camera.zoom < camera.leastZoom) camera.jumpTo(place ?? camera);
  isPlaced = true;
  if (!session.problem && identityOf(shown) === identityOf(session.shown)) return;
  session.shown = shown;
  tell("shown");
}

const load = latest(async (signal) => {
  const { entry, address } = session;
  let problem;
  try {
    if (!entry) throw new Error(`there is no world "${address.world}" in this browser; choose one, or open its files`);
    const shown = await loaded(entry, signal);
    if (entry === session.entry) show(shown);
  } catch (error) {
    // A fault of a text that has changed since would be marked in the wrong place.
    if (signal.aborted) return;
    problem = error;
  }
  session.isLoading = signal.aborted;
  setProblem(problem);
  if (problem) return;
  await new Promise((resolve) => {
    listeners.addEventListener("covered", resolve, { once: true });
    setTimeout(resolve, SHOWING_MS);
  });
});

function reload() {
  session.isLoading = true;
  tell("status");
  recordSoon();
  load();
}

/**
 * Shows an address as it is, such as one that Back led to.
 * @param {Address} address
 */
export function goTo(address) {
  const entry = shelf.entries.get(address.world);
  const isElsewhere = /** @type {const} */ (["x", "y", "zoom"]).some((key) => address[key] !== session.address[key]);
  session.address = address;
  isPlaced &&= !isElsewhere;
  if (entry !== session.entry) {
    isPlaced = false;
    Object.assign(session, { entry, shown: undefined, problem: "", cell: undefined, found: [] });
    tell("entry");
    tell("shown");
  }
  tell("address");
  reload();
}

/**
 * @param {Partial<Address>} changes
 * @param {boolean} isStep Whether Back is to undo them.
 */
export function change(changes, isStep = false) {
  if (isStep && session.entry) writeAddress(currentLink(), false);
  goTo({ ...session.address, ...changes });
  if (isStep) writeAddress(currentLink(), true);
}

/** @param {Entry} entry */
export function choose(entry) {
  const isSame = entry.name === session.address.world;
  change(isSame ? {} : { world: entry.name, layer: "", tick: "", floor: "", x: "", y: "", zoom: "" }, !isSame);
}

/** @param {string} text */
export function edit(text) {
  if (!session.entry) return;
  shelf.edit(session.entry, text);
  tell("text");
  reload();
}
