// What the shown layer holds: a histogram of a field, or the shares of its classes, tiles or objects.

import { button, make, paint, part } from "../page.js";
import { change } from "../session.js";

/** @import { Histogram, Layer, Legend } from "../engine/jobs.js" */

/** @param {number} share */
const percent = (share) => (share > 0 && share < 0.001 ? "< 0.1%" : `${(100 * share).toFixed(1)}%`);

/**
 * @param {Histogram} histogram
 * @param {number} samples
 */
function histogramOf({ counts, least, most }, samples) {
  let below = 0;
  const bars = counts.map((count, index) => {
    below += count;
    const bar = make("i", { title: `${percent(below / samples)} lie below ${(index + 1) / counts.length}` });
    bar.style.setProperty("--share", `${count / Math.max(...counts)}`);
    return bar;
  });
  const axis = ["0", "0.5", "1"].map((label) => make("span", {}, label));
  return [
    make("div", { className: "bars" }, ...bars),
    make("div", { className: "axis" }, ...axis),
    make("p", {}, `From ${least.toFixed(3)} to ${most.toFixed(3)}`),
  ];
}

/**
 * @param {Legend} legend
 * @param {(count: number) => string} amountOf
 */
function listOf({ rows, more }, amountOf) {
  const items = rows.map(({ name, count, icon }) => {
    const swatch = make("canvas", { width: 1, height: 1 });
    return make(
      "li",
      {},
      icon ? paint(swatch, icon) : swatch,
      make("span", {}, name),
      make("small", {}, amountOf(count)),
    );
  });
  const remark = more > 0 ? [`And ${more} rarer ones`] : rows.length === 0 ? ["Nothing"] : [];
  return [make("ul", {}, ...items), ...remark.map((text) => make("p", {}, text))];
}

/**
 * @param {Layer | undefined} layer Nothing for the finished map.
 * @param {{ histogram?: Histogram, legend?: Legend, samples: number, caption: string, stride: number }} [spread]
 */
export function showLegend(layer, spread) {
  part("legend").hidden = !layer;
  if (!layer) return;
  part("legendName").textContent = layer.name;
  const { histogram, legend, samples = 1, caption, stride = 1 } = spread ?? {};
  if (layer.type === "objects" && stride > 1)
    return part("legendContent").replaceChildren(make("p", {}, "Zoom in to count its objects."));
  const amountOf = (/** @type {number} */ count) => (layer.type === "objects" ? `${count}` : percent(count / samples));
  const content = histogram ? histogramOf(histogram, samples) : legend ? listOf(legend, amountOf) : [];
  part("legendContent").replaceChildren(...content, make("p", {}, caption ? `In ${caption}` : "Counting…"));
}

export function startLegend() {
  button("finished").onclick = () => change({ layer: "" });
}
