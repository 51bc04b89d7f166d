// Dragging, pinching, the wheel and the keys.

import { isDialogOpen } from "../page.js";

/** @import { Point } from "../engine/jobs.js" */
/** @import { Camera } from "./camera.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5 };
/** A press that moves fewer pixels is a click. */
const STEADY = 5;

/**
 * Whether a key is for the page as a whole, and not for something that is being typed in.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  const typed = "input:not([type=checkbox]), select, .cm-editor";
  return !isTaken && !isDialogOpen() && !(event.target instanceof Element && event.target.closest(typed));
}

/**
 * The keyboard points at the middle.
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {{ pointed: (pixel: Point) => void, chosen: (pixel: Point) => void }} listeners
 */
export function followGestures(surface, camera, { pointed, chosen }) {
  const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });
  /** @type {Map<number, Point>} */
  const held = new Map();
  let travelled = 0;

  surface.onpointerdown = (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixelOf(event));
    travelled = held.size > 1 ? Infinity : 0;
    pointed(pixelOf(event));
  };
  surface.onpointerup = (event) => {
    if (held.has(event.pointerId) && travelled < STEADY) chosen(pixelOf(event));
  };
  surface.onlostpointercapture = (event) => held.delete(event.pointerId);
  surface.onpointermove = (event) => {
    const [from, to] = [held.get(event.pointerId), pixelOf(event)];
    if (!from) return pointed(to);
    const other = [...held.values()].find((finger) => finger !== from);
    const gap = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
    held.set(event.pointerId, to);
    travelled += gap(from, to);
    camera.jumpTo(
      other
        ? camera.placeAfter(other, other, (gap(to, other) || 1) / (gap(from, other) || 1))
        : camera.placeAfter(from, to),
    );
  };
  surface.onwheel = (event) => {
    event.preventDefault();
    // Browsers report a pinch on a touchpad as small turns of the wheel, with Control held.
    const growth = 2 ** (-event.deltaY / (event.ctrlKey ? 100 : 300));
    camera.glideTo(camera.placeAfter(pixelOf(event), pixelOf(event), growth));
  };
  addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    const { middle } = camera;
    if (event.key === "Enter" && (event.target === surface || event.target === document.body)) chosen(middle);
    if (!(event.key in ARROWS || event.key in ZOOM_KEYS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    const step = event.shiftKey ? camera.zoom : 64;
    camera.glideTo(
      camera.placeAfter(middle, { x: middle.x + across * step, y: middle.y + down * step }, ZOOM_KEYS[event.key]),
    );
    pointed(middle);
  });
}
