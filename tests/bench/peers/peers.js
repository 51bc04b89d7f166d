// Measures the npm packages that seedmap is compared with.
//
// Usage: node peers.js [GUMIN_DIR]
// Prints a tab-separated line per measurement: work, peer, cells per second, peak megabytes.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";

/** @typedef {{ peer: string, cellsPerSecond: number }} Result */

const TILE_SETS = ["Summer", "Castle", "Circuit", "Knots"];
const SAMPLE_SYMMETRIES = { Cave: 8, Dungeon: 8, Flowers: 2, Rooms: 8 };
const REPEATS = 3;
const WFC_SIZE = 48;
const WFC_MAPS = 5;
const WFC_ATTEMPTS = 100;

/**
 * @param {string} name An installed package.
 * @returns {string}
 */
function nameAndVersion(name) {
  const { version } = createRequire(import.meta.url)(`${name}/package.json`);
  return `${name} ${version}`;
}

/**
 * Processor seconds of the fastest of a few runs, since interference only adds time.
 * @param {() => unknown} run
 * @returns {number}
 */
function bestSeconds(run) {
  let best = Infinity;
  for (let i = 0; i < REPEATS; i++) {
    const start = process.cpuUsage();
    run();
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1e6);
  }
  return best;
}

/** @returns {Promise<Result>} */
async function measureNoise() {
  const { default: FastNoiseLite } = await import("fastnoise-lite");
  const size = 2048;
  const noise = new FastNoiseLite(1);
  noise.SetNoiseType(FastNoiseLite.NoiseType.Perlin);
  noise.SetFractalType(FastNoiseLite.FractalType.FBm);
  noise.SetFractalOctaves(4);
  noise.SetFrequency(1 / 64);

  const field = new Float32Array(size * size);
  /** @returns {void} */
  function fill() {
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) field[y * size + x] = noise.GetNoise(x, y);
    }
  }

  fill(); // Warms the JIT.
  return { peer: nameAndVersion("fastnoise-lite"), cellsPerSecond: size ** 2 / bestSeconds(fill) };
}

/** @returns {Promise<Result>} */
async function measureAutomaton() {
  const { default: rot } = await import("rot-js");
  const size = 1024;

  /** @returns {void} */
  function growCave() {
    rot.RNG.setSeed(1);
    const cave = new rot.Map.Cellular(size, size, { born: [5, 6, 7, 8], survive: [4, 5, 6, 7, 8] });
    cave.randomize(0.45);
    for (let step = 0; step < 5; step++) cave.create();
  }

  growCave(); // Warms the JIT.
  return { peer: nameAndVersion("rot-js"), cellsPerSecond: size ** 2 / bestSeconds(growCave) };
}

/** @returns {Promise<Result>} */
async function measureDungeon() {
  const { default: rot } = await import("rot-js");
  const [width, height, floors] = [80, 50, 500];
  const cells = new Uint8Array(width * height);

  /** @returns {void} */
  function digFloors() {
    for (let seed = 1; seed <= floors; seed++) {
      rot.RNG.setSeed(seed);
      new rot.Map.Uniform(width, height, {}).create((x, y, wall) => (cells[y * width + x] = wall));
    }
  }

  digFloors(); // Warms the JIT.
  return {
    peer: `${nameAndVersion("rot-js")} Uniform, bare`,
    cellsPerSecond: (floors * cells.length) / bestSeconds(digFloors),
  };
}

/**
 * Reads a tile set in Gumin's XML format. The solver never looks at pixels, so tiles are blank.
 * @param {string} path
 * @returns {Promise<import("wavefunctioncollapse").TileSet>}
 */
async function readTileSet(path) {
  const { DOMParser } = await import("@xmldom/xmldom");
  // Trimming drops a byte order mark, which the parser refuses.
  const xml = new DOMParser().parseFromString(readFileSync(path, "utf8").trim(), "text/xml");
  // Subsets hold <tile> elements too.
  const tiles = xml.getElementsByTagName("tiles")[0].getElementsByTagName("tile");
  return {
    tilesize: 1,
    tiles: [...tiles].map((tile) => ({
      name: tile.getAttribute("name") ?? "",
      symmetry: tile.getAttribute("symmetry") ?? "X",
      weight: Number(tile.getAttribute("weight") ?? 1),
      bitmap: new Uint8Array(4),
    })),
    neighbors: [...xml.getElementsByTagName("neighbor")].map((pair) => ({
      left: pair.getAttribute("left") ?? "",
      right: pair.getAttribute("right") ?? "",
    })),
  };
}

/**
 * @param {string} path The tile set's XML file.
 * @returns {Promise<Result>}
 */
async function measureTiled(path) {
  const { default: wfc } = await import("wavefunctioncollapse");
  const set = await readTileSet(path);
  return measureWfc(new wfc.SimpleTiledModel(set, null, WFC_SIZE, WFC_SIZE, false));
}

/**
 * @param {string} path The sample's PNG file.
 * @param {number} symmetry
 * @returns {Promise<Result>}
 */
async function measureOverlapping(path, symmetry) {
  const { default: wfc } = await import("wavefunctioncollapse");
  const { PNG } = await import("pngjs");
  const { data, width, height } = PNG.sync.read(readFileSync(path));
  return measureWfc(
    new wfc.OverlappingModel(data, width, height, 3, WFC_SIZE, WFC_SIZE, true, false, symmetry),
  );
}

/**
 * Contradictions are not charged to the peer: only the seeds that solve are timed.
 * @param {import("wavefunctioncollapse").Model} model
 * @returns {Promise<Result>}
 */
async function measureWfc(model) {
  const { default: rot } = await import("rot-js");
  const random = rot.RNG.getUniform.bind(rot.RNG);

  /**
   * @param {number} seed
   * @returns {boolean} Whether the map was finished.
   */
  function solve(seed) {
    rot.RNG.setSeed(seed);
    return model.generate(random);
  }

  // Finding the seeds that solve also warms the JIT.
  /** @type {number[]} */
  const seeds = [];
  for (let seed = 1; seed <= WFC_ATTEMPTS && seeds.length < WFC_MAPS; seed++) {
    if (solve(seed)) seeds.push(seed);
  }
  const cells = seeds.length * WFC_SIZE ** 2;
  return {
    peer: `${nameAndVersion("wavefunctioncollapse")} (${WFC_SIZE}x${WFC_SIZE})`,
    cellsPerSecond: cells === 0 ? 0 : cells / bestSeconds(() => seeds.forEach(solve)),
  };
}

/**
 * @param {string | undefined} guminDir
 * @returns {Map<string, () => Promise<Result>>} Measurements by the name of their work.
 */
function listWorks(guminDir) {
  const works = new Map([
    ["noise", measureNoise],
    ["automaton", measureAutomaton],
    ["dungeon floor 80x50", measureDungeon],
  ]);
  if (guminDir) {
    for (const set of TILE_SETS) {
      works.set(`wfc ${set}`, () => measureTiled(join(guminDir, `${set}.xml`)));
    }
    for (const [sample, symmetry] of Object.entries(SAMPLE_SYMMETRIES)) {
      const path = join(guminDir, "samples", `${sample}.png`);
      works.set(`wfc overlapping ${sample}`, () => measureOverlapping(path, symmetry));
    }
  }
  return works;
}

const { values, positionals } = parseArgs({
  options: { work: { type: "string" } },
  allowPositionals: true,
});

for (const [work, measure] of listWorks(positionals[0])) {
  if (values.work === undefined) {
    // A process each, so that the peak memory is the peer's own.
    const args = ["--single-threaded", import.meta.filename, "--work", work, "--", ...positionals];
    execFileSync(process.execPath, args, { stdio: "inherit" });
  } else if (values.work === work) {
    const { peer, cellsPerSecond } = await measure();
    const megabytes = process.resourceUsage().maxRSS / 1024;
    console.log([work, peer, Math.round(cellsPerSecond), Math.round(megabytes)].join("\t"));
  }
}
