// Faults, warnings and notes, and the mark on a map that is out of date.

import { focusEditor } from "../editor/editor.js";
import { problemsIn } from "../editor/problems.js";
import { button, find, make, part } from "../page.js";
import { choose, on, session, shelf } from "../session.js";

/** @import { Problem } from "../editor/problems.js" */

/** @param {number} line */
export const lineLink = (line, text = `line ${line}`) =>
  make("button", { className: "link", onclick: () => focusEditor(line) }, text);

/** @param {Problem} problem */
const itemFor = ({ message, place }) => make("li", {}, ...(place ? [lineLink(place.line), " "] : []), message);

function showStatus() {
  const { entry, shown, problem, isLoading } = session;
  document.body.classList.toggle("loading", isLoading);
  document.body.classList.toggle("old", Boolean(problem && shown));
  part("waiting").hidden = Boolean(shown || problem);
  button("reset").disabled = !entry?.isEdited;
  button("remove").hidden = entry?.isPreset ?? true;
  part("fileName").textContent = entry?.path ?? "";
  if (isLoading && problem) return;

  const file = entry ?? { path: "", text: "" };
  part("error").hidden = !problem;
  part("faults").replaceChildren(...problemsIn(problem, file).map(itemFor));
  if (isLoading) return;

  const warnings = problem ? [] : problemsIn(shown?.warnings.join("\n") ?? "", file);
  const notes = entry?.notes.map((message) => ({ message })) ?? [];
  const counts = Object.entries({ warning: warnings.length, note: notes.length }).filter(([, count]) => count > 0);
  part("noteCount").textContent = counts.map(([noun, count]) => `${count} ${noun}${count > 1 ? "s" : ""}`).join(", ");
  part("noteList").replaceChildren(...[...warnings, ...notes].map(itemFor));
  find("notes", HTMLDetailsElement).hidden = counts.length === 0;
  part("notes").classList.toggle(
    "warns",
    warnings.length > 0 || notes.some(({ message }) => message.startsWith("warning")),
  );
}

async function removeEntry() {
  const { entry } = session;
  if (!entry || !confirm(`Remove "${entry.name}" and its edits from this browser?`)) return;
  await shelf.remove(entry);
  choose(shelf.entries.get("overworld") ?? entry);
}

export function startStatus() {
  on(["status"], showStatus);
  button("remove").onclick = removeEntry;
}
