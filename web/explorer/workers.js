// A few workers, each with its own copy of the world.

/** @typedef {typeof import("./worker.js").jobs} Jobs */

export const WORKER_COUNT = Math.min(4, navigator.hardwareConcurrency);

const workers = Array.from({ length: WORKER_COUNT }, () => {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const ready = new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = () => reject(new Error("this browser cannot run seedmap's WebAssembly"));
  });
  return { worker, ready, load: 0 };
});

/**
 * Gives a job to one worker, by default the least busy.
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>} values
 * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
 */
export async function ask(job, values, chosen = workers.reduce((a, b) => (b.load < a.load ? b : a))) {
  chosen.load++;
  await chosen.ready;
  const { port1, port2 } = new MessageChannel();
  chosen.worker.postMessage({ job, values }, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
  chosen.load--;
  if ("error" in data) throw new Error(data.error);
  return data.result;
}

/** @param {Parameters<Jobs["open"]>} values */
export async function openEverywhere(...values) {
  const [opened] = await Promise.all(workers.map((worker) => ask("open", values, worker)));
  return opened;
}
