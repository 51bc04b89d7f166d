// The bar at the top: the world, the seed, the tick and the floor.

import { SEED_KINDS, freshSeed } from "../address.js";
import { button, input, make, select } from "../page.js";
import { change, choose, on, session, shelf } from "../session.js";

export function reroll() {
  change({ seedKind: "seed", seed: freshSeed() }, true);
}

function listWorlds() {
  const group = (/** @type {string} */ label, /** @type {boolean} */ isPreset) => {
    const entries = [...shelf.entries.values()].filter((entry) => entry.isPreset === isPreset);
    const options = entries.map(({ name, isEdited }) => new Option(isEdited ? `${name} (edited)` : name, name));
    return options.length > 0 ? [make("optgroup", { label }, ...options)] : [];
  };
  select("world").replaceChildren(...group("Yours", false), ...group("Presets", true));
  select("world").value = session.address.world;
}

function showAddress() {
  for (const key of /** @type {const} */ (["seed", "tick", "floor"])) {
    if (input(key).value !== session.address[key]) input(key).value = session.address[key];
  }
  select("seedKind").value = session.address.seedKind;
}

export function startControls() {
  on(["entry", "text"], listWorlds);
  on(["address"], showAddress);
  on(
    ["shown"],
    () => (input("seed").title = session.shown ? `Seed ${session.shown.key.seed}, code ${session.shown.code}` : ""),
  );
  showAddress();
  listWorlds();

  select("world").onchange = () => {
    const entry = shelf.entries.get(select("world").value);
    if (entry) choose(entry);
  };
  // A seed that is typed is one step for Back, however many keys it takes.
  let isTyping = false;
  input("seed").oninput = () => {
    change({ seed: input("seed").value }, !isTyping);
    isTyping = true;
  };
  input("seed").onchange = () => (isTyping = false);
  addEventListener("popstate", () => (isTyping = false));
  for (const key of ["tick", "floor"]) input(key).oninput = () => change({ [key]: input(key).value });
  select("seedKind").onchange = () => change({ seedKind: SEED_KINDS[select("seedKind").selectedIndex] }, true);
  button("reroll").onclick = reroll;
}
