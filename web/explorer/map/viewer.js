// Fills the canvas with square pieces of the plane, as the workers make them.

import { URGENCY, WORKER_COUNT, ask } from "../engine/workers.js";
import { clamp } from "./camera.js";
import { cellsUnder, scaled } from "./projection.js";

/** @import { Level, Point, Rect, Site } from "../engine/jobs.js" */
/** @import { Shown } from "../session.js" */
/** @import { Camera } from "./camera.js" */

/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {number} world Counts the worlds that were shown.
 * @property {Level} level
 * @property {Rect} area Of the plane.
 * @property {ImageBitmap} [picture]
 * @property {Site[]} [sites]
 * @property {{ picture?: true, sites?: true }} ordered
 */

/** How many are kept beyond those in sight. */
const SPARE_PIECES = 64;
/** Nearer than this, a site shows by its own tiles. */
const MARKED_ZOOM = 8;

/**
 * Gives a canvas a pixel for each of the screen's, and clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 */
export function freshContext(canvas, { size }) {
  const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  return context;
}

const isMade = (/** @type {Piece} */ piece) => piece.picture !== undefined;

export class Viewer {
  /** @type {Shown | undefined} */
  #shown;
  /** The last world's pieces stand in until the next has its own. */
  #world = 0;
  #interest = new AbortController();
  /** @type {Map<string, Piece>} Those seen longest ago come first. */
  #pieces = new Map();
  /** @type {Piece[]} */
  #wanted = [];
  /** @type {Piece[]} From afar these come first: they cover the same view in a fraction of the time. */
  #rough = [];
  /** @type {Set<Promise<unknown>>} The jobs for this world. */
  #awaited = new Set();
  #isFrameAsked = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {object} listeners
   * @param {(progress: { done: number, isCovered: boolean, sites: Site[] }) => void} listeners.painted
   * @param {(error: unknown) => void} listeners.failed
   */
  constructor(canvas, camera, listeners) {
    this.canvas = canvas;
    this.camera = camera;
    this.listeners = listeners;
  }

  /** @param {Shown | undefined} shown Nothing clears the canvas. */
  show(shown) {
    this.#interest.abort();
    this.#interest = new AbortController();
    this.#awaited = new Set();
    this.#shown = shown;
    this.#world++;
    if (!shown) this.#drop([...this.#pieces.values()]);
    this.redraw();
  }

  /** The workers get their orders at once, and the canvas is painted in the next frame. */
  redraw() {
    this.canvas.ariaBusy = "true";
    this.canvas.toggleAttribute("data-covered", false);
    const { level, layout } = this.camera;
    this.#wanted = this.#shown ? this.#piecesInSight(level, 128) : [];
    const isRoughOfUse = level.stride > 1 && layout.dense === null && !this.#wanted.every(isMade);
    this.#rough = isRoughOfUse ? this.#piecesInSight({ ...level, stride: 4 * level.stride }, 64) : [];
    if (this.#shown) this.#order(this.#shown);
    if (this.#isFrameAsked) return;
    this.#isFrameAsked = true;
    requestAnimationFrame(() => {
      this.#isFrameAsked = false;
      const made = this.#wanted.filter(isMade).length;
      const isWhole = made === this.#wanted.length;
      if (isWhole) this.#drop([...this.#pieces.values()].filter(({ world }) => world !== this.#world));
      this.#paint(isWhole ? this.#wanted : this.#withStandIns());
      const isBusy = this.#awaited.size > 0 || Boolean(this.camera.goal);
      const sites = this.#marksSites ? this.#wanted.flatMap((piece) => piece.sites ?? []) : [];
      const isCovered = isWhole || !isBusy || (this.#rough.length > 0 && this.#rough.every(isMade));
      this.listeners.painted({ done: isBusy ? made / this.#wanted.length : 1, isCovered, sites });
      this.canvas.toggleAttribute("data-covered", isCovered);
      this.canvas.ariaBusy = `${isBusy}`;
    });
  }

  get #marksSites() {
    return this.camera.zoom < MARKED_ZOOM && this.#shown?.description.layers.some(({ hasSites }) => hasSites);
  }

  /**
   * The middle comes first.
   * @param {Level} level
   * @param {number} mostNodes Along a piece's side.
   */
  #piecesInSight(level, mostNodes) {
    const { area, layout } = this.camera;
    const nodes = clamp(2 ** Math.round(Math.log2(512 / level.scale)), 4, mostNodes);
    // Dear cells come in small pieces, so that the map fills in steadily.
    const side = layout.dense === null ? nodes * level.stride : Math.min(Math.min(nodes, 64) * level.stride, 256);
    const first = (/** @type {number} */ start) => Math.floor(start / side) * side;
    /** @type {Piece[]} */
    const pieces = [];
    for (let y = first(area.y); y < area.y + area.height; y += side) {
      for (let x = first(area.x); x < area.x + area.width; x += side) {
        const name = [this.#world, level.stride, level.scale, side, x, y].join();
        const square = { x, y, width: side, height: side };
        pieces.push(this.#pieces.get(name) ?? { name, world: this.#world, level, area: square, ordered: {} });
      }
    }
    const distance = (/** @type {Piece} */ { area: { x, y } }) =>
      Math.hypot(x - area.x + (side - area.width) / 2, y - area.y + (side - area.height) / 2);
    return pieces.sort((a, b) => distance(a) - distance(b));
  }

  /**
   * Orders only a few at a time, because the camera may soon want others.
   * @param {Shown} shown
   */
  #order({ design, key, layer, description: { isometric, overhang } }) {
    const options = { design, urgency: URGENCY.map, signal: this.#interest.signal };
    const hasRoom = () => this.#awaited.size < 2 * WORKER_COUNT;
    for (const piece of [...this.#rough, ...this.#wanted]) {
      const { name, level, ordered } = piece;
      if (!ordered.picture && hasRoom()) {
        ordered.picture = true;
        const request = { key, layer, ...level, area: scaled(piece.area, 1 / level.stride), isometric, overhang };
        this.#await(ask("piece", request, options).then((picture) => (piece.picture = picture)));
      }
      this.#pieces.delete(name);
      if (ordered.picture) this.#pieces.set(name, piece);
    }
    for (const piece of this.#marksSites ? this.#wanted : []) {
      if (piece.ordered.sites || !hasRoom()) continue;
      piece.ordered.sites = true;
      const request = { key, cells: cellsUnder(piece.area, isometric), gap: 10 * piece.level.stride };
      this.#await(ask("sites", request, options).then((sites) => (piece.sites = sites)));
    }
    this.#drop([...this.#pieces.values()].slice(0, -(3 * this.#wanted.length + SPARE_PIECES)));
  }

  /** @param {Promise<unknown>} job */
  #await(job) {
    const [awaited, world] = [this.#awaited.add(job), this.#world];
    job
      .catch((error) => world === this.#world && this.listeners.failed(error))
      .finally(() => {
        awaited.delete(job);
        this.redraw();
      });
  }

  /** @param {Piece[]} pieces */
  #drop(pieces) {
    for (const { name, picture } of pieces) {
      picture?.close();
      this.#pieces.delete(name);
    }
  }

  /** Older worlds lie beneath newer ones, and rough pieces beneath finer ones. */
  #withStandIns() {
    return [...this.#pieces.values()].sort((a, b) => a.world - b.world || b.level.stride - a.level.stride);
  }

  /** @param {Piece[]} pieces */
  #paint(pieces) {
    const { camera, canvas } = this;
    const context = freshContext(canvas, camera);
    // Whole pixels, so that no seam shows between pieces.
    const pixel = (/** @type {Point} */ point) =>
      Object.values(camera.toScreen(point)).map((at) => Math.round(at * devicePixelRatio));
    for (const { area, picture } of pieces) {
      const [left, top] = pixel(area);
      const [right, bottom] = pixel({ x: area.x + area.width, y: area.y + area.height });
      if (!picture || right <= 0 || bottom <= 0 || left >= canvas.width || top >= canvas.height) continue;
      context.imageSmoothingEnabled = right - left < picture.width;
      context.clearRect(left, top, right - left, bottom - top);
      context.drawImage(picture, left, top, right - left, bottom - top);
    }
  }
}
