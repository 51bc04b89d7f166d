// A few workers, and the queue of jobs that they share.

/** @import { Design, Folder, Jobs } from "./jobs.js" */

/**
 * @typedef {object} Options
 * @property {Design} [design]
 * @property {Folder} [folder] For a job that reads files and needs no design.
 * @property {number} [urgency]
 * @property {AbortSignal} [signal] A job that has started may still give its result.
 *
 * @typedef {Options & { job: string, request: object, urgency: number,
 *   resolve: (result: any) => void, reject: (error: unknown) => void }} Order
 */

export const WORKER_COUNT = Math.min(4, Math.max(2, navigator.hardwareConcurrency));
export const URGENCY = { answer: 2, map: 1, extra: 0 };
/** How long an unwanted job may go on before its worker is replaced, with all that it has cached. */
const PATIENCE_MS = 1500;

// Not compileStreaming, which needs a host that knows the type of a .wasm file.
const compiled = fetch("engine.wasm").then(async (response) => {
  if (!response.ok) throw new Error(`cannot load ${response.url}`);
  return WebAssembly.compile(await response.arrayBuffer());
});

/** @type {Order[]} */
const queue = [];

class Hand {
  /** @type {Order | undefined} */
  order;
  /** @type {Worker | undefined} */
  #worker;
  #folderId = "";
  #deadline = 0;

  /**
   * @param {Order} order
   * @param {WebAssembly.Module} module
   */
  take(order, module) {
    const { job, request, design, folder = design?.folder } = order;
    const isNew = !this.#worker;
    this.order = order;
    this.#worker ??= this.#hire();
    this.#worker.postMessage({
      job,
      request,
      module: isNew && module,
      files: folder && folder.id !== this.#folderId && folder.files,
      design: design && { path: design.path, text: design.text },
    });
    this.#folderId = folder?.id ?? this.#folderId;
  }

  losePatience() {
    this.#deadline = setTimeout(() => this.#finish({ error: this.order?.signal?.reason, isBroken: true }), PATIENCE_MS);
  }

  #hire() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => this.#finish(data);
    worker.onerror = () => this.#finish({ error: "this browser cannot run seedmap's WebAssembly", isBroken: true });
    return worker;
  }

  /** @param {{ result?: unknown, error?: unknown, isBroken?: boolean }} reply */
  #finish({ result, error, isBroken }) {
    clearTimeout(this.#deadline);
    if (isBroken) {
      this.#worker?.terminate();
      [this.#worker, this.#folderId] = [undefined, ""];
    }
    if (error === undefined) this.order?.resolve(result);
    else this.order?.reject(typeof error === "string" ? new Error(error) : error);
    this.order = undefined;
    dispatch();
  }
}

const hands = Array.from({ length: WORKER_COUNT }, () => new Hand());

async function dispatch() {
  const module = await compiled;
  queue.sort((a, b) => b.urgency - a.urgency);
  for (const hand of hands) {
    // Extras leave one worker free, so that an edit never waits for them.
    const isLast = hands.every((other) => other === hand || other.order?.urgency === URGENCY.extra);
    if (hand.order || queue.length === 0 || (isLast && queue[0].urgency === URGENCY.extra)) continue;
    hand.take(queue.splice(0, 1)[0], module);
  }
}

/** @param {Order} order */
function withdraw(order) {
  if (!queue.includes(order)) return hands.find((hand) => hand.order === order)?.losePatience();
  queue.splice(queue.indexOf(order), 1);
  order.reject(order.signal?.reason);
}

/**
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>[0]} request
 * @param {Options} options
 * @returns {Promise<ReturnType<Jobs[Job]>>}
 */
export function ask(job, request, options = {}) {
  const { signal } = options;
  let onAbort = () => {};
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const order = { job, request, urgency: URGENCY.answer, ...options, resolve, reject };
    onAbort = () => withdraw(order);
    signal?.addEventListener("abort", onAbort);
    queue.push(order);
    dispatch().catch(reject);
  }).finally(() => signal?.removeEventListener("abort", onAbort));
}

/** @param {unknown} error */
export const wasWithdrawn = (error) => error instanceof DOMException && error.name === "AbortError";
