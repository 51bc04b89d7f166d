// Finds the nearest sites, and goes to a cell.

import { ask } from "../engine/workers.js";
import { FURTHEST } from "../map/camera.js";
import { drawSiteMark } from "../map/marks.js";
import { find, input, make, offer, part, select } from "../page.js";
import { camera, change, on, session, tell } from "../session.js";
import { latest, messageOf } from "../tasks.js";
import { siteNames } from "./map.js";

/** @import { Point, Site } from "../engine/jobs.js" */

const LIMIT = 8;
let searched = "";
let followed = "";

/** Of the world, so that results outlive a change of layer. */
const subject = () => JSON.stringify([session.shown?.key, session.shown?.design.text]);

const typedCell = () => ({ x: input("goX").valueAsNumber, y: input("goY").valueAsNumber });

/** What was typed stays until the view moves. */
function followView() {
  const [x, y] = [camera.centre.x, camera.centre.y].map((at) => `${Math.floor(at)}`);
  if (followed === `${x},${y}`) return;
  followed = `${x},${y}`;
  [input("goX").value, input("goY").value] = [x, y];
}

/** @param {Point} cell */
function visit({ x, y }) {
  // A step of its own, so that Back returns to where the search began.
  change({}, true);
  camera.glideTo({ centre: { x: x + 0.5, y: y + 0.5 }, zoom: Math.max(camera.zoom, 8) });
}

/** @param {string} name */
function markFor(name) {
  const picture = make("canvas", { width: 24, height: 24 });
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  context.scale(2, 2);
  drawSiteMark(context, { x: 6, y: 6 }, siteNames().indexOf(name));
  return picture;
}

/**
 * @param {Site[]} sites
 * @param {string} remark
 * @param {Point} from
 */
function showFound(sites, remark, from = camera.centre) {
  const items = sites.map((site) => {
    const place = make(
      "small",
      {},
      `${site.x},${site.y} · ${Math.round(Math.hypot(site.x - from.x, site.y - from.y))} cells away`,
    );
    return make("li", {}, make("button", { onclick: () => visit(site) }, make("span", {}, site.name), place));
  });
  part("found").replaceChildren(...items);
  part("searchRemark").textContent = remark;
  session.found = sites;
  tell("marks");
}

const search = latest(
  async (signal) => {
    const { shown } = session;
    if (!shown) return;
    const [layer, type] = JSON.parse(select("sought").value);
    const from = typedCell();
    searched = subject();
    showFound([], "Searching…");
    const { sites, gaveUpAt } = await ask(
      "locate",
      { key: shown.key, layer, type, limit: LIMIT, ...from },
      { design: shown.design, signal },
    );
    const lack = `There are no ${sites.length > 0 ? "more " : ""}such sites ${gaveUpAt ? `within ${gaveUpAt} cells` : "in this world"}.`;
    const remark = `Measured from ${from.x},${from.y}. ${sites.length < LIMIT ? lack : ""}`;
    if (searched === subject()) showFound(sites, remark, from);
  },
  (error) => showFound([], messageOf(error)),
);

function showChoices() {
  const layers = session.shown?.description.layers.filter(({ canLocate }) => canLocate) ?? [];
  const choices = layers.flatMap(({ name, sorts }) =>
    ["", ...sorts].map((type) => [type ? `${type} (${name})` : `any of ${name}`, JSON.stringify([name, type])]),
  );
  offer(select("sought"), choices);
  part("search").hidden = layers.length === 0;
  part("noSites").hidden = layers.length > 0;
  part("siteKey").replaceChildren(...siteNames().map((name) => make("li", {}, markFor(name), name)));
  if (searched !== subject()) showFound([], "");
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
function onSubmit(id, act) {
  find(id, HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}

export function startPlaces() {
  on(["shown"], showChoices);
  on(["view"], followView);
  for (const id of ["goX", "goY"]) Object.assign(input(id), { min: -FURTHEST, max: FURTHEST });
  onSubmit("search", () => find("goTo", HTMLFormElement).reportValidity() && search());
  onSubmit("goTo", () => visit(typedCell()));
}
