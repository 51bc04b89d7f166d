// The page's elements. Text only ever goes into them as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page lacks #${id}`);
}

export const page = {
  map: element("map", HTMLCanvasElement),
  error: element("error", HTMLElement),
  under: element("under", HTMLElement),
  loading: element("loading", HTMLElement),
  closer: element("closer", HTMLButtonElement),
  further: element("further", HTMLButtonElement),
  preset: element("preset", HTMLSelectElement),
  open: element("open", HTMLButtonElement),
  folder: element("folder", HTMLInputElement),
  seed: element("seed", HTMLInputElement),
  seedKind: element("seedKind", HTMLSelectElement),
  reroll: element("reroll", HTMLButtonElement),
  layer: element("layer", HTMLSelectElement),
  grid: element("grid", HTMLInputElement),
  tick: element("tick", HTMLInputElement),
  floor: element("floor", HTMLInputElement),
  parameters: element("parameters", HTMLTextAreaElement),
  notes: element("notes", HTMLElement),
  command: element("command", HTMLElement),
  savePicture: element("savePicture", HTMLButtonElement),
  saveParameters: element("saveParameters", HTMLButtonElement),
};

/** @param {unknown} error Nothing clears it. */
export function showError(error) {
  page.error.textContent = error instanceof Error ? error.message : "";
  page.error.hidden = !error;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each one's text and value.
 * @param {string} chosen
 */
export function offer(select, choices, chosen) {
  select.replaceChildren(...choices.map(([text, value]) => new Option(text, value)));
  select.value = chosen;
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) });
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * Runs `work` now or, if it is running, once more afterward.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work().catch(showError);
    }
    isRunning = false;
  };
}
