// Draws a sheet, with a frame around each autotile.

/** @import { Placed, Sheet } from "../engine/jobs.js" */

const COLORS = ["#ffc857", "#4de1eb", "#ff7ab6", "#a0e86f", "#c77dff", "#ff9440"];
/** Of a mask's bits: the place in a grid of 3 × 3. */
const PLACES = [
  [1, 0],
  [2, 0],
  [2, 1],
  [2, 2],
  [1, 2],
  [0, 2],
  [0, 1],
  [0, 0],
];

export const colorOf = (/** @type {number} */ index) => COLORS[index % COLORS.length];

/**
 * Nine dots that say where a tile has the inside.
 * @param {CanvasRenderingContext2D} context
 * @param {number} mask
 * @param {number[]} box Its left, its top and its side.
 * @param {string} color
 */
export function drawMask(context, mask, [left, top, side], color) {
  context.fillStyle = "#14171c";
  context.fillRect(left, top, side, side);
  context.fillStyle = color;
  const inside = PLACES.filter((_, bit) => (mask >> bit) & 1).concat(mask === 0 ? [] : [[1, 1]]);
  for (const [x, y] of inside) context.fillRect(left + (x * side) / 3, top + (y * side) / 3, side / 3, side / 3);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Sheet & { bitmap: ImageBitmap }} sheet
 * @param {{ zoom: number, placed: (Placed | undefined)[], chosen: number, cursor?: number }} view
 */
export function drawSheet(canvas, { bitmap, columns, count, tile }, { zoom, placed, chosen, cursor }) {
  Object.assign(canvas, { width: bitmap.width * zoom, height: bitmap.height * zoom });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [width, height] = [tile[0] * zoom, tile[1] * zoom];
  const cornerOf = (/** @type {number} */ index) => [(index % columns) * width, Math.floor(index / columns) * height];
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);

  const used = new Set(placed.flatMap((place) => place?.tiles ?? []));
  context.fillStyle = "#14171c70";
  for (let index = 0; index < count; index++) {
    const [x, y] = cornerOf(index);
    if (!used.has(index)) context.fillRect(x, y, width, height);
  }

  const order = [...placed.keys()].sort((a, b) => Number(a === chosen) - Number(b === chosen));
  for (const number of order) {
    const tiles = new Set(placed[number]?.tiles);
    const thickness = number === chosen ? 3 : 1.5;
    context.fillStyle = colorOf(number);
    for (const index of tiles) {
      const [x, y] = cornerOf(index);
      if (!tiles.has(index - columns)) context.fillRect(x, y, width, thickness);
      if (!tiles.has(index + columns)) context.fillRect(x, y + height - thickness, width, thickness);
      if (index % columns === 0 || !tiles.has(index - 1)) context.fillRect(x, y, thickness, height);
      if ((index + 1) % columns === 0 || !tiles.has(index + 1))
        context.fillRect(x + width - thickness, y, thickness, height);
    }
  }
  for (const [index, mask] of placed[chosen]?.masks ?? []) {
    const [[x, y], side] = [cornerOf(index), Math.min(width, height) >= 40 ? 12 : 9];
    drawMask(
      context,
      mask,
      [x + Math.floor((width - side) / 2), y + Math.floor((height - side) / 2), side],
      colorOf(chosen),
    );
  }
  if (cursor === undefined) return;
  const [x, y] = cornerOf(cursor);
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 2 }).strokeRect(x + 1, y + 1, width - 2, height - 2);
}
