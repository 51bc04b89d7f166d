// What is drawn over the map: the chunks' grid, the sites, and the chosen cell.

import { toPlane } from "./projection.js";
import { freshContext } from "./viewer.js";

/** @import { Point, Site } from "../engine/jobs.js" */
/** @import { Camera } from "./camera.js" */

/**
 * @typedef {object} Marks
 * @property {boolean} hasGrid
 * @property {Site[]} sites
 * @property {string[]} siteNames All that there are, so that each keeps its look.
 * @property {Site[]} found By a search, nearest first.
 * @property {Point} [cell]
 */

const INK = "#14171c";
const ACCENT = "#ffc857";
const PIN_RADIUS = 9;
const SITE_COLORS = ["#f0544a", "#fffaeb", "#ffc857", "#c77dff", "#4de1eb", "#ff9440", "#ff9cc6"];

/**
 * Sites differ in shape as well as in colour.
 * @param {CanvasRenderingContext2D} context
 * @param {Point} centre
 * @param {number} index Of its name.
 */
export function drawSiteMark(context, { x, y }, index) {
  context.beginPath();
  if (index % 3 === 0) context.arc(x, y, 3.5, 0, 2 * Math.PI);
  else if (index % 3 === 1) context.rect(x - 3, y - 3, 6, 6);
  else
    for (const [across, down] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ])
      context.lineTo(x + 4.5 * across, y + 4.5 * down);
  context.closePath();
  Object.assign(context, { fillStyle: SITE_COLORS[index % SITE_COLORS.length], strokeStyle: INK, lineWidth: 1.25 });
  context.fill();
  context.stroke();
}

/**
 * Numbered pins. One that would touch an earlier one is left out, and that one gets a "+".
 * @param {Point[]} points
 */
function pinsAt(points) {
  /** @type {(Point & { label: string })[]} */
  const pins = [];
  points.forEach(({ x, y }, index) => {
    const touched = pins.find((pin) => Math.hypot(pin.x - x, pin.y - y) < 2 * PIN_RADIUS + 2);
    if (touched) touched.label = touched.label.replace(/\+?$/, "+");
    else pins.push({ x, y, label: `${index + 1}` });
  });
  return pins;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {Marks} marks
 */
export function drawMarks(canvas, camera, { hasGrid, sites, siteNames, found, cell }) {
  canvas.hidden = !hasGrid && !cell && sites.length + found.length === 0;
  if (canvas.hidden) return;
  const context = freshContext(canvas, camera);
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, {
    font: "600 11px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    lineJoin: "round",
  });
  const { chunk, isometric } = camera.layout;
  const pixel = (/** @type {number} */ x, /** @type {number} */ y) => camera.toScreen(toPlane({ x, y }, isometric));
  const trace = (/** @type {Point[]} */ ...points) =>
    points.forEach(({ x, y }, i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
  const stroke = (/** @type {string} */ strokeStyle, /** @type {number} */ lineWidth) =>
    Object.assign(context, { strokeStyle, lineWidth }).stroke();

  if (hasGrid && chunk * camera.zoom >= 8) {
    const { x, y, width, height } = camera.cells;
    context.beginPath();
    for (let at = Math.ceil(x / chunk) * chunk; at <= x + width; at += chunk)
      trace(pixel(at, y), pixel(at, y + height));
    for (let at = Math.ceil(y / chunk) * chunk; at <= y + height; at += chunk)
      trace(pixel(x, at), pixel(x + width, at));
    stroke("#ff3df0c0", 1.5);
  }
  for (const { x, y, name } of sites) {
    const centre = pixel(x + 0.5, y + 0.5);
    drawSiteMark(context, centre, Math.max(0, siteNames.indexOf(name)));
    if (camera.zoom < 1.5 || sites.length > 200) continue;
    Object.assign(context, { fillStyle: "#fff", lineWidth: 3 }).strokeText(name, centre.x, centre.y + 13);
    context.fillText(name, centre.x, centre.y + 13);
  }
  for (const { x, y, label } of pinsAt(found.map((site) => pixel(site.x + 0.5, site.y + 0.5)))) {
    context.beginPath();
    context.arc(x, y - 16, PIN_RADIUS, 0.8 * Math.PI, 0.2 * Math.PI);
    context.lineTo(x, y - 2);
    context.closePath();
    Object.assign(context, { fillStyle: ACCENT }).fill();
    stroke(INK, 1.5);
    Object.assign(context, { fillStyle: INK }).fillText(label, x, y - 15.5);
  }
  if (cell) {
    // From afar, the frame is larger than its cell.
    const reach = Math.max(0.5, 4 / camera.zoom);
    context.beginPath();
    trace(
      ...[
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([x, y]) => pixel(cell.x + 0.5 + x * reach, cell.y + 0.5 + y * reach)),
    );
    context.closePath();
    stroke(INK, 4);
    stroke(ACCENT, 2);
  }
}
