// The same view in a dozen other seeds, to choose from.

import { freshSeed } from "../address.js";
import { URGENCY, ask } from "../engine/workers.js";
import { button, make, paint, part } from "../page.js";
import { camera, change, on, session } from "../session.js";
import { latest, whenQuiet } from "../tasks.js";
import { isInView, onOpening } from "./tabs.js";

const COUNT = 12;

/** @type {{ seed: number, element: HTMLElement, picture: HTMLCanvasElement }[]} */
let choices = [];
let drawn = "";

const draw = latest(async (signal) => {
  const { shown } = session;
  if (!shown || !isInView("seeds")) return;
  const { design, layer, key } = shown;
  const sample = camera.glance(camera.layout.dense === null);
  const subject = JSON.stringify([sample, design.text, design.folder.id, layer, key.tick, key.floor, choices[0].seed]);
  if (subject === drawn) return;
  drawn = "";
  for (const { element } of choices) element.ariaBusy = "true";
  const options = { design, signal, urgency: URGENCY.extra };
  await Promise.all(
    choices.map(async ({ seed, element, picture }) => {
      paint(picture, await ask("view", { key: { ...key, seed }, layer, ...sample }, options));
      element.ariaBusy = "false";
    }),
  );
  drawn = subject;
});

function markChosen() {
  for (const { seed, element } of choices) element.ariaPressed = `${seed === session.shown?.key.seed}`;
}

/** @param {number} first */
function offerFrom(first) {
  choices = Array.from({ length: COUNT }, (_, index) => {
    const [seed, picture] = [(first + index) >>> 0, make("canvas", {})];
    const onclick = () => change({ seedKind: "seed", seed: `${seed}` }, true);
    return {
      seed,
      picture,
      element: make("button", { className: "choice", onclick }, picture, make("span", {}, `${seed}`)),
    };
  });
  part("choices").replaceChildren(...choices.map(({ element }) => element));
  markChosen();
  draw();
}

export function startSeeds() {
  onOpening("seeds", () => {
    const seed = session.shown?.key.seed ?? 1;
    return choices.some((choice) => choice.seed === seed) ? draw() : offerFrom(seed);
  });
  on(["shown"], markChosen);
  on(["whole"], whenQuiet(400, draw));
  button("earlierSeeds").onclick = () => offerFrom(choices[0].seed - COUNT);
  button("laterSeeds").onclick = () => offerFrom(choices[0].seed + COUNT);
  button("otherSeeds").onclick = () => offerFrom(Number(freshSeed()));
}
