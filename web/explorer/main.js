// Joins the controls, the address, the workers and the viewer.

import { SEED_KINDS, freshSeed, numberIn, readAddress, writeAddress } from "./address.js";
import { Camera, FURTHEST, LEAST_ZOOM, MOST_ZOOM } from "./camera.js";
import { commandLine } from "./command.js";
import { chosenFiles, droppedFiles, presetFiles } from "./folders.js";
import { followGestures } from "./gestures.js";
import { download, offer, oneAtATime, page, showError } from "./page.js";
import { entriesIn } from "./shelf.js";
import { Viewer } from "./viewer.js";
import { ask, openEverywhere } from "./workers.js";

/** @import { Description, Key } from "../package/seedmap.js" */
/** @import { Files } from "./folders.js" */
/** @import { Entry } from "./shelf.js" */

const address = readAddress();
const camera = new Camera(page.map);
const viewer = new Viewer(camera, showError);
/** @type {Map<string, Entry>} */
const shelf = new Map();
/** @type {{ source: string, key: Key, set: string[] } | undefined} */
let shown;
/** @type {{ x: number, y: number } | undefined} */
let pointedCell;
let addressTimer = 0;

function chosenEntry() {
  const entry = shelf.get(address.preset);
  if (entry) return entry;
  throw new Error(`there is no preset "${address.preset}"; choose a world, or open its folder again`);
}

/** @param {Description} description */
function placeCamera({ cell, isometric, chunk, origin, size }) {
  const x = numberIn(address, "x", -FURTHEST, FURTHEST) ?? origin[0] + size[0] / 2;
  const y = numberIn(address, "y", -FURTHEST, FURTHEST) ?? origin[1] + size[1] / 2;
  const zoom = numberIn(address, "zoom", LEAST_ZOOM, MOST_ZOOM) ?? Math.max(8, Math.min(cell[0], 32));
  Object.assign(camera, { centre: { x, y }, zoom, layout: { cell, isometric, chunk } });
}

function showPlace() {
  if (shown) page.command.textContent = commandLine(shown.source, shown.key, shown.set, camera);
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => writeAddress(address), 200);
  viewer.redraw();
}

function cameraMoved() {
  const rounded = (/** @type {number} */ number) => `${Number(number.toFixed(3))}`;
  Object.assign(address, { x: rounded(camera.centre.x), y: rounded(camera.centre.y), zoom: rounded(camera.zoom) });
  showPlace();
}

const showContents = oneAtATime(async () => {
  if (!shown || !pointedCell) return;
  const { x, y } = pointedCell;
  const chunk = [x, y].map((at) => Math.floor(at / camera.layout.chunk));
  page.under.textContent = [`cell ${x},${y} in chunk ${chunk}`, ...(await ask("contents", [x, y]))].join("\n");
});

const openWorld = oneAtATime(async () => {
  page.map.dataset.opening = "";
  try {
    const entry = chosenEntry();
    const { source, advice } = entry;
    const set = address.layer ? [`layers=${JSON.stringify([address.layer])}`] : [];
    const { description, key } = await openEverywhere(entry.path, { files: entry.files, set }, {
      ...address,
      tick: numberIn(address, "tick", 0, 2 ** 32 - 1),
      floor: numberIn(address, "floor", 1, 1e6),
    });
    const stages = description.stages.map(({ name, kind }) => [`${name} (${kind})`, name]);
    offer(page.layer, [["the finished map", ""], ...stages], address.layer);
    page.notes.textContent = [...description.warnings, ...advice].join("\n");
    placeCamera(description);
    shown = { source, key, set };
    showError(undefined);
    viewer.showNewWorld();
    showContents();
  } finally {
    showPlace();
    delete page.map.dataset.opening;
    page.loading.hidden = true;
    page.savePicture.disabled = !shown;
  }
});

/** @param {string} name */
function choose(name) {
  if (name !== address.preset) Object.assign(address, { preset: name, layer: "", x: "", y: "", zoom: "" });
  offer(page.preset, [...shelf.keys()].map((name) => [name, name]), name);
  page.parameters.value = shelf.get(name)?.text ?? "";
  openWorld();
}

/** @param {Promise<Files>} folder */
function shelve(folder, isPreset = false) {
  const add = async () => {
    const entries = entriesIn(await folder, isPreset);
    for (const entry of entries) shelf.set(entry.name, entry);
    const isAddressed = isPreset || entries.some(({ name }) => name === address.preset);
    choose(isAddressed ? address.preset : entries[0].name);
  };
  return add().catch(showError);
}

/** @param {Partial<typeof address>} changes */
function change(changes) {
  Object.assign(address, changes);
  for (const key of /** @type {const} */ (["seed", "seedKind"])) page[key].value = address[key];
  openWorld();
}

for (const key of /** @type {const} */ (["seed", "seedKind", "tick", "floor"])) page[key].value = address[key];
for (const key of /** @type {const} */ (["seed", "tick", "floor", "layer"])) {
  page[key].oninput = () => change({ [key]: page[key].value });
}
offer(page.layer, [["the finished map", ""]], address.layer);
page.seedKind.oninput = () => change({ seedKind: SEED_KINDS[page.seedKind.selectedIndex] });
page.reroll.onclick = () => change({ seedKind: "seed", seed: freshSeed() });
page.preset.oninput = () => choose(page.preset.value);
page.parameters.oninput = () => {
  const entry = shelf.get(address.preset);
  if (entry) entry.text = page.parameters.value;
  openWorld();
};
page.grid.checked = viewer.showsGrid = address.grid;
page.grid.oninput = () => {
  address.grid = viewer.showsGrid = page.grid.checked;
  showPlace();
};

page.open.onclick = () => page.folder.click();
page.folder.onchange = () => shelve(chosenFiles(page.folder.files ?? [])).then(() => (page.folder.value = ""));
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  shelve(droppedFiles(event.dataTransfer));
};
page.savePicture.onclick = () => {
  if (shown) ask("png", [camera.cells, camera.scale]).then((png) => download("map.png", png), showError);
};
page.saveParameters.onclick = () => {
  const entry = shelf.get(address.preset);
  if (entry) download(entry.fileName, new Blob([entry.text], { type: "application/json" }));
};

for (const [button, growth] of new Map([[page.closer, 2], [page.further, 0.5]])) {
  button.onclick = () => {
    camera.move(camera.middle, camera.middle, growth);
    cameraMoved();
  };
}
followGestures(camera, cameraMoved, (pixel) => {
  const { x, y } = camera.cellAt(pixel);
  pointedCell = { x: Math.floor(x), y: Math.floor(y) };
  showContents();
});
new ResizeObserver(showPlace).observe(page.map);
shelve(presetFiles(), true);
