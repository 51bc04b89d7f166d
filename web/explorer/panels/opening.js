// Brings worlds onto the shelf: from parameter files, from art, and from links.

import { strToU8 } from "fflate";
import { written } from "../editor/tree.js";
import { ask } from "../engine/workers.js";
import { artFiles, borrowedArt, chosenFiles, droppedFiles, isGarbled, parameterFiles, textOf } from "../folders.js";
import { completed, missingIn, withAdvice } from "../missing.js";
import { button, find, input, offer, part, select, toast } from "../page.js";
import { confinedPath, fileNameOf, stemOf } from "../paths.js";
import { choose, session, shelf, tell } from "../session.js";
import { messageOf } from "../tasks.js";
import { openTab } from "./tabs.js";

/** @import { Files, Folder, Grid } from "../engine/jobs.js" */
/** @import { Entry } from "../shelf.js" */

const dialog = find("opening", HTMLDialogElement);
const BORROWED = "Its art was not among the files, so the presets' art of the same names is used.";

/** @type {Folder | undefined} The files of which some art is to be chosen. */
let offered;
/** @type {{ files: Files, art: string, missing: string[] } | undefined} Art that the next drop may complete. */
let incomplete;
/** In the one thing that is being opened. Closing the dialog ends it, and so does opening another. */
let interest = new AbortController();

/**
 * @param {"pick" | "art" | "lack" | "busy"} step
 * @param {string} message
 */
function showStep(step, message = "") {
  dialog.dataset.step = step;
  part("openingMessage").textContent = message;
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {string} message What to say meanwhile.
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 * @param {(message: string) => void} failed Not called for work that nobody waits for any more.
 */
async function attempt(message, work, failed) {
  interest.abort();
  const { signal } = (interest = new AbortController());
  showStep("busy", message);
  await work(signal).catch((error) => signal.aborted || failed(messageOf(error)));
}

/**
 * @param {Entry} entry
 * @param {AbortSignal} signal
 */
function present(entry, signal) {
  signal.throwIfAborted();
  incomplete = undefined;
  dialog.close();
  // Otherwise the drop would seem to have done nothing.
  if (entry.name === session.entry?.name) toast(`"${entry.name}" was opened again.`);
  choose(entry);
}

/**
 * The editor would garble a file that is not in UTF-8, so the engine first reads such a file's bytes.
 * @param {Files} files
 * @param {string} path
 * @returns {Promise<string>} Empty if it can be edited.
 */
async function encodingFault(files, path) {
  if (!isGarbled(textOf(files[path]))) return "";
  const folder = { id: `checked ${path} ${performance.now()}`, files: { [path]: files[path] } };
  return ask("syntax", { path }, { folder }).then(() => "", messageOf);
}

/**
 * @param {Files} files
 * @param {string[]} found
 * @param {AbortSignal} signal
 */
async function openParameterFiles(files, found, signal) {
  const faults = await Promise.all(found.map((path) => encodingFault(files, path)));
  const paths = found.filter((_, index) => !faults[index]);
  if (paths.length === 0) throw new Error(faults.join("\n"));
  signal.throwIfAborted();
  const borrowed = paths.map((path) => borrowedArt(files, path, shelf.presets));
  const folder = await shelf.addFolder(Object.assign({}, ...borrowed, files));
  const entries = [];
  for (const [index, path] of paths.entries()) {
    const notes = Object.keys(borrowed[index]).length > 0 ? [BORROWED] : [];
    entries.push(
      await shelf.add({ name: path, path, folderId: folder.id, original: textOf(files[path]), notes }, true),
    );
  }
  present(entries.find(({ name }) => name === session.address.world) ?? entries[0], signal);
  openTab("file");
  const remarks = [entries.length > 1 && `${entries.length} worlds were added to the list.`, ...faults].filter(Boolean);
  if (remarks.length > 0) toast(remarks.join(" "));
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {string[]} notes
 * @param {AbortSignal} signal
 */
async function openStarter(files, path, notes, signal) {
  signal.throwIfAborted();
  const folder = await shelf.addFolder(files);
  const original = textOf(files[path]);
  present(await shelf.add({ name: path, path, folderId: folder.id, original, notes }, false), signal);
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

function startFromArt() {
  if (!offered) return;
  const [folder, art] = [offered, select("art").value];
  incomplete = undefined;
  attempt(
    `Making a world from ${art}…`,
    async (signal) => {
      const request = { art, folder: `${stemOf(art)}-world`, grid: typedGrid() };
      const { files, notes } = await ask("start", request, { folder, signal });
      const written = Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));
      const own = notes.filter((note) => !note.includes("-found.png"));
      await openStarter({ ...folder.files, ...written }, files[files.length - 1].path, own, signal);
    },
    (message) => {
      incomplete = { files: folder.files, art, missing: missingIn(message) };
      showStep(incomplete.missing.length > 0 ? "lack" : "art", inPageTerms(withAdvice(message, { path: art })));
    },
  );
}

/** A file that only cuts the sheet into tiles, so that autotiles can be pointed at. */
function startByHand() {
  const [art, grid] = [select("art").value, typedGrid()];
  if (!offered || !grid.tile) return showStep("art", "Give the size of the sheet's tiles first.");
  const path = `${stemOf(art)}-world/${stemOf(art)}.json`;
  const entry = written({ file: `../${art}`, ...grid, autotiles: [] });
  const text = `{\n  "format": 2,\n  "catalog": [${entry}],\n  "stages": [{"name": "height", "kind": "noise"}]\n}\n`;
  const files = { ...offered.files, [path]: strToU8(text) };
  attempt(
    `Cutting ${art} into tiles…`,
    (signal) => openStarter(files, path, [], signal),
    (message) => showStep("art", message),
  );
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
    chosen ?? art[0].path,
  );
  const showGrid = () =>
    (part("gridFields").hidden = button("byHand").hidden = !art[select("art").selectedIndex].isSheet);
  select("art").onchange = showGrid;
  showGrid();
  showStep("art");
  const isPlain = !chosen && art[0].label !== art[1]?.label;
  if (isPlain) startFromArt();
}

/**
 * @param {Files} dropped
 * @returns {boolean} Whether they held something that the art before them lacked.
 */
function completeArt(dropped) {
  const earlier = incomplete;
  // A drop that has that art too stands by itself.
  if (!earlier || Object.keys(dropped).some((path) => fileNameOf(path) === fileNameOf(earlier.art))) return false;
  const whole = completed(earlier.files, earlier.missing, dropped);
  if (!whole) return false;
  offerArt(whole.files, whole.prefix + earlier.art);
  startFromArt();
  return true;
}

/**
 * @param {Files} dropped
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether they held something that the chosen world lacks.
 */
async function completeWorld(dropped, signal) {
  const { entry, problem } = session;
  if (!entry) return false;
  const { files } = await shelf.folderOf(entry);
  signal.throwIfAborted();
  const whole = completed({ ...files, [entry.path]: strToU8(entry.text) }, missingIn(problem), dropped);
  if (!whole) return false;
  present(await shelf.refile(entry, whole.files, whole.prefix + entry.path), signal);
  tell("files");
  toast("The files were added to this world.");
  return true;
}

/** @param {Promise<Files>} reading */
function open(reading) {
  attempt(
    "Reading the files…",
    async (signal) => {
      const files = await reading;
      signal.throwIfAborted();
      const paths = parameterFiles(files);
      if (paths.length === 0 && completeArt(files)) return;
      // The sender's zip has a parameter file too, but the link has the edits and the place that were meant.
      if ((paths.length === 0 || session.entry?.isLinked) && (await completeWorld(files, signal))) return;
      await (paths.length > 0 ? openParameterFiles(files, paths, signal) : offerArt(files));
    },
    (message) => showStep("pick", message),
  );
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
  return shelf.add({ name: free, path, folderId, original: text, notes: [], isLinked: true }, false);
}

export function showOpening() {
  interest.abort();
  showStep("pick");
}

export function startOpening() {
  button("open").onclick = showOpening;
  button("closeOpening").onclick = () => dialog.close();
  dialog.onclose = () => dialog.open || interest.abort();
  for (const [id, picker] of Object.entries({ pickFiles: input("files"), pickFolder: input("folder") })) {
    button(id).onclick = () => picker.click();
    picker.onchange = () => {
      open(chosenFiles(picker.files ?? []));
      picker.value = "";
    };
  }
  find("artForm", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    startFromArt();
  };
  button("byHand").onclick = () => find("artForm", HTMLFormElement).reportValidity() && startByHand();

  // Before the editor sees them, which would paste a dropped file into the open one.
  const onFiles = (
    /** @type {"dragenter" | "dragover" | "drop"} */ type,
    /** @type {(drop: DataTransfer) => unknown} */ act,
  ) => {
    const listener = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type !== "drop");
      act(event.dataTransfer);
    };
    addEventListener(type, listener, { capture: true });
  };
  onFiles("dragenter", (drop) => (drop.dropEffect = "copy"));
  onFiles("dragover", (drop) => (drop.dropEffect = "copy"));
  onFiles("drop", (drop) => open(droppedFiles(drop)));
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
  // No pointer events come during a drag, so one means that it has ended, however that was.
  addEventListener("pointermove", () => document.body.classList.toggle("dropping", false));
}
