// Measures the WebAssembly build, in lines like those of tests/bench/peers/peers.js.

import { Source, World } from "../../build/wasm/site/package/seedmap.js";

const SIDE = 1024;

for (const preset of ["overworld@1", "caves@1", "town@1"]) {
  const world = new World(new Source(preset, { cacheBytes: 0 }), { seed: 12345 });
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    world.window({ x: 0, y: 0, width: SIDE, height: SIDE });
    return (performance.now() - start) / 1000;
  });
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log([`preset ${preset}`, "seedmap in WebAssembly", SIDE ** 2 / Math.min(...times), megabytes].join("\t"));
}
