// The map, and what lies on it.

import { ask } from "../engine/workers.js";
import { followGestures } from "../map/gestures.js";
import { drawMarks } from "../map/marks.js";
import { scaled } from "../map/projection.js";
import { Viewer } from "../map/viewer.js";
import { button, canvas, find, part } from "../page.js";
import { camera, change, on, session, setProblem, tell } from "../session.js";
import { latest } from "../tasks.js";

/** @import { Point, Site } from "../engine/jobs.js" */

/** @type {Site[]} */
let sites = [];
/** @type {Point | undefined} */
let pointedCell;

/** In the order that gives each its mark. */
export function siteNames() {
  const layers = session.shown?.description.layers ?? [];
  return [...new Set(layers.flatMap(({ hasSites, sorts }) => (hasSites ? sorts : [])))];
}

function showMarks() {
  const { address, found, cell } = session;
  drawMarks(canvas("marks"), camera, { hasGrid: address.grid, sites, siteNames: siteNames(), found, cell });
  button("grid").ariaPressed = `${address.grid}`;
}

function showScale() {
  const { zoom, leastZoom, layout, level, sample } = camera;
  const cells = scaled(sample.nodes, sample.stride);
  const size = `${cells.width.toLocaleString("en")} × ${cells.height.toLocaleString("en")} cells`;
  const isHeldBack = zoom === leastZoom && layout.dense !== null;
  const remark = isHeldBack
    ? `; "${layout.dense}" cannot skip cells, so this is the widest view`
    : level.stride > 1
      ? `, 1 in ${level.stride}`
      : "";
  part("scale").textContent = session.shown ? size + remark : "";
}

const viewer = new Viewer(canvas("map"), camera, {
  failed: setProblem,
  painted(progress) {
    Object.assign(find("progress", HTMLProgressElement), {
      value: progress.done,
      hidden: progress.done === 1 && !session.isLoading,
    });
    sites = progress.sites;
    showMarks();
    showScale();
    if (progress.isCovered) tell("covered");
    if (progress.done === 1) tell("whole");
  },
});

const showContents = latest(
  async () => {
    const { shown } = session;
    if (!shown || !pointedCell) return void (part("under").textContent = "");
    const { x, y } = pointedCell;
    const chunk = [x, y].map((at) => Math.floor(at / camera.layout.chunk));
    // From afar, the pointer crosses whole countries, and each would have to be made.
    const layers =
      camera.level.stride > 1
        ? []
        : await ask("cell", { key: shown.key, layer: shown.layer, x, y }, { design: shown.design });
    const lines = layers.toReversed().flatMap(({ layer, things }) => things.map((thing) => `${layer}: ${thing}`));
    part("under").textContent = [`cell ${x},${y} in chunk ${chunk}`, ...lines].join("\n");
  },
  // The map has the same fault, and says so.
  () => (part("under").textContent = ""),
);

/** @param {Point} pixel */
function wholeCellAt(pixel) {
  const { x, y } = camera.cellAt(pixel);
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function toggleGrid() {
  change({ grid: !session.address.grid });
}

export function startMap() {
  on(["shown"], () => viewer.show(session.shown));
  on(["shown"], showContents);
  on(["view", "status"], () => viewer.redraw());
  on(["marks", "address"], showMarks);
  new ResizeObserver(([{ contentRect }]) => {
    camera.size = { width: Math.max(1, contentRect.width), height: Math.max(1, contentRect.height) };
    tell("view");
  }).observe(canvas("map"));

  followGestures(canvas("map"), camera, {
    pointed(pixel) {
      pointedCell = wholeCellAt(pixel);
      showContents();
    },
    chosen(pixel) {
      session.cell = wholeCellAt(pixel);
      tell("marks");
    },
  });
  canvas("map").onpointerleave = () => {
    pointedCell = undefined;
    showContents();
  };
  button("closer").onclick = () => camera.glideTo(camera.placeAfter(camera.middle, camera.middle, 2));
  button("further").onclick = () => camera.glideTo(camera.placeAfter(camera.middle, camera.middle, 0.5));
  button("grid").onclick = toggleGrid;
}
