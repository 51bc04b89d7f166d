// The panel's tabs. On a wide screen the "docked" sections have places of their own instead.

import { part } from "../page.js";

const tabs = [...part("tabs").querySelectorAll("button")];
const narrow = matchMedia("(max-width: 860px)");
const watchers = new EventTarget();

const nameOf = (/** @type {Element} */ tab) => tab.getAttribute("aria-controls") ?? "";
const isDocked = (/** @type {string} */ name) => !narrow.matches && part(name).classList.contains("docked");

/** @param {string} name */
export const isInView = (name) => isDocked(name) || part(name).classList.contains("open");

/**
 * @param {string} name
 * @param {() => unknown} listener
 */
export function onOpening(name, listener) {
  watchers.addEventListener(name, () => listener());
}

/** @param {string} name Of its section. */
export function openTab(name) {
  if (isInView(name)) return;
  for (const tab of tabs) {
    const isChosen = nameOf(tab) === name;
    Object.assign(tab, { ariaSelected: `${isChosen}`, tabIndex: isChosen ? 0 : -1 });
    part(nameOf(tab)).classList.toggle("open", isChosen);
  }
  watchers.dispatchEvent(new Event(name));
}

export function startTabs() {
  for (const tab of tabs) tab.onclick = () => openTab(nameOf(tab));
  // After a click the arrow keys go on moving the map, and after Tab they move through the tabs.
  part("tabs").onmousedown = (event) => event.preventDefault();
  part("tabs").onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const offered = tabs.filter((tab) => !isDocked(nameOf(tab)));
    const next = offered.at((offered.findIndex((tab) => tab === event.target) + step) % offered.length);
    next?.click();
    next?.focus();
  };
  narrow.onchange = () => openTab("file");
  openTab("file");
}
