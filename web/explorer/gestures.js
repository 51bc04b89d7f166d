// Dragging, pinching, the wheel and the keys.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./projection.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5 };

/** @param {MouseEvent} event */
const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/**
 * @param {Camera} camera
 * @param {() => void} moved
 * @param {(pixel: Point) => void} pointed The keyboard points at the middle.
 */
export function followGestures(camera, moved, pointed) {
  const { canvas } = camera;
  /** @type {Map<number, Point>} */
  const held = new Map();

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixelOf(event));
    pointed(pixelOf(event));
  };
  canvas.onlostpointercapture = (event) => held.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    const [from, to] = [held.get(event.pointerId), pixelOf(event)];
    if (!from) return pointed(to);
    const other = [...held.values()].find((finger) => finger !== from);
    held.set(event.pointerId, to);
    if (other) {
      const span = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
      camera.move(other, other, span(to) / span(from));
    } else {
      camera.move(from, to);
    }
    moved();
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.move(pixelOf(event), pixelOf(event), 2 ** (-event.deltaY / 400));
    moved();
  };
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(event.key in ARROWS || event.key in ZOOM_KEYS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    const step = event.shiftKey ? camera.zoom : 64;
    const { middle } = camera;
    camera.move(middle, { x: middle.x + across * step, y: middle.y + down * step }, ZOOM_KEYS[event.key]);
    moved();
    pointed(middle);
  };
}
