// seedmap for Node and browsers. It mirrors seedmap.hpp.

import {
  Handle,
  SeedmapError,
  bytesAt,
  call,
  callForCells,
  callForNumbers,
  callForText,
  refuseOthers,
  text,
  whole,
  withReader,
} from "./calls.js";

export { SeedmapError };

/**
 * @typedef {string | Uint8Array | ArrayBuffer} Content
 *
 * @typedef {object} Options
 * @property {Record<string, Content>} [files] By path.
 * @property {(path: string) => Content | null | undefined} [read] Gives a file that `files` lacks, or nothing if there
 *   is none. It is called only while the source is being opened, and cannot be async.
 * @property {string[]} [set] As `--set`.
 * @property {boolean} [acceptChanges] As `--accept-changes`.
 * @property {number} [cacheBytes]
 * @property {string} [params] As `--params`: the path in `files` of a save's parameter file.
 *
 * @typedef {{ seed: number, tick?: number, floor?: number }} Key Floors count from 1; 0 is none.
 * @typedef {{ x: number, y: number, width: number, height: number }} Window
 * @typedef {{ id: number, tileset: string, index: number, name: string, orientation: number,
 *   tags: string[], terrains: string[] }} Tile
 * @typedef {{ name: string, kind: string, type: "field" | "classes" | "tiles" | "objects",
 *   classes: string[], offset: [number, number], tint: string, hidden: boolean }} Stage
 *   Its layer is drawn `offset` pixels aside, and multiplied by `tint`: "#rrggbb" or "#rrggbbaa".
 * @typedef {{ tile: number, shift: [number, number], outline: [number, number][] }} TilePart
 *   What of that tile lies within the outline after the shift, in pixels.
 * @typedef {{ name: string, version: string, origin: [number, number], size: [number, number],
 *   chunk: number, cell: [number, number], isometric: boolean, timed: boolean, key: Key | null,
 *   layers: string[], stages: Stage[], warnings: string[], origins: Record<number, string>,
 *   parts: Record<number, TilePart[]>, tiles: Tile[] }} Description
 *   `origins` has the place of each tile that came from a Godot TileSet, by its id.
 *   `parts` says likewise what a tile was pieced together from.
 * @typedef {{ type: string, x: number, y: number } & Record<string, string | number | boolean>} MapObject
 * @typedef {{ cells: Int32Array, objects: MapObject[] }} Layer As in map.json.
 * @typedef {Window & { layers: Record<string, Layer> }} WorldMap
 * @typedef {{ width: number, height: number, rgba: Uint8ClampedArray<ArrayBuffer> }} Picture
 * @typedef {Picture & { x: number, y: number }} Sprite It lies `x` and `y` pixels from its cell's top left corner.
 */

/** @param {string} digits */
export const seedFromNumber = (digits) => callForNumbers("seed_from_number", [`${digits}`])[0];
/** @param {string} code */
export const seedFromCode = (code) => callForNumbers("seed_from_code", [`${code}`])[0];
/**
 * The seven characters that `seedFromCode` reads.
 * @param {number} seed
 */
export const codeFromSeed = (seed) => callForText("code_from_seed", [whole(seed, "the seed", "unsigned")]);
/**
 * What the command line says of a code that is past 32 bits and wraps round; empty for any other.
 * @param {string} code
 */
export const codeNotice = (code) => callForText("code_notice", [`${code}`]);
/** @param {string} phrase */
export const seedFromPhrase = (phrase) => callForNumbers("seed_from_phrase", [text(phrase, "the phrase")])[0];

/** @param {Key} key */
function numbersOf({ seed, tick = 0, floor = 0, ...others }) {
  refuseOthers(others, "seed, tick, floor");
  return Uint32Array.of(whole(seed, "the seed", "unsigned"), whole(tick, "the tick", "unsigned"), whole(floor, "the floor"));
}

/** @param {Content} content */
function bytesIn(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw new SeedmapError(`${content} is neither text nor bytes`);
}

/**
 * @param {string} name
 * @param {Options} options
 */
function openSource(name, { files = {}, read, set = [], acceptChanges = false, cacheBytes, params, ...others }) {
  refuseOthers(others, "files, read, set, acceptChanges, cacheBytes, params");
  if (!Array.isArray(set)) throw new SeedmapError(`set is a list, such as ["chunk=16"]`);
  const [options] = callForNumbers("options_new", []);
  const open = () => callForNumbers("source_open", [`${name}`, options])[0];
  try {
    for (const [path, content] of Object.entries(files)) {
      const bytes = bytesIn(content);
      call("options_file", [options, path, bytes, bytes.length]);
    }
    for (const assignment of set) call("options_set", [options, `${assignment}`]);
    if (acceptChanges) call("options_accept_changes", [options]);
    if (params !== undefined) call("options_params", [options, text(params, "params")]);
    if (cacheBytes !== undefined) call("options_cache_bytes", [options, whole(cacheBytes, "cacheBytes", "unsigned")]);
    if (!read) return open();
    const readBytes = (/** @type {string} */ path) => {
      const content = read(path);
      return content === null || content === undefined ? undefined : bytesIn(content);
    };
    return withReader(readBytes, (reader) => {
      call("options_reader", [options, reader, 0]);
      return open();
    });
  } finally {
    call("options_free", [options]);
  }
}

/**
 * Copies the pixels of a `seedmap_picture`, and frees them.
 * @param {Uint32Array} picture
 * @returns {Picture}
 */
function takePicture(picture) {
  const [width, height, pixels] = picture;
  try {
    return { width, height, rgba: new Uint8ClampedArray(bytesAt(pixels, width * height * 4)) };
  } finally {
    call("picture_free", [picture]);
  }
}

/** A loaded parameter file with its art. */
export class Source extends Handle {
  /**
   * @param {string} name A preset, or the path in `files` of a parameter file, manifest or save.
   * @param {Options} options
   */
  constructor(name, options = {}) {
    super("source", openSource(name, options));
    /** @type {Description} */
    this.description = JSON.parse(callForText("source_describe", [this.pointer]));
  }

  /**
   * What `World.edit` calls a value of the layer's cells.
   * @param {string} layer
   * @param {number} value
   */
  valueName(layer, value) {
    return callForText("source_value_name", [this.pointer, `${layer}`, whole(value, "the value")]);
  }

  /**
   * How map.png draws a value of the layer's cells; null if it shows nothing.
   * @param {string} layer
   * @param {number} value
   * @returns {Sprite | null}
   */
  sprite(layer, value) {
    const [picture, x, y] = [new Uint32Array(3), new Int32Array(1), new Int32Array(1)];
    call("source_sprite", [this.pointer, `${layer}`, whole(value, "the value"), picture, x, y], [picture, x, y]);
    return picture[2] === 0 ? null : { ...takePicture(picture), x: x[0], y: y[0] };
  }
}

/** @param {Stream} stream */
function numbersOfStream(stream) {
  if (!(stream instanceof Stream)) throw new SeedmapError(`${stream} is no Stream, such as world.stream("loot") gives`);
  return Uint32Array.of(stream.seed, stream.position);
}

/** One run: a source, a key, the player's edits on every floor, and what the game keeps with them. */
export class World extends Handle {
  #description;

  /**
   * @param {Source} source
   * @param {Key} [key] By default, the one that a manifest or a save recorded.
   */
  constructor(source, key) {
    if (!(source instanceof Source)) throw new SeedmapError(`a World takes a Source, such as new Source("overworld")`);
    super("world", callForNumbers("world_open", [source.pointer, key ? numbersOf(key) : 0])[0]);
    this.#description = source.description;
  }

  /** @returns {Required<Key>} */
  get key() {
    const [seed, tick, floor] = callForNumbers("world_key", [this.pointer], 3);
    return { seed, tick, floor };
  }

  /** @param {number} tick */
  setTick(tick) {
    call("world_set_tick", [this.pointer, whole(tick, "the tick", "unsigned")]);
  }

  /**
   * Each floor keeps its own edits.
   * @param {number} floor
   */
  setFloor(floor) {
    call("world_set_floor", [this.pointer, whole(floor, "the floor")]);
  }

  /**
   * @param {Window} window
   * @returns {WorldMap}
   */
  window({ x, y, width, height }) {
    return this.#withMap({ x, y, width, height }, (map) => {
      const layers = this.#description.layers.map((name) => {
        const cells = callForCells("map_cells", [map, name], width * height);
        return [name, { cells, objects: JSON.parse(callForText("map_objects", [map, name])) }];
      });
      return { x, y, width, height, layers: Object.fromEntries(layers) };
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  chunk(x, y) {
    const side = this.#description.chunk;
    return this.window({ x: whole(x, "x") * side, y: whole(y, "y") * side, width: side, height: side });
  }

  /**
   * As `seedmap locate`: the sites of a layer, nearest to the cell first.
   * @param {string} layer
   * @param {number} x
   * @param {number} y
   * @param {{ type?: string, limit?: number }} options
   * @returns {MapObject[]}
   */
  locate(layer, x, y, { type = "", limit = 1, ...others } = {}) {
    refuseOthers(others, "type, limit");
    const place = [whole(x, "x"), whole(y, "y")];
    return JSON.parse(callForText("world_locate", [this.pointer, `${layer}`, ...place, `${type}`, whole(limit, "the limit")]));
  }

  /**
   * As map.png.
   * @param {Window} window
   * @param {number} scale Pixels to a cell.
   * @returns {Picture}
   */
  picture(window, scale = this.#description.cell[0]) {
    return this.#withMap(window, (map) => takePicture(callForNumbers("map_picture", [map, whole(scale, "the scale")], 3)));
  }

  /**
   * @param {string} layer
   * @param {number} x
   * @param {number} y
   * @param {string} value A tile, terrain, class, level or object, or "none".
   */
  edit(layer, x, y, value) {
    call("world_edit", [this.pointer, `${layer}`, whole(x, "x"), whole(y, "y"), `${value}`]);
  }

  /**
   * The stable ids of a layer's objects in a window, in the order of its `objects`.
   * @param {string} layer
   * @param {Window} window
   * @returns {string[]}
   */
  objectIds(layer, window) {
    return this.#withMap(window, (map) => JSON.parse(callForText("map_object_ids", [map, `${layer}`])));
  }

  /**
   * Removes objects of a cell for good.
   * @param {string} layer
   * @param {number} x
   * @param {number} y
   * @param {string} which An id, a name or a type. Empty takes them all.
   */
  take(layer, x, y, which = "") {
    call("world_take", [this.pointer, `${layer}`, whole(x, "x"), whole(y, "y"), text(which, "the object")]);
  }

  /**
   * @param {string} layer
   * @param {number} x
   * @param {number} y
   * @param {string} which As for `take`.
   * @param {string} key
   * @param {string | number | boolean} value
   */
  setProperty(layer, x, y, which, key, value) {
    const objects = [`${layer}`, whole(x, "x"), whole(y, "y"), text(which, "the object")];
    call("world_set_property", [this.pointer, ...objects, text(key, "the key"), JSON.stringify(value ?? null)]);
  }

  /**
   * Picks up to `offer` different items from a table of a `loot` stage, and spends one draw.
   * @param {string} stage
   * @param {string} table
   * @param {Stream} stream
   * @returns {MapObject[]}
   */
  rollLoot(stage, table, stream, offer = 1) {
    const numbers = numbersOfStream(stream);
    const items = callForText("world_roll_loot", [this.pointer, `${stage}`, `${table}`, numbers, whole(offer, "the offer")], [numbers]);
    stream.position = numbers[1];
    return JSON.parse(items);
  }

  /**
   * As `setStream` left it, or else the seed's stream with this label.
   * @param {string} label
   */
  stream(label) {
    const [seed, position] = callForNumbers("world_stream", [this.pointer, `${label}`], 2);
    return new Stream(seed, position);
  }

  /**
   * @param {string} label
   * @param {Stream} stream
   */
  setStream(label, stream) {
    call("world_set_stream", [this.pointer, `${label}`, numbersOfStream(stream)]);
  }

  /**
   * A copy of what `setGame` was given, or null.
   * @returns {unknown}
   */
  game() {
    return JSON.parse(callForText("world_game", [this.pointer]));
  }

  /** @param {unknown} value The game's own data, which a save holds as JSON. */
  setGame(value) {
    call("world_set_game", [this.pointer, JSON.stringify(value ?? null)]);
  }

  /** The text of a save file that is to lie in `folder`. */
  save(folder = ".") {
    return callForText("world_save", [this.pointer, `${folder}`]);
  }

  /**
   * @template T
   * @param {Window} window
   * @param {(map: number) => T} read
   */
  #withMap({ x, y, width, height }, read) {
    const numbers = Object.entries({ x, y, width, height }).map(([name, value]) => whole(value, name));
    const [map] = callForNumbers("world_window", [this.pointer, ...numbers]);
    try {
      return read(map);
    } finally {
      call("map_free", [map]);
    }
  }
}

/** Random numbers for gameplay, equal to those of `seedmap rng`. To restore one, keep its numbers. */
export class Stream {
  /** @param {number} seed */
  constructor(seed, position = 0) {
    this.seed = whole(seed, "the seed", "unsigned");
    this.position = whole(position, "the position", "unsigned");
  }

  /**
   * A stream of its own for one purpose.
   * @param {string} label
   */
  labelled(label) {
    return new Stream(callForNumbers("stream_labelled", [Uint32Array.of(this.seed, 0), `${label}`], 2)[0]);
  }

  next() {
    return this.#draw("next");
  }

  /**
   * Both ends are included.
   * @param {number} low
   * @param {number} high
   */
  integer(low, high) {
    return this.#draw("integer", whole(low, "the low end"), whole(high, "the high end")) | 0;
  }

  /** @param {number} probability */
  chance(probability) {
    return this.#draw("chance", Number(probability)) === 1;
  }

  /**
   * An index below `count`.
   * @param {number} count
   */
  pick(count) {
    return this.#draw("pick", whole(count, "the count", "unsigned"));
  }

  /** @param {ArrayLike<number>} weights */
  weightedPick(weights) {
    return this.#draw("weighted_pick", Float64Array.from(weights), weights.length);
  }

  /** @param {string} dice Such as "2d6+1". */
  roll(dice) {
    return this.#draw("roll", `${dice}`) | 0;
  }

  /**
   * In place.
   * @template T
   * @param {T[]} items
   */
  shuffle(items) {
    for (let left = items.length; left > 1; left--) {
      const other = this.pick(left);
      [items[left - 1], items[other]] = [items[other], items[left - 1]];
    }
    return items;
  }

  /**
   * @param {string} name
   * @param {import("./calls.js").Argument[]} values
   */
  #draw(name, ...values) {
    const stream = Uint32Array.of(this.seed, this.position);
    const [result] = callForNumbers(`stream_${name}`, [stream, ...values], 1, [stream]);
    this.position = stream[1];
    return result;
  }
}
