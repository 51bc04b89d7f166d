// The stages in a row, each with its picture and its cost, and lines to those that it reads.

import { scrollToLine } from "../editor/editor.js";
import { URGENCY, ask } from "../engine/workers.js";
import { pictureArea, scaled, toPlane } from "../map/projection.js";
import { make, paint, part } from "../page.js";
import { camera, change, on, session } from "../session.js";
import { latest, whenQuiet } from "../tasks.js";
import { showLegend } from "./legend.js";

/** @import { Layer, Sample, Site, Survey } from "../engine/jobs.js" */
/** @typedef {{ index: number, layer: Layer, isFirst: boolean, element: HTMLElement, picture: HTMLCanvasElement, cost: HTMLElement }} Card */

/** As in style.css. */
const CARD_PITCH = 96;
const ARC_HEIGHT = 22;

/** @type {Card[]} */
let cards = [];
let outline = "";
/** @type {{ survey: Survey, subject: string, caption: string, stride: number } | undefined} */
let surveyed;

/** @param {number} milliseconds */
const timeText = (milliseconds) =>
  milliseconds < 0.05 ? "<0.1 ms" : `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;

/** @param {Card | undefined} chosen */
function highlight(chosen) {
  const stage = `${chosen?.layer.stage}`;
  for (const arc of part("arcs").querySelectorAll("path")) {
    arc.setAttribute("class", arc.dataset.to === stage ? "input" : arc.dataset.from === stage ? "output" : "");
  }
}

const chosenCard = () => cards.find(({ layer }) => layer.name === session.shown?.layer);

/**
 * @param {Layer} layer
 * @param {number} index
 * @param {Layer[]} layers
 * @returns {Card}
 */
function cardFor(layer, index, layers) {
  const isFirst = layers[index - 1]?.stage !== layer.stage;
  const [picture, cost] = [make("canvas", {}), make("span", { className: "cost" })];
  const inputs = layer.inputs.map((stage) => layers.find((other) => other.stage === stage)?.name);
  const title = `${layer.name}: ${layer.type} from ${layer.kind}${inputs.length > 0 ? `, which reads ${inputs.join(", ")}` : ""}`;
  const words = [
    make("b", {}, layer.name),
    make("span", { className: "kind" }, isFirst ? layer.kind : layer.type),
    cost,
  ];
  const element = make("button", { className: layer.isExported ? "card exported" : "card", title }, picture, ...words);
  const card = { index, layer, isFirst, element, picture, cost };
  element.onclick = () => {
    change({ layer: chosenCard() === card ? "" : layer.name });
    scrollToLine(session.shown?.description.layers[index].line ?? 1);
  };
  element.onpointerenter = element.onfocus = () => highlight(card);
  element.onpointerleave = element.onblur = () => highlight(chosenCard());
  return card;
}

function drawArcs() {
  const svg = (/** @type {string} */ tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const middleOf = (/** @type {number} */ stage) =>
    (cards.findIndex(({ layer }) => layer.stage === stage) + 0.5) * CARD_PITCH;
  const picture = svg("svg");
  picture.setAttribute("width", `${cards.length * CARD_PITCH}`);
  for (const { layer } of cards.filter(({ isFirst }) => isFirst)) {
    for (const input of layer.inputs) {
      const [from, to] = [middleOf(input) + 12, middleOf(layer.stage) - 12];
      const top = ARC_HEIGHT - Math.min(ARC_HEIGHT - 2, 4 + 4 * Math.log2(Math.abs(to - from) / 48));
      const bend = Math.sign(to - from) * 16;
      const arc = picture.appendChild(svg("path"));
      arc.setAttribute(
        "d",
        `M${from} ${ARC_HEIGHT} Q${from} ${top} ${from + bend} ${top} H${to - bend} Q${to} ${top} ${to} ${ARC_HEIGHT}`,
      );
      Object.assign(arc.dataset, { from: input, to: layer.stage });
    }
  }
  part("arcs").replaceChildren(picture);
}

function showCards() {
  const layers = session.shown?.description.layers ?? [];
  // Cards are kept through most edits, and so are their pictures and the keyboard's place.
  const now = JSON.stringify(
    layers.map(({ name, kind, type, inputs, isExported }) => [name, kind, type, inputs, isExported]),
  );
  if (now !== outline) {
    [outline, surveyed] = [now, undefined];
    cards = layers.map(cardFor).filter(({ layer }) => !layer.isContinuation);
    part("cards").replaceChildren(...cards.map(({ element }) => element));
    part("total").textContent = "";
    drawArcs();
  }
  const chosen = chosenCard();
  for (const card of cards) card.element.ariaPressed = `${card === chosen}`;
  highlight(chosen);
  showChosenLegend();
}

function showChosenLegend() {
  const index = session.shown?.description.layers.findIndex(({ name }) => name === session.shown?.layer) ?? -1;
  const spread = surveyed && { ...surveyed, ...surveyed.survey.layers[index], samples: surveyed.survey.samples };
  showLegend(session.shown?.description.layers[index], spread);
}

/**
 * A site has no picture of its own, or one that is too small to see.
 * @param {HTMLCanvasElement} picture
 * @param {Sample} sample
 * @param {Site[]} sites
 */
function dotSites(picture, { nodes, stride }, sites) {
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  const { isometric } = camera.layout;
  const [area, side] = [pictureArea(nodes, isometric), picture.width / 30];
  context.fillStyle = "#ffc857";
  for (const site of sites) {
    const { x, y } = toPlane({ x: (site.x + 0.5) / stride, y: (site.y + 0.5) / stride }, isometric);
    context.fillRect(
      ((x - area.x) / area.width) * picture.width - side / 2,
      ((y - area.y) / area.height) * picture.height - side / 2,
      side,
      side,
    );
  }
}

const survey = latest(
  async (signal) => {
    const { shown } = session;
    if (!shown) return;
    const sample = camera.glance(shown.description.layers.every(({ dense }) => dense === null));
    const request = { key: shown.key, ...sample };
    const subject = JSON.stringify([request, shown.design.text, shown.design.folder.id]);
    if (subject === surveyed?.subject) return;
    part("stages").ariaBusy = "true";
    const { nodes, stride } = sample;
    const options = { design: shown.design, urgency: URGENCY.extra, signal };
    const result = await ask("pipeline", request, options);
    const sites = await ask("sites", { key: shown.key, cells: scaled(nodes, stride), gap: 4 * stride }, options);
    if (shown !== session.shown) return;

    const caption = `${nodes.width * stride} × ${nodes.height * stride} cells${stride > 1 ? `, 1 in ${stride}` : ""}`;
    surveyed = { survey: result, subject, caption, stride };
    const dearest = Math.max(...result.milliseconds, 0.1);
    for (const { index, layer, isFirst, picture, cost } of cards) {
      paint(picture, result.layers[index].picture);
      if (layer.hasSites)
        dotSites(
          picture,
          sample,
          sites.filter(({ name }) => layer.sorts.includes(name)),
        );
      cost.textContent = isFirst ? timeText(result.milliseconds[layer.stage]) : "";
      cost.style.setProperty("--share", `${isFirst ? result.milliseconds[layer.stage] / dearest : 0}`);
    }
    part("total").textContent = `${timeText(result.milliseconds.reduce((a, b) => a + b))} for ${caption}`;
    part("stages").ariaBusy = "false";
    showChosenLegend();
  },
  // A stage that is not exported may be refused, though the map is not.
  (error) => (part("total").textContent = error instanceof Error ? error.message : ""),
);

export function startPipeline() {
  on(["shown"], showCards);
  on(["whole"], whenQuiet(250, survey));
  const row = part("row");
  row.onwheel = (event) => row.scrollBy(event.deltaY, 0);
}
