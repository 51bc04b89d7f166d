// Starts the page's parts, which meet only in session.js.

import { carriedFile, readAddress } from "./address.js";
import { focusEditor, startEditor, stepHistory } from "./editor/editor.js";
import { useSchema } from "./editor/schema.js";
import { ask } from "./engine/workers.js";
import { isShortcut } from "./map/gestures.js";
import { isDialogOpen, toast } from "./page.js";
import { forgetCell, startCell } from "./panels/cell.js";
import { reroll, startControls } from "./panels/controls.js";
import { startLegend } from "./panels/legend.js";
import { startMap, toggleGrid } from "./panels/map.js";
import { entryForLink, showOpening, startOpening } from "./panels/opening.js";
import { startPipeline } from "./panels/pipeline.js";
import { startPlaces } from "./panels/places.js";
import { startSeeds } from "./panels/seeds.js";
import { startShare } from "./panels/share.js";
import { startSheet } from "./panels/sheet.js";
import { startStatus } from "./panels/status.js";
import { startTabs } from "./panels/tabs.js";
import { change, goTo, session, setProblem, shelf } from "./session.js";
import { messageOf } from "./tasks.js";

/** Closes the cell or the stage: the stage first if the keyboard is on one. */
function stepBack() {
  const isOnStage = document.activeElement?.matches(".card");
  if (session.shown?.layer && (isOnStage || !session.cell)) change({ layer: "" });
  else forgetCell();
}

const SHORTCUTS = new Map(
  Object.entries({ e: focusEditor, g: toggleGrid, n: reroll, o: showOpening, escape: stepBack }),
);

/** @param {KeyboardEvent} event */
function followShortcuts(event) {
  const key = event.key.toLowerCase();
  // The sheet and the buttons edit the file too, so undoing works from outside the editor.
  const isUndo =
    key === "z" &&
    (event.ctrlKey || event.metaKey) &&
    !event.defaultPrevented &&
    !isDialogOpen() &&
    !(event.target instanceof HTMLInputElement);
  const act = isUndo ? () => stepHistory(event.shiftKey) : isShortcut(event) && SHORTCUTS.get(key);
  if (!act) return;
  event.preventDefault();
  act();
}

async function followAddress() {
  const address = readAddress();
  try {
    const file = carriedFile();
    if (file) address.world = (await entryForLink(file, address.world)).name;
  } catch (error) {
    toast(messageOf(error));
  }
  goTo(address);
}

async function start() {
  const { files, schema } = await ask("builtIns", {});
  useSchema(JSON.parse(schema));
  await shelf.fill(files);
  for (const start of [startControls, startOpening, startEditor]) start();
  addEventListener("keydown", followShortcuts);
  addEventListener("popstate", followAddress);
  await followAddress();
}

for (const start of [
  startTabs,
  startMap,
  startStatus,
  startPipeline,
  startLegend,
  startCell,
  startSeeds,
  startPlaces,
  startSheet,
  startShare,
])
  start();
start().catch((error) => {
  session.isLoading = false;
  setProblem(error);
});
