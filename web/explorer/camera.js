// Which part of the plane the canvas shows. The screen counts in CSS pixels from its corner.

import { cellsUnder, toCells, toPlane } from "./projection.js";

/** @import { Point } from "./projection.js" */
/** @import { Description } from "../package/seedmap.js" */

export const LEAST_ZOOM = 1;
export const MOST_ZOOM = 256;
/** Keeps all that can be seen inside the world. */
export const FURTHEST = 2 ** 30 - 2 ** 16;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  /** In cells. */
  centre = { x: 0, y: 0 };
  /** The width of a cell on the screen. */
  zoom = 16;
  /** @type {Pick<Description, "cell" | "isometric" | "chunk">} */
  layout = { cell: [16, 16], isometric: false, chunk: 32 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  get #unit() {
    return { x: this.zoom, y: (this.zoom * this.layout.cell[1]) / this.layout.cell[0] };
  }

  /** The part of the plane that is seen. */
  get area() {
    const { x, y } = toPlane(this.centre, this.layout.isometric);
    const [width, height] = [this.canvas.clientWidth / this.#unit.x, this.canvas.clientHeight / this.#unit.y];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  get cells() {
    return cellsUnder(this.area, this.layout.isometric);
  }

  /** Pixels to a cell in the pictures: the art's own, halved while that is sharp enough. */
  get scale() {
    let scale = this.layout.cell[0];
    while (scale >= 2 && scale / 2 >= this.zoom * devicePixelRatio) scale = Math.ceil(scale / 2);
    return scale;
  }

  /** @param {Point} point Of the plane. */
  toScreen({ x, y }) {
    const { area } = this;
    return { x: (x - area.x) * this.#unit.x, y: (y - area.y) * this.#unit.y };
  }

  /** @param {Point} pixel */
  cellAt({ x, y }) {
    const { area } = this;
    return toCells({ x: area.x + x / this.#unit.x, y: area.y + y / this.#unit.y }, this.layout.isometric);
  }

  get middle() {
    return { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
  }

  /**
   * Brings what lies at the pixel `from` to the pixel `to`.
   * @param {Point} from
   * @param {Point} to
   * @param {number} growth Multiplies the zoom.
   */
  move(from, to, growth = 1) {
    const held = this.cellAt(from);
    this.zoom = clamp(this.zoom * growth, LEAST_ZOOM, MOST_ZOOM);
    const there = this.cellAt(to);
    this.centre = {
      x: clamp(this.centre.x + held.x - there.x, -FURTHEST, FURTHEST),
      y: clamp(this.centre.y + held.y - there.y, -FURTHEST, FURTHEST),
    };
  }
}
