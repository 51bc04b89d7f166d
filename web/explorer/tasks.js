// Ways to run work that is asked for more often than it can be done.

import { wasWithdrawn } from "./engine/workers.js";
import { toast } from "./page.js";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {unknown} error */
export function complain(error) {
  if (!wasWithdrawn(error)) toast(messageOf(error));
}

/**
 * Runs `work` now or, if it is running, once more afterward. Its signal then tells it that it is
 * out of date.
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 * @param {(error: unknown) => void} failed
 */
export function latest(work, failed = complain) {
  /** @type {AbortController | undefined} */
  let running;
  return async () => {
    if (running) return running.abort();
    do {
      running = new AbortController();
      await work(running.signal).catch((error) => wasWithdrawn(error) || failed(error));
    } while (running.signal.aborted);
    running = undefined;
  };
}

/**
 * Runs `work` once it has not been asked for in a while.
 * @param {number} milliseconds
 * @param {() => unknown} work
 */
export function whenQuiet(milliseconds, work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}
