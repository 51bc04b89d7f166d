// The page's elements, and how to make more. Text only ever goes into them as text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page lacks #${id}`);
}

export const part = (/** @type {string} */ id) => find(id, HTMLElement);
export const button = (/** @type {string} */ id) => find(id, HTMLButtonElement);
export const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => find(id, HTMLSelectElement);
export const canvas = (/** @type {string} */ id) => find(id, HTMLCanvasElement);

/** Its keys are its own, even when the button that had the focus has been hidden. */
export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {HTMLCanvasElement} target
 * @param {ImageData} picture
 */
export function paint(target, picture) {
  Object.assign(target, { width: picture.width, height: picture.height });
  target.getContext("2d")?.putImageData(picture, 0, 0);
  return target;
}

/**
 * @param {HTMLSelectElement} list
 * @param {string[][]} choices Each one's text and value.
 * @param {string} chosen The first is chosen if none has this value.
 */
export function offer(list, choices, chosen = list.value) {
  list.replaceChildren(...choices.map(([text, value = text]) => new Option(text, value, false, value === chosen)));
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const link = make("a", {
    download: name,
    href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

let toastTimer = 0;

/**
 * Says something for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  part("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (part("toast").textContent = ""), 2500 + 40 * text.length);
}
