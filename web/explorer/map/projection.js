// Between cells and the plane that they are drawn on. The plane's unit is the box around one cell.

/** @import { Point, Rect } from "../engine/jobs.js" */

/**
 * @param {Point} cell
 * @param {boolean} isometric
 * @returns {Point}
 */
export function toPlane({ x, y }, isometric) {
  return isometric ? { x: (x - y) / 2, y: (x + y) / 2 } : { x, y };
}

/**
 * @param {Point} point
 * @param {boolean} isometric
 * @returns {Point}
 */
export function toCells({ x, y }, isometric) {
  return isometric ? { x: y + x, y: y - x } : { x, y };
}

/**
 * The whole cells that cover a rectangle of the plane.
 * @param {Rect} area
 * @param {boolean} isometric
 * @returns {Rect}
 */
export function cellsUnder({ x, y, width, height }, isometric) {
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => toCells({ x, y }, isometric)));
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return { x: left, y: top, width: Math.ceil(Math.max(...xs)) - left, height: Math.ceil(Math.max(...ys)) - top };
}

/**
 * The rectangle of the plane that the picture of some cells covers.
 * @param {Rect} cells
 * @param {boolean} isometric
 * @returns {Rect}
 */
export function pictureArea({ x, y, width, height }, isometric) {
  if (!isometric) return { x, y, width, height };
  const side = (width + height) / 2;
  return { x: (x - y - height) / 2, y: (x + y) / 2, width: side, height: side };
}

/**
 * @param {Rect} rect
 * @param {number} by
 * @returns {Rect}
 */
export function padded({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/**
 * @param {Rect} rect
 * @param {number} factor
 * @returns {Rect}
 */
export function scaled({ x, y, width, height }, factor) {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}
