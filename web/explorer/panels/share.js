// The ways out of the page: the command, a link, and downloads.

import { strToU8, zipSync } from "fflate";
import { fitsInLink } from "../address.js";
import { commandWords } from "../command.js";
import { ask } from "../engine/workers.js";
import { button, download, make, part, toast } from "../page.js";
import { fileNameOf, folderOf, stemOf } from "../paths.js";
import { camera, currentLink, on, session, shelf } from "../session.js";
import { complain } from "../tasks.js";

/** @import { Entry } from "../shelf.js" */
/** @import { Shown } from "../session.js" */

/** Entries are "from MS-DOS" by default, and `unzip` then garbles their names although they are marked as UTF-8. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };

function showCommand() {
  const { shown } = session;
  // Each word is a box, so that no line ends after a "--".
  const words = shown ? commandWords(shown, camera.sample) : [];
  part("command").replaceChildren(...words.flatMap((word) => [" ", make("span", {}, word)]).slice(1));
}

function showButtons() {
  const { entry, shown, problem } = session;
  // Otherwise a download would not be the file that is in the editor.
  for (const id of ["saveAll", "savePicture"]) button(id).disabled = !shown || problem !== "";
  for (const id of ["saveFile", "copyLink"]) button(id).disabled = !entry;
  part("commandHint").textContent =
    shown && shown.source === shown.design.path
      ? "Unpack the zip, and run this there"
      : "The same view from the command line";
}

/** @param {Shown} shown */
const inputsOf = ({ design }) => ask("inputs", {}, { design });

/** @param {Shown} shown */
async function saveAll(shown) {
  const { folder, path, text } = shown.design;
  const files = (await inputsOf(shown)).map((input) => [input, input === path ? strToU8(text) : folder.files[input]]);
  download(`${stemOf(path)}.zip`, zipSync(Object.fromEntries(files), UNIX_FILE));
}

/** @param {Shown} shown */
async function savePicture({ design, key, layer }) {
  // A canvas would round the colours of translucent pixels.
  download("map.png", await ask("png", { key, layer, ...camera.sample }, { design }));
}

/** @param {Entry} entry */
async function whatALinkLacks({ text, path, isPreset, isEdited }) {
  if ((isEdited || !isPreset) && !fitsInLink(text)) return " The file is too long for a link: send the zip too.";
  if (!session.shown) return "";
  const { files } = session.shown.design.folder;
  const isPresets = (/** @type {string} */ input) => {
    const preset = shelf.presets[input.slice(folderOf(path).length)];
    return preset?.length === files[input].length && preset.every((byte, index) => byte === files[input][index]);
  };
  const hasOwnArt = !isPreset && (await inputsOf(session.shown)).some((input) => input !== path && !isPresets(input));
  return hasOwnArt
    ? " It carries the file but not your art: send the zip too."
    : isEdited || !isPreset
      ? " It carries your edits."
      : "";
}

/** @param {Entry} entry */
async function copyLink(entry) {
  // Browsers keep the clipboard from a page that is served without HTTPS.
  const lead = await Promise.resolve(navigator.clipboard)
    .then((clipboard) => clipboard.writeText(currentLink()))
    .then(
      () => "The link is copied.",
      () => "Copy the link from the address bar.",
    );
  toast(lead + (await whatALinkLacks(entry)));
}

export function startShare() {
  on(["shown", "view"], showCommand);
  on(["status"], showButtons);
  button("saveAll").onclick = () => session.shown && saveAll(session.shown).catch(complain);
  button("savePicture").onclick = () => session.shown && savePicture(session.shown).catch(complain);
  button("saveFile").onclick = () => session.entry && download(fileNameOf(session.entry.path), session.entry.text);
  button("copyLink").onclick = () => session.entry && copyLink(session.entry).catch(complain);
}
