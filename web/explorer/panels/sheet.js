// A sheet with its autotiles. Pointing at a tile edits the parameter file, which stays the one truth.

import { applyChanges, replaceText } from "../editor/editor.js";
import { schemasAt } from "../editor/schema.js";
import { ask } from "../engine/workers.js";
import { withAdvice } from "../missing.js";
import { button, canvas, input, make, offer, part, select, toast } from "../page.js";
import { folderOf, normalPath } from "../paths.js";
import { on, session, shelf } from "../session.js";
import { adding, changing, furtherKeys, removing, rolesOf, sheetEntries } from "../sheet/autotiles.js";
import { colorOf, drawMask, drawSheet } from "../sheet/picture.js";
import { complain, latest, messageOf } from "../tasks.js";
import { offerArt } from "./opening.js";
import { isInView, onOpening } from "./tabs.js";

/** @import { Autotile, Placed, Sheet } from "../engine/jobs.js" */

/** @type {(Sheet & { bitmap: ImageBitmap, subject: string }) | undefined} */
let sheet;
/** @type {(Placed | undefined)[]} Nothing for an autotile that is written wrongly. */
let placed = [];
/** The autotile, the role in it that the next tile gets, and the tile under the pointer. */
const choice = { autotile: 0, role: -1, cursor: /** @type {number | undefined} */ (undefined) };

/** From the text as it is now, since positions in it may have moved. */
function chosenEntry() {
  const entries = sheetEntries(session.entry?.text ?? "");
  return entries.find(({ index }) => `${index}` === select("sheetEntry").value) ?? entries.at(0);
}

function chosenRoles() {
  const autotile = chosenEntry()?.autotiles[choice.autotile];
  return autotile && placed[choice.autotile] ? rolesOf(autotile) : [];
}

/** @param {Partial<Autotile>} changes */
function changeChosen(changes) {
  const entry = chosenEntry();
  if (entry?.autotiles[choice.autotile]) applyChanges(changing(entry, choice.autotile, changes));
}

/** @param {Partial<typeof choice>} changes */
function setChoice(changes) {
  Object.assign(choice, changes);
  showControls();
  showPicture();
}

function showPicture() {
  if (!sheet) return;
  const fitting = Math.floor(part("sheetView").clientWidth / sheet.bitmap.width);
  const zoom = Math.max(Math.ceil(20 / sheet.tile[0]), Math.min(fitting, Math.ceil(56 / sheet.tile[0])));
  drawSheet(canvas("tiles"), sheet, { zoom, placed, chosen: choice.autotile, cursor: choice.cursor });
  const role = chosenRoles()[choice.role];
  const task = !role
    ? "Choose a part above, then point at its tile."
    : role.label === "variants"
      ? "Point at variants to add or drop them."
      : `Point at the ${role.label}.`;
  part("sheetHint").textContent = choice.cursor === undefined ? task : `${task} This is tile ${choice.cursor}.`;
}

/**
 * Keeps the keyboard's place.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} buttons
 */
function replaceButtons(row, buttons) {
  const focused = [...row.children].indexOf(document.activeElement ?? row);
  row.replaceChildren(...buttons);
  buttons[focused]?.focus();
}

function showControls() {
  const autotiles = chosenEntry()?.autotiles ?? [];
  const chips = autotiles.map(({ inside, outside }, index) => {
    const onclick = () => setChoice({ autotile: index, role: -1 });
    const chip = make(
      "button",
      { ariaPressed: `${index === choice.autotile}`, onclick },
      outside ? `${inside} on ${outside}` : `${inside}`,
    );
    chip.style.setProperty("--own", colorOf(index));
    return chip;
  });
  replaceButtons(part("autotiles"), chips);

  const autotile = autotiles.at(choice.autotile);
  part("autotile").hidden = !autotile;
  const layouts = schemasAt(undefined, ["catalog", 0, "autotiles", 0, "layout"]).flatMap((schema) => schema.enum ?? []);
  offer(
    select("layout"),
    layouts.map((name) => [name]),
    autotile?.layout,
  );
  for (const key of /** @type {const} */ (["inside", "outside"])) input(key).value = autotile?.[key] ?? "";
  const roles = chosenRoles().map(({ label, short = label, mask, tile }, index) => {
    const icon = make("canvas", { width: 15, height: 15, hidden: mask === undefined });
    drawMask(
      /** @type {CanvasRenderingContext2D} */ (icon.getContext("2d")),
      mask ?? 0,
      [0, 0, 15],
      colorOf(choice.autotile),
    );
    const onclick = () => setChoice({ role: index === choice.role ? -1 : index });
    return make(
      "button",
      { ariaPressed: `${index === choice.role}`, ariaLabel: label, title: label, onclick },
      icon,
      `${short} ${tile ?? ""}`,
    );
  });
  replaceButtons(part("roles"), roles);
}

/** @param {string} message Empty if there is a sheet to show. */
function showLack(message) {
  part("noSheet").textContent = message;
  part("sheet").classList.toggle("unused", message !== "");
}

const refresh = latest(
  async () => {
    const { entry: world } = session;
    if (!world || !isInView("sheet")) return;
    const entries = sheetEntries(world.text);
    offer(
      select("sheetEntry"),
      entries.map(({ file, index }) => [file, `${index}`]),
    );
    select("sheetEntry").hidden = entries.length < 2;
    const entry = chosenEntry();
    if (!entry)
      return showLack(
        'Drop a sheet of tiles on the page. Its autotiles are found and shown here, where you can correct them. This world\'s catalog has no "autotiles".',
      );

    const folder = await shelf.folderOf(world);
    const request = { path: world.path, file: entry.file, keys: furtherKeys(entry, false) };
    const subject = JSON.stringify([folder.id, request]);
    if (sheet?.subject !== subject) {
      const drawn = await ask("sheet", request, { folder });
      sheet = { ...drawn, subject, bitmap: await createImageBitmap(drawn.picture) };
      Object.assign(choice, {
        autotile: Math.max(
          0,
          entry.autotiles.findIndex(({ layout }) => layout !== "plain"),
        ),
        role: -1,
        cursor: undefined,
      });
    }
    const { columns } = sheet;
    placed = await Promise.all(
      entry.autotiles.map((autotile) => ask("autotile", { autotile, columns }).catch(() => undefined)),
    );
    showLack("");
    setChoice({ autotile: Math.max(0, Math.min(choice.autotile, entry.autotiles.length - 1)) });
  },
  (error) => showLack(withAdvice(messageOf(error), session.entry ?? { path: "" })),
);

/** @param {number | undefined} tile */
function pointAt(tile) {
  if (tile === undefined) return;
  const role = chosenRoles()[choice.role];
  if (!role) {
    const owner = placed.findIndex((place) => place?.tiles.includes(tile));
    return owner < 0 ? undefined : setChoice({ autotile: owner });
  }
  changeChosen(role.put(tile));
  if (role.label !== "variants") choice.role = role.next ?? -1;
}

/** @param {MouseEvent} event */
function tileAt({ offsetX, offsetY }) {
  if (!sheet) return undefined;
  const zoom = canvas("tiles").clientWidth / sheet.bitmap.width;
  const index =
    Math.floor(offsetY / zoom / sheet.tile[1]) * sheet.columns +
    Math.min(Math.floor(offsetX / zoom / sheet.tile[0]), sheet.columns - 1);
  return index >= 0 && index < sheet.count ? index : undefined;
}

/** @param {number | undefined} cursor */
function moveCursor(cursor) {
  if (cursor === choice.cursor) return;
  choice.cursor = cursor;
  showPicture();
}

/** @param {KeyboardEvent} event */
function followKeys(event) {
  if (!sheet) return;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -sheet.columns, ArrowDown: sheet.columns, Enter: 0, " ": 0 }[
    event.key
  ];
  if (step === undefined) return;
  event.preventDefault();
  const next = (choice.cursor ?? 0) + step;
  if (step === 0) pointAt(choice.cursor);
  else if (next >= 0 && next < sheet.count) moveCursor(next);
}

function addAutotile() {
  const entry = chosenEntry();
  if (!entry) return;
  const { autotiles } = entry;
  const outside = autotiles.at(0)?.outside ?? autotiles.at(0)?.inside ?? "ground";
  applyChanges(adding(entry, { layout: "box", at: 0, inside: `terrain${autotiles.length + 1}`, outside }));
  Object.assign(choice, { autotile: autotiles.length, role: 0 });
}

function changeLayout() {
  const layout = select("layout").value;
  const ofBox = layout === "box" ? {} : { size: undefined, middle: undefined, rim: undefined, inner: undefined };
  changeChosen({ layout, ...ofBox, ...(layout === "plain" && { outside: undefined }) });
  choice.role = -1;
}

async function planAgain() {
  const [world, entry] = [session.entry, chosenEntry()];
  if (!world || !entry) return;
  const request = { path: world.path, file: entry.file, keys: furtherKeys(entry, true) };
  const { text, notes } = await ask("plan", request, { folder: await shelf.folderOf(world) });
  if (world !== session.entry) return;
  replaceText(text);
  toast(`The file was written anew: ${notes.join("; ")}. Undo brings back the old one.`);
}

async function cutAgain() {
  const [world, entry] = [session.entry, chosenEntry()];
  if (world && entry) offerArt((await shelf.folderOf(world)).files, normalPath(folderOf(world.path) + entry.file));
}

export function startSheet() {
  on(["entry", "text", "files"], refresh);
  onOpening("sheet", refresh);
  select("sheetEntry").onchange = refresh;
  select("layout").onchange = changeLayout;
  input("inside").onchange = () => changeChosen({ inside: input("inside").value });
  input("outside").onchange = () => changeChosen({ outside: input("outside").value || undefined });
  button("addAutotile").onclick = addAutotile;
  button("removeAutotile").onclick = () => {
    const entry = chosenEntry();
    if (entry && session.entry) applyChanges(removing(session.entry.text, entry, choice.autotile));
  };
  button("planAgain").onclick = () => planAgain().catch(complain);
  button("cutAgain").onclick = () => cutAgain().catch(complain);
  Object.assign(canvas("tiles"), {
    onclick: (/** @type {MouseEvent} */ event) => pointAt(tileAt(event)),
    onpointermove: (/** @type {MouseEvent} */ event) => moveCursor(tileAt(event)),
    onpointerleave: () => moveCursor(undefined),
    onfocus: () => moveCursor(choice.cursor ?? 0),
    onkeydown: followKeys,
  });
}
