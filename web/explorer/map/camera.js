// Which part of the plane the canvas shows. The screen counts in CSS pixels from its corner.

import { cellsUnder, scaled, toCells, toPlane } from "./projection.js";

/** @import { Description, Level, Point, Sample } from "../engine/jobs.js" */
/** @typedef {{ centre: Point, zoom: number }} Place The cell in the middle, and a cell's width on the screen. */

export const LEAST_ZOOM = 1 / 64;
export const MOST_ZOOM = 512;
/** Keeps all that can be seen inside the world. */
export const FURTHEST = 2 ** 30 - 2 ** 20;
/** A glide covers most of its way in this time. */
const GLIDE_MS = 55;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {number} least */
const powerOfTwoFrom = (least) => 2 ** Math.max(0, Math.ceil(Math.log2(least)));

export class Camera {
  centre = { x: 0, y: 0 };
  zoom = 16;
  /** @type {Pick<Description, "cell" | "isometric" | "chunk" | "dense">} */
  layout = { cell: [16, 16], isometric: false, chunk: 32, dense: null };
  /** Of the canvas. Asking that would make the browser lay the page out again. */
  size = { width: 1, height: 1 };
  /** @type {Place | undefined} Where it is gliding to. */
  goal;
  #frame = 0;

  /** @param {() => void} moved */
  constructor(moved) {
    this.moved = moved;
  }

  get #unit() {
    return { x: this.zoom, y: (this.zoom * this.layout.cell[1]) / this.layout.cell[0] };
  }

  /** A diamond needs a few pixels. */
  get #leastScale() {
    return this.layout.isometric ? 4 : 1;
  }

  /** Where every cell must be made, a wider view would take minutes. */
  get leastZoom() {
    return this.layout.dense === null ? LEAST_ZOOM : 1 / 4;
  }

  /** The part of the plane that is seen. */
  get area() {
    const { x, y } = toPlane(this.centre, this.layout.isometric);
    const [width, height] = [this.size.width / this.#unit.x, this.size.height / this.#unit.y];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  get cells() {
    return cellsUnder(this.area, this.layout.isometric);
  }

  get middle() {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /**
   * Near by, the art's own scale, halved while that is sharp enough. From afar, every Nth cell.
   * @returns {Level}
   */
  get level() {
    const leastNodeWidth = 1.5 * this.#leastScale;
    const stride = powerOfTwoFrom(leastNodeWidth / this.zoom);
    if (stride > 1) return { stride, scale: this.#leastScale };
    let scale = this.layout.cell[0];
    while (scale >= 2 * this.#leastScale && scale / 2 >= this.zoom * devicePixelRatio) scale = Math.ceil(scale / 2);
    return { stride, scale };
  }

  /**
   * All that is seen.
   * @returns {Sample}
   */
  get sample() {
    const { level } = this;
    return { ...level, nodes: cellsUnder(scaled(this.area, 1 / level.stride), this.layout.isometric) };
  }

  /**
   * What is seen, for a thumbnail. Without skipping cells, that may be only its middle.
   * @param {boolean} canSkip
   * @returns {Sample}
   */
  glance(canSkip) {
    const MOST_NODES = 160;
    const { width, height } = this.cells;
    const stride = canSkip ? powerOfTwoFrom(Math.max(width, height) / MOST_NODES) : 1;
    const shrink = Math.max(stride, Math.max(width, height) / MOST_NODES);
    const [across, down] = [Math.ceil(width / shrink), Math.ceil(height / shrink)];
    const [x, y] = [Math.round(this.centre.x / stride - across / 2), Math.round(this.centre.y / stride - down / 2)];
    const scale = Math.max(this.#leastScale, Math.min(powerOfTwoFrom(200 / across), this.layout.cell[0]));
    return { stride, scale, nodes: { x, y, width: across, height: down } };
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

  /**
   * Where the camera must be, once any glide has ended, for what lies at one pixel to lie at another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} growth Multiplies the zoom.
   * @returns {Place}
   */
  placeAfter(from, to, growth = 1) {
    const { centre, zoom } = this.goal ?? this;
    const next = clamp(zoom * growth, this.leastZoom, MOST_ZOOM);
    const [held, there] = [this.cellAt(from), this.cellAt(to)];
    const along = (/** @type {"x" | "y"} */ axis) =>
      centre[axis] +
      (held[axis] - this.centre[axis]) * (this.zoom / zoom) -
      (there[axis] - this.centre[axis]) * (this.zoom / next);
    return { centre: { x: along("x"), y: along("y") }, zoom: next };
  }

  /** @param {Place} place */
  jumpTo(place) {
    cancelAnimationFrame(this.#frame);
    this.goal = undefined;
    this.#standAt(place);
  }

  /** @param {Place} goal */
  glideTo(goal) {
    const pixelsToGo = () => Math.hypot(goal.centre.x - this.centre.x, goal.centre.y - this.centre.y) * this.zoom;
    const isFar = pixelsToGo() > 3 * this.size.width;
    if (isFar || matchMedia("(prefers-reduced-motion)").matches) return this.jumpTo(goal);
    const start = performance.now();
    let before = start;
    const step = () => {
      const now = performance.now();
      const part = 1 - Math.exp((before - now) / GLIDE_MS);
      before = now;
      const isThere = pixelsToGo() < 1 && Math.abs(goal.zoom / this.zoom - 1) < 0.004;
      // A goal past the edge of the world is never reached.
      if (isThere || now - start > 10 * GLIDE_MS) return this.jumpTo(goal);
      this.#frame = requestAnimationFrame(step);
      // With the view's width changing as its centre does, one point of the map stays still.
      const toward = (/** @type {number} */ from, /** @type {number} */ to) => from + (to - from) * part;
      const centre = { x: toward(this.centre.x, goal.centre.x), y: toward(this.centre.y, goal.centre.y) };
      this.#standAt({ centre, zoom: 1 / toward(1 / this.zoom, 1 / goal.zoom) });
    };
    cancelAnimationFrame(this.#frame);
    this.goal = goal;
    step();
  }

  /** @param {Place} place */
  #standAt({ centre, zoom }) {
    this.centre = { x: clamp(centre.x, -FURTHEST, FURTHEST), y: clamp(centre.y, -FURTHEST, FURTHEST) };
    this.zoom = clamp(zoom, this.leastZoom, MOST_ZOOM);
    this.moved();
  }
}
