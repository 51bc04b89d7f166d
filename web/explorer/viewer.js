// Fills the canvas with square pieces of the plane, as the workers make them.

import { clamp } from "./camera.js";
import { toPlane } from "./projection.js";
import { WORKER_COUNT, ask } from "./workers.js";

/** @import { Camera } from "./camera.js" */
/** @import { Window } from "../package/seedmap.js" */
/** @typedef {{ name: string, area: Window, scale: number, picture?: ImageBitmap }} Piece */

/** How many are kept beyond those in sight. */
const SPARE_PIECES = 64;

export class Viewer {
  showsGrid = false;
  /** Counts the worlds that it has shown. The last one's pieces stand in until the next has its own. */
  #world = 0;
  /** @type {Map<string, Piece>} Those seen longest ago come first. */
  #pieces = new Map();
  #awaited = 0;
  #frame = 0;

  /**
   * @param {Camera} camera
   * @param {(error: unknown) => void} complain
   */
  constructor(camera, complain) {
    this.camera = camera;
    this.complain = complain;
  }

  showNewWorld() {
    this.#world++;
    this.redraw();
  }

  redraw() {
    this.camera.canvas.ariaBusy = "true";
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const wanted = this.#world === 0 ? [] : this.#wanted();
      this.#order(wanted);
      this.#paint(wanted);
      if (this.#awaited > 0) return;
      this.#forget(wanted);
      this.camera.canvas.ariaBusy = "false";
    });
  }

  /** The middle comes first. */
  #wanted() {
    const { area, scale } = this.camera;
    const side = clamp(2 ** Math.round(Math.log2(512 / scale)), 4, 128);
    const first = (/** @type {number} */ start) => Math.floor(start / side) * side;
    /** @type {Piece[]} */
    const wanted = [];
    for (let y = first(area.y); y < area.y + area.height; y += side) {
      for (let x = first(area.x); x < area.x + area.width; x += side) {
        const name = [this.#world, scale, x, y].join();
        wanted.push(this.#pieces.get(name) ?? { name, scale, area: { x, y, width: side, height: side } });
      }
    }
    const distance = (/** @type {Piece} */ { area: { x, y } }) =>
      Math.hypot(x - area.x + (side - area.width) / 2, y - area.y + (side - area.height) / 2);
    return wanted.sort((a, b) => distance(a) - distance(b));
  }

  /**
   * Orders only a few at a time, because the camera may soon want others.
   * @param {Piece[]} wanted
   */
  #order(wanted) {
    for (const piece of wanted) {
      const isOrdered = this.#pieces.delete(piece.name);
      if (!isOrdered && this.#awaited >= 2 * WORKER_COUNT) continue;
      this.#pieces.set(piece.name, piece);
      if (isOrdered) continue;
      this.#awaited++;
      ask("piece", [piece.area, piece.scale])
        .then((picture) => (piece.picture = picture), this.complain)
        .finally(() => {
          this.#awaited--;
          this.redraw();
        });
    }
    this.#drop([...this.#pieces.values()].slice(0, -(2 * wanted.length + SPARE_PIECES)));
  }

  /**
   * Once a world is whole, the earlier ones' pieces must not show again.
   * @param {Piece[]} wanted
   */
  #forget(wanted) {
    if (wanted.length === 0) return;
    this.#drop([...this.#pieces.values()].filter(({ name }) => !name.startsWith(`${this.#world},`)));
  }

  /** @param {Piece[]} pieces */
  #drop(pieces) {
    for (const { name, picture } of pieces) {
      picture?.close();
      this.#pieces.delete(name);
    }
  }

  /** @param {Piece[]} wanted */
  #paint(wanted) {
    const { camera } = this;
    const { canvas } = camera;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingEnabled = camera.zoom * devicePixelRatio < camera.scale;

    const isWhole = wanted.every((piece) => piece.picture);
    for (const { area, picture } of isWhole ? wanted : this.#pieces.values()) {
      if (!picture) continue;
      // Whole pixels, so that no seam shows between pieces.
      const [left, top] = this.#pixel(area);
      const [right, bottom] = this.#pixel({ x: area.x + area.width, y: area.y + area.height });
      context.clearRect(left, top, right - left, bottom - top);
      context.drawImage(picture, left, top, right - left, bottom - top);
    }
    if (this.showsGrid) this.#paintGrid(context);
  }

  /**
   * @param {import("./projection.js").Point} point Of the plane.
   * @returns {[number, number]}
   */
  #pixel(point) {
    const { x, y } = this.camera.toScreen(point);
    return [Math.round(x * devicePixelRatio), Math.round(y * devicePixelRatio)];
  }

  /** @param {CanvasRenderingContext2D} context */
  #paintGrid(context) {
    const { chunk, isometric } = this.camera.layout;
    const { x, y, width, height } = this.camera.cells;
    const line = (/** @type {number[]} */ ...[x1, y1, x2, y2]) => {
      context.moveTo(...this.#pixel(toPlane({ x: x1, y: y1 }, isometric)));
      context.lineTo(...this.#pixel(toPlane({ x: x2, y: y2 }, isometric)));
    };
    for (let at = Math.ceil(x / chunk) * chunk; at <= x + width; at += chunk) line(at, y, at, y + height);
    for (let at = Math.ceil(y / chunk) * chunk; at <= y + height; at += chunk) line(x, at, x + width, at);
    context.strokeStyle = "#ff3df0";
    context.lineWidth = 2;
    context.stroke();
  }
}
