// The view as a URL, so that a link shows everyone the same place.
//
// Browsers never send what follows the "#" to a server. So edits go there, and so does everything
// about a world of the user's own.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export const SEED_KINDS = /** @type {const} */ (["seed", "code", "phrase"]);
const PLAIN_KEYS = /** @type {const} */ (["layer", "tick", "floor", "x", "y", "zoom"]);
const LONGEST_CARRIED_TEXT = 1 << 17;

/**
 * Text stays as it was typed, so that a mistake can be shown and put right.
 * @typedef {object} Address
 * @property {string} world Its name on the shelf.
 * @property {typeof SEED_KINDS[number]} seedKind
 * @property {string} seed
 * @property {string} layer Empty for the exported ones.
 * @property {string} tick
 * @property {string} floor
 * @property {boolean} grid
 * @property {string} x The cell in the middle.
 * @property {string} y
 * @property {string} zoom Pixels to a cell.
 */

export function freshSeed() {
  return `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

const currentKeys = () => new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);

/** @returns {Address} */
export function readAddress() {
  const keys = currentKeys();
  const seedKind = SEED_KINDS.find((kind) => keys.has(kind)) ?? "seed";
  const [layer, tick, floor, x, y, zoom] = PLAIN_KEYS.map((key) => keys.get(key) ?? "");
  const seed = keys.get(seedKind) ?? freshSeed();
  const world = keys.get("world") ?? keys.get("preset") ?? "overworld";
  return { world, seedKind, seed, layer, tick, floor, x, y, zoom, grid: keys.has("grid") };
}

/** @param {string} text */
export const fitsInLink = (text) => strToU8(text).length <= LONGEST_CARRIED_TEXT;

/** @param {string} text */
function packed(text) {
  return btoa(strFromU8(deflateSync(strToU8(text)), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/**
 * The parameter file that a link brought. An address that this page wrote brings none, since the
 * shelf has the same or newer.
 * @returns {{ path: string, text: string } | undefined}
 */
export function carriedFile() {
  const keys = currentKeys();
  const edit = keys.get("edit");
  if (edit === null || history.state?.isOwn) return undefined;
  try {
    const bytes = strToU8(atob(edit.replaceAll("-", "+").replaceAll("_", "/")), true);
    const text = strFromU8(inflateSync(bytes, { out: new Uint8Array(LONGEST_CARRIED_TEXT) }));
    return { path: keys.get("path") ?? `${keys.get("preset") ?? "overworld"}.json`, text };
  } catch {
    throw new Error("the edits in this link are damaged; it may have been cut short");
  }
}

/**
 * @param {Address} address
 * @param {import("./shelf.js").Entry} entry
 */
export function linkTo(address, { name, path, text, isPreset, isEdited }) {
  const view = new URLSearchParams(isPreset ? { preset: name } : { world: name, path });
  view.set(address.seedKind, address.seed);
  for (const key of PLAIN_KEYS) if (address[key]) view.set(key, address[key]);
  if (address.grid) view.set("grid", "1");
  const edit = (isEdited || !isPreset) && fitsInLink(text) ? `edit=${packed(text)}` : "";
  const ending = isPreset ? `?${view}${edit && "#"}${edit}` : `#${view}${edit && "&"}${edit}`;
  return `${location.origin}${location.pathname}${ending}`;
}

/**
 * @param {string} link
 * @param {boolean} isStep Whether Back is to return to the address before it.
 */
export function writeAddress(link, isStep) {
  history[isStep ? "pushState" : "replaceState"]({ isOwn: true }, "", link);
}

/**
 * @param {Address} address
 * @param {"tick" | "floor" | "x" | "y" | "zoom"} key
 * @param {number} least
 * @param {number} most
 * @returns {number | undefined} Nothing if it was left out.
 */
export function numberIn(address, key, least, most) {
  const text = address[key].trim();
  if (text === "") return undefined;
  const number = Number(text);
  const mustBeWhole = key === "tick" || key === "floor";
  if (number >= least && number <= most && (!mustBeWhole || Number.isInteger(number))) return number;
  throw new Error(`${key}: "${text}" is not a ${mustBeWhole ? "whole " : ""}number from ${least} to ${most}`);
}
