// Brings worlds onto the shelf: from parameter files, from art, and from links.

import { strToU8 } from "fflate";
import { withAdvice } from "../editor/problems.js";
import { written } from "../editor/tree.js";
import { ask } from "../engine/workers.js";
import { artFiles, borrowedArt, chosenFiles, droppedFiles, parameterFiles, textOf } from "../folders.js";
import { button, find, input, offer, part, select, toast } from "../page.js";
import { confinedPath, stemOf } from "../paths.js";
import { choose, session, shelf } from "../session.js";
import { messageOf } from "../tasks.js";
import { openTab } from "./tabs.js";

/** @import { Files, Folder, Grid } from "../engine/jobs.js" */

const dialog = find("opening", HTMLDialogElement);
const BORROWED = "Its art was not among the files, so the presets' art of the same names is used.";

/** @type {Folder | undefined} The files of which some art is to be chosen. */
let offered;
let interest = new AbortController();

/**
 * @param {"pick" | "art" | "busy"} step
 * @param {string} message
 */
function showStep(step, message = "") {
  dialog.dataset.step = step;
  part("openingMessage").textContent = message;
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {Files} files
 * @param {string[]} paths
 */
async function openParameterFiles(files, paths) {
  const borrowed = paths.map((path) => borrowedArt(files, path, shelf.presets));
  const folder = await shelf.addFolder(Object.assign({}, ...borrowed, files));
  const entries = [];
  for (const [index, path] of paths.entries()) {
    const notes = Object.keys(borrowed[index]).length > 0 ? [BORROWED] : [];
    entries.push(
      await shelf.add({ name: path, path, folderId: folder.id, original: textOf(files[path]), notes }, true),
    );
  }
  dialog.close();
  choose(entries.find(({ name }) => name === session.address.world) ?? entries[0]);
  openTab("file");
  if (entries.length > 1) toast(`${entries.length} worlds were added to the list.`);
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {string[]} notes
 */
async function openStarter(files, path, notes) {
  const folder = await shelf.addFolder(files);
  const original = textOf(files[path]);
  const entry = await shelf.add({ name: path, path, folderId: folder.id, original, notes }, false);
  dialog.close();
  choose(entry);
  openTab(original.includes('"autotiles"') ? "sheet" : "file");
}

/** @returns {Grid} */
function typedGrid() {
  const [width, height, margin, spacing] = ["tileWidth", "tileHeight", "margin", "spacing"].map((id) =>
    input(id).value === "" ? undefined : input(id).valueAsNumber,
  );
  return { tile: width === undefined ? undefined : [width, height ?? width], margin, spacing };
}

/** Its advice is for the command line. */
const inPageTerms = (/** @type {string} */ message) =>
  message.includes("shows no autotile")
    ? `${message.split(", so nothing says")[0]}. Give the size of its tiles and try again, or point at its autotiles yourself.`
    : message;

async function startFromArt() {
  if (!offered) return;
  const [folder, art] = [offered, select("art").value];
  showStep("busy", `Making a world from ${art}…`);
  try {
    const request = { art, folder: `${stemOf(art)}-world`, grid: typedGrid() };
    const { files, notes } = await ask("start", request, { folder, signal: interest.signal });
    if (!dialog.open || folder !== offered) return;
    const written = Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));
    const own = notes.filter((note) => !note.includes("-found.png"));
    await openStarter({ ...folder.files, ...written }, files[files.length - 1].path, own);
  } catch (error) {
    if (dialog.open && folder === offered) showStep("art", inPageTerms(withAdvice(messageOf(error), art)));
  }
}

/** A file that only cuts the sheet into tiles, so that autotiles can be pointed at. */
async function startByHand() {
  const [art, grid] = [select("art").value, typedGrid()];
  if (!offered || !grid.tile) return showStep("art", "Give the size of the sheet's tiles first.");
  const path = `${stemOf(art)}-world/${stemOf(art)}.json`;
  const entry = written({ file: `../${art}`, ...grid, autotiles: [] });
  const text = `{\n  "format": 2,\n  "catalog": [${entry}],\n  "stages": [{"name": "height", "kind": "noise"}]\n}\n`;
  await openStarter({ ...offered.files, [path]: strToU8(text) }, path, []);
}

/**
 * Lets the user choose among the art in some files.
 * @param {Files} files
 * @param {string} [chosen]
 */
export function offerArt(files, chosen) {
  const art = artFiles(files);
  if (art.length === 0)
    throw new Error('These files hold no parameter file (a .json with "stages"), sheet, tileset or drawn map.');
  offered = { id: `offered ${performance.now()}`, files };
  find("artForm", HTMLFormElement).reset();
  offer(
    select("art"),
    art.map(({ path, label }) => [`${path} (${label})`, path]),
    chosen,
  );
  const showGrid = () =>
    (part("gridFields").hidden = button("byHand").hidden = !art[select("art").selectedIndex].isSheet);
  select("art").onchange = showGrid;
  showGrid();
  showStep("art");
  const isPlain = !chosen && art[0].label !== art[1]?.label;
  return isPlain ? startFromArt() : undefined;
}

/** @param {Promise<Files>} reading */
async function open(reading) {
  showStep("busy", "Reading the files…");
  try {
    const files = await reading;
    const paths = parameterFiles(files);
    await (paths.length > 0 ? openParameterFiles(files, paths) : offerArt(files));
  } catch (error) {
    showStep("pick", messageOf(error));
  }
}

/**
 * Gives the world that has a link's file. It never replaces one that the user has.
 * @param {{ path: string, text: string }} file
 * @param {string} name Of the world in the link.
 */
export async function entryForLink({ path: given, text }, name) {
  const path = confinedPath(given) || "world.json";
  const known = [...shelf.entries.values()].filter((entry) => entry.path === path);
  const same = known.find((entry) => entry.text === text);
  if (same) return same;
  const files = { [path]: strToU8(text) };
  const folderId =
    known.find((entry) => entry.name === name)?.folderId ??
    (await shelf.addFolder({ ...borrowedArt(files, path, shelf.presets), ...files })).id;
  const taken = (/** @type {string} */ name) => shelf.entries.has(name);
  let free = `${stemOf(path)} from a link`;
  for (let number = 2; taken(free); number++) free = `${stemOf(path)} from link ${number}`;
  return shelf.add({ name: free, path, folderId, original: text, notes: [] }, false);
}

export function showOpening() {
  showStep("pick");
}

export function startOpening() {
  button("open").onclick = showOpening;
  button("closeOpening").onclick = () => dialog.close();
  dialog.onclose = () => {
    if (dialog.open) return;
    interest.abort();
    interest = new AbortController();
  };
  for (const [id, picker] of Object.entries({ pickFiles: input("files"), pickFolder: input("folder") })) {
    button(id).onclick = () => picker.click();
    picker.onchange = () => open(chosenFiles(picker.files ?? [])).then(() => (picker.value = ""));
  }
  find("artForm", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    startFromArt();
  };
  button("byHand").onclick = () => find("artForm", HTMLFormElement).reportValidity() && startByHand();

  // Before the editor sees them, which would paste a dropped file into the open one.
  const onFiles = (/** @type {"dragover" | "drop"} */ type, /** @type {(drop: DataTransfer) => unknown} */ act) => {
    const listener = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      act(event.dataTransfer);
    };
    addEventListener(type, listener, { capture: true });
  };
  onFiles("dragover", (drop) => (drop.dropEffect = "copy"));
  onFiles("drop", (drop) => open(droppedFiles(drop)));
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
}
