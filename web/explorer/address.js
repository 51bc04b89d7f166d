// The view as a URL, so that a link shows everyone the same place.

export const SEED_KINDS = /** @type {const} */ (["seed", "code", "phrase"]);

/**
 * Text stays as it was typed, so that a mistake can be shown and put right.
 * @typedef {object} Address
 * @property {string} preset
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

const PLAIN_KEYS = /** @type {const} */ (["layer", "tick", "floor", "x", "y", "zoom"]);

export function freshSeed() {
  return `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

/** @returns {Address} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const seedKind = SEED_KINDS.find((kind) => query.has(kind)) ?? "seed";
  const [layer, tick, floor, x, y, zoom] = PLAIN_KEYS.map((key) => query.get(key) ?? "");
  const seed = query.get(seedKind) ?? freshSeed();
  const preset = query.get("preset") ?? "overworld";
  return { preset, seedKind, seed, layer, tick, floor, x, y, zoom, grid: query.has("grid") };
}

/** @param {Address} address */
export function writeAddress(address) {
  const query = new URLSearchParams({ preset: address.preset, [address.seedKind]: address.seed });
  for (const key of PLAIN_KEYS) if (address[key]) query.set(key, address[key]);
  if (address.grid) query.set("grid", "1");
  history.replaceState(null, "", `?${query}`);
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
  if (number >= least && number <= most) return number;
  throw new Error(`${key}: "${text}" is not a number from ${least} to ${most}`);
}
