// The package that `npm pack` made, installed as a user would.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { ROOT, mapOf, pngOf, scratch, shell } from "./program.js";

writeFileSync(join(scratch, "package.json"), `{"type": "module"}`);
writeFileSync(join(scratch, "game.js"), `export * from "seedmap";`);
shell(`npm install --offline --no-audit '${ROOT}'/build/wasm/seedmap-*.tgz`);
const { SeedmapError, Source, Stream, World, codeFromSeed, seedFromCode, seedFromNumber } = await import(join(scratch, "game.js"));

function assertSame(map, expected) {
  assert.deepEqual([map.x, map.y, map.width, map.height], [...expected.origin, ...expected.size]);
  assert.deepEqual(Object.keys(map.layers), expected.layers.map(({ name }) => name));
  for (const { name, data, objects } of expected.layers) {
    assert.deepEqual(data ? [...map.layers[name].cells] : map.layers[name].objects, data ?? objects);
  }
}

test("chunks of every preset equal the command line's", () => {
  for (const preset of ["overworld", "caves", "dungeon", "town", "sidescroller", "seasons", "continent", "island", "delve", "descent"]) {
    const world = new World(new Source(preset), { seed: 4e9, tick: 9, floor: 3 });
    for (const [x, y] of [[0, 0], [1, 0], [-9999999, 0]]) {
      assertSame(world.chunk(x, y), mapOf(`seedmap chunk ${preset} --seed 4000000000 --tick 9 --floor 3 --at=${x},${y}`));
    }
  }
});

test("locate finds a site that its chunk holds", () => {
  const world = new World(new Source("continent"), { seed: 5 });
  const towns = world.locate("places", 900, -300, { type: "town", limit: 2 });
  assert.deepEqual(towns.map(({ type }) => type), ["town", "town"]);
  const { x, y } = towns[0];
  assert.deepEqual(world.window({ x, y, width: 1, height: 1 }).layers.places.objects, [towns[0]]);
});

test("a picture has the pixels of map.png", () => {
  const { rgba } = new World(new Source("town"), { seed: 5 }).picture({ x: -3, y: 2, width: 20, height: 9 });
  const expected = PNG.sync.read(pngOf("seedmap generate town --seed 5 --origin=-3,2 --size 20x9"));
  assert.ok(expected.data.equals(Buffer.from(rgba)));
});

test("a save of files in memory opens on the command line, and back here", () => {
  shell("seedmap init overworld -o 'my world'");
  // As Windows would save them.
  shell("sed -i '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/' 'my world'/art/*.tsx");
  const paths = readdirSync(join(scratch, "my world"), { recursive: true }).filter((path) => path.includes("."));
  const files = Object.fromEntries(paths.map((path) => [`my world/${path}`, readFileSync(join(scratch, "my world", path))]));
  const world = new World(new Source("my world/overworld.json", { files }), { seed: 7 });
  world.edit("decor", 3, 7, "props/tower");
  writeFileSync(join(scratch, "slot.json"), world.save());

  const expected = mapOf("seedmap chunk slot.json --at 0,0");
  assertSame(world.chunk(0, 0), expected);
  const source = new Source("slot.json", { files: { ...files, "slot.json": world.save() } });
  assertSame(new World(source).chunk(0, 0), expected);
  assert.equal(source.valueName("decor", expected.layers[2].data[7 * 32 + 3]), "props/tower");
});

test("a function can give the files", () => {
  shell("seedmap init town -o archive");
  const read = (path) => (existsSync(join(scratch, path)) ? readFileSync(join(scratch, path)) : null);
  const world = new World(new Source("archive/town.json", { read }), { seed: 5 });
  assertSame(world.chunk(0, 0), mapOf("seedmap chunk archive/town.json --seed 5 --at 0,0"));

  const withoutPictures = (path) => (path.endsWith(".png") ? undefined : read(path));
  assert.throws(() => new Source("archive/town.json", { read: withoutPictures }), /cannot read archive\/art/);
  assert.throws(() => new Source("archive/town.json", { read: async () => "" }), /Promise.* is neither text nor bytes/);
  assert.throws(() => new Source("town", { read: () => assert.fail("the reader's own") }), /the reader's own/);
});

test("a sprite has the pixels that map.png has in its cell", () => {
  const source = new Source("overworld@1", { set: ["layers=ground,decor"] });
  const [tile] = new World(source, { seed: 5 }).window({ x: 0, y: 0, width: 1, height: 1 }).layers.ground.cells;
  const { rgba, ...box } = source.sprite("ground", tile);
  const expected = PNG.sync.read(pngOf("seedmap generate overworld@1 --seed 5 --size 1x1 --set layers=ground"));
  assert.deepEqual(box, { width: expected.width, height: expected.height, x: 0, y: 0 });
  assert.ok(expected.data.equals(Buffer.from(rgba)));
  assert.equal(source.sprite("decor", 0), null);
});

test("a save holds a whole run", () => {
  const floor = { x: 0, y: 0, width: 80, height: 50 };
  const world = new World(new Source("dungeon"), { seed: 4e9, floor: 1 });
  const [first, second] = world.window(floor).layers.treasure.objects;
  const ids = world.objectIds("treasure", floor);
  world.take("treasure", first.x, first.y, ids[0]);
  world.setProperty("treasure", second.x, second.y, "", "charges", 3);
  assert.throws(() => world.setProperty("treasure", second.x, second.y, "", "charges", [1]), /no number, text, true or false/);
  world.setFloor(2);
  const stream = world.stream("drops");
  assert.equal(world.rollLoot("treasure", "gear", stream, 2).length, 2);
  assert.equal(stream.position, 1);
  world.setStream("drops", stream);
  world.setGame({ name: "Åsa", health: [7, 9] });
  writeFileSync(join(scratch, "run.json"), world.save());

  const again = new World(new Source("run.json", { files: { "run.json": world.save() } }));
  assert.deepEqual([again.key.floor, again.stream("drops"), again.game()], [2, stream, { name: "Åsa", health: [7, 9] }]);
  again.setFloor(1);
  assert.deepEqual(again.objectIds("treasure", floor), ids.slice(1));
  assert.deepEqual(again.window(floor).layers.treasure.objects[0], { ...second, charges: 3 });
  assertSame(again.chunk(0, 0), mapOf("seedmap chunk run.json --floor 1 --at 0,0"));
  assert.equal(seedFromCode(codeFromSeed(4e9)), 4e9);
});

test("a save opens with a kept version, wherever its parameter file lies", () => {
  const rules = (fill) => `{"format": 2, "stages": [{"kind": "automaton", "fill": ${fill}}]}`;
  writeFileSync(join(scratch, "cave.json"), rules(0.4));
  shell("seedmap keep cave.json && seedmap save cave.json --seed 3 -o cave-slot.json");
  const files = { "slot.json": readFileSync(join(scratch, "cave-slot.json")), "data/cave.json": rules(0.6) };
  const open = () => new World(new Source("slot.json", { files, params: "data/cave.json" }));
  assert.throws(open, /not as (it was|they were).*use the option acceptChanges to/s);
  assert.throws(() => new Source("slot.json", { files }), /use the option params to/);
  for (const name of readdirSync(join(scratch, "cave.kept"))) {
    files[`data/cave.kept/${name}`] = readFileSync(join(scratch, "cave.kept", name));
  }
  assertSame(open().chunk(0, 0), mapOf("seedmap chunk cave.json --seed 3 --at 0,0"));
});

test("Tiled's zlib and gzip are read, and its zstd is refused by name", () => {
  const ids = Buffer.from(Uint32Array.of(1, 2, 2, 1).buffer);
  const open = (method, bytes) => {
    const files = {
      "sheet.png": PNG.sync.write(new PNG({ width: 8, height: 4 })),
      "w.json": `{"format": 1, "stages": [{"name": "s", "kind": "stamp", "stamps": [{"file": "m.tmx", "at": [0, 0]}]}]}`,
      "m.tmx": `<map width="2" height="2" tilewidth="4" tileheight="4">
        <tileset firstgid="1" name="t" tilewidth="4" tileheight="4"><image source="sheet.png"/></tileset>
        <layer name="a" width="2" height="2"><data encoding="base64" compression="${method}">
        ${bytes.toString("base64")}</data></layer></map>`,
    };
    return [...new World(new Source("w.json", { files }), { seed: 1 }).window({ x: 0, y: 0, width: 2, height: 2 }).layers.s.cells];
  };
  assert.deepEqual(open("zlib", deflateSync(ids)), [1, 2, 2, 1]);
  assert.deepEqual(open("gzip", gzipSync(ids)), [1, 2, 2, 1]);
  assert.throws(() => open("zstd", ids), /cannot read the compression "zstd"/);
});

test("deep XML is refused, whatever comes before it", () => {
  for (const start of ["", `<!DOCTYPE a [<!ENTITY b "> <!--">]>`, "<b'>"]) {
    const files = {
      "w.json": `{"format": 2, "catalog": [{"file": "t.tsx"}], "stages": [{"kind": "noise"}]}`,
      "t.tsx": start + "<a>".repeat(100000),
    };
    assert.throws(() => new Source("w.json", { files }), /nested deeper than the limit/);
  }
});

test("streams equal `seedmap rng`", () => {
  const lines = (words) => shell(`seedmap rng --seed 12345 --label loot --skip 5 -n 20 ${words}`).trim().split("\n");
  const draws = (draw) => {
    const stream = new Stream(new Stream(12345).labelled("loot").seed, 5);
    return Array.from({ length: 20 }, () => `${draw(stream)}`);
  };
  assert.deepEqual(draws((stream) => stream.next()), lines(""));
  assert.deepEqual(draws((stream) => stream.integer(-9, 9)), lines("--int=-9..9"));
  assert.deepEqual(draws((stream) => stream.roll("3d6-20")), lines("--dice 3d6-20"));
  assert.deepEqual(draws((stream) => "ab"[stream.weightedPick([2.5, 1])]), lines("--pick a=2.5,b=1"));
  assert.deepEqual(draws((stream) => stream.shuffle([0, 1, 2, 3])), lines("--shuffle 4"));
  assert.deepEqual(draws((stream) => stream.chance(0.25)), lines("--unit").map((unit) => `${unit < 0.25}`));
  assert.equal(seedFromCode("00009ix"), 12345);
});

test("bad input throws, and the module goes on working", () => {
  const source = new Source("caves");
  const tileset = (text) => ({ files: { "w.json": `{"format": 1, "catalog": [{"file": "t.tsx"}], "stages": [{"kind": "noise"}]}`, "t.tsx": text } });
  const faults = [
    [() => new World(source, { seed: -1 }), /the seed -1/],
    [() => new World(source, { seed: "12" }), /the text "12"/],
    [() => new World(source, { seed: 1, flor: 3 }), /unknown key "flor"/],
    [() => new World("caves", { seed: 1 }), /takes a Source/],
    [() => new World(source), /give one/],
    [() => new World(source, { seed: 1 }).chunk(0.5, 0), /x 0.5/],
    [() => new World(source, { seed: 1 }).chunk(2 ** 25 + 9, 0), /leaves the world/],
    [() => seedFromNumber("12x"), /"12x"/],
    [() => new Source("nowhere"), /neither a file nor a preset/],
    [() => new Source("w.json", tileset("<tileset>\n<tile></tileset>")), /t.tsx: line 2: not valid XML/],
    [() => new Source("w.json", tileset("<a>".repeat(1e5))), /nested deeper/],
  ];
  for (const [fault, message] of faults) {
    assert.throws(fault, (error) => error instanceof SeedmapError && message.test(error.message));
  }
  const world = new World(source, { seed: 1 });
  source.free();
  assertSame(world.chunk(0, 0), mapOf("seedmap chunk caves --seed 1 --at 0,0"));
  world.free();
  assert.throws(() => world.chunk(0, 0), SeedmapError);
});

test("its types serve TypeScript", () => {
  const check = (seed) => {
    writeFileSync(join(scratch, "game.ts"), `import { type Description, Source, World } from "seedmap";
      export const described: Description = ${JSON.stringify(new Source("caves").description)};
      export const cells: Int32Array = new World(new Source("caves"), { seed: ${seed} }).chunk(0, 0).layers.a.cells;`);
    shell(`'${ROOT}/web/node_modules/.bin/tsc' --strict --noEmit --module nodenext game.ts`);
  };
  check("1");
  assert.throws(() => check("'1'"));
});
