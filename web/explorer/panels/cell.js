// All that the chosen cell holds, stage by stage, and the rules that put it there.

import { written } from "../editor/tree.js";
import { ask } from "../engine/workers.js";
import { button, make, part } from "../page.js";
import { on, session, tell } from "../session.js";
import { latest, messageOf, whenQuiet } from "../tasks.js";
import { lineLink } from "./status.js";
import { openTab } from "./tabs.js";

/** @import { Contents, Layer, Point } from "../engine/jobs.js" */

/** @type {Point | undefined} */
let explained;

/**
 * @param {Contents} contents
 * @param {Layer} layer
 */
function rowFor({ things, rule }, layer) {
  const value = make("td", {}, things.join("\n"));
  if (rule) {
    const { condition } = rule;
    const reason =
      condition === null ? "anywhere else" : typeof condition === "string" ? condition : written(condition);
    value.append(make("small", {}, lineLink(rule.line, rule.steps), ` ${reason}`));
  }
  return make("tr", {}, make("th", {}, lineLink(layer.line, layer.name)), value);
}

/** @param {AbortSignal} signal */
async function showContents(signal) {
  const { shown, cell } = session;
  if (!shown || !cell) return;
  const contents = await ask("explain", { key: shown.key, ...cell }, { design: shown.design, signal });
  if (cell !== session.cell) return;
  const { layers } = shown.description;
  // The last stages come first, since they made what is seen.
  const rows = contents
    .flatMap((found, index) => (found.things.length > 0 ? [rowFor(found, layers[index])] : []))
    .reverse();
  part("cellRows").replaceChildren(...rows);
  part("cellHint").textContent = rows.length > 0 ? "" : "Every layer is empty here.";
}

const explain = latest(showContents, (error) => (part("cellHint").textContent = messageOf(error)));

function showCell() {
  const { cell } = session;
  if (cell === explained) return;
  explained = cell;
  part("cell").classList.toggle("unused", !cell);
  part("cellName").textContent = cell ? `Cell ${cell.x},${cell.y}` : "No cell";
  part("cellHint").textContent = cell ? "Looking…" : "Tap the map to see what made a cell.";
  part("cellRows").replaceChildren();
  if (cell) openTab("cell");
  explain();
}

export function forgetCell() {
  session.cell = undefined;
  tell("marks");
}

export function startCell() {
  on(["marks", "entry"], showCell);
  on(["shown"], whenQuiet(300, explain));
  button("forgetCell").onclick = forgetCell;
}
