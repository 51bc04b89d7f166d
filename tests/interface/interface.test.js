import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { after, test } from "node:test";
import { helpLines } from "./commands.js";
import { cSharpLines } from "./csharp.js";
import { fieldLines } from "./fields.js";
import { gdScriptLines } from "./gdscript.js";
import { headerLines } from "./headers.js";
import { javaScriptLines } from "./javascript.js";
import { offeredLines } from "./offered.js";
import { propertyReaders } from "./properties.js";

const here = import.meta.dirname;

/**
 * @param {Iterable<string>} recorded
 * @param {Iterable<string>} offered
 */
function missing(recorded, offered) {
  const present = new Set(offered);
  return [...recorded].filter((line) => !present.has(line));
}

test("all that a record lists is still offered", () => {
  const offered = offeredLines(env.SEEDMAP ?? "seedmap", join(here, "../.."));
  const records = readdirSync(here).filter((name) => name.endsWith(".txt"));
  assert.ok(records.length >= 2);
  for (const name of records) {
    const lost = missing(readFileSync(join(here, name), "utf8").trimEnd().split(/\r?\n/), offered);
    assert.ok(lost.length === 0, `${name} has these, which are gone or have changed:\n${lost.join("\n")}`);
  }
});

const scratch = mkdtempSync(join(tmpdir(), "seedmap-"));
after(() => rmSync(scratch, { recursive: true }));

/**
 * @param {string} name
 * @param {string} text
 */
function written(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/**
 * A sample of each language, with replacements in it that its users would not notice, and would.
 * @type {Record<string, { lines: (text: string) => Iterable<string>, sample: string, harmless: string[][], breaking: string[][] }>}
 */
const languages = {
  "a command": {
    lines: (text) => helpLines("draw", text),
    sample: "Options:\n  -s,--seed NUMBER    The seed\n  --format LIST    Any of png,json\n  --force    Again",
    harmless: [["png,json", "png,csv,json"], ["Again", "Anew\n  --new N    More"]],
    breaking: [["-s,", ""], ["png,", ""], ["--force", "--force WHY"], ["Again", "Anew\n  --new N REQUIRED    More"]],
  },
  output: {
    lines: (text) => fieldLines("$", JSON.parse(text)),
    sample: `{"seed": 1, "layers": [{"name": "a"}]}`,
    harmless: [[`"a"`, `"b", "tint": "red"`]],
    breaking: [["name", "title"], ["1", `"1"`]],
  },
  "a Tiled map in JSON": {
    lines: propertyReaders[".tmj"],
    sample: `{"properties": [{"name": "seed", "type": "int", "value": 1}]}`,
    harmless: [["1}", `2}, {"name": "more", "type": "int"}`]],
    breaking: [["seed", "Seed"], ["int", "string"]],
  },
  "a Tiled map in XML": {
    lines: propertyReaders[".tmx"],
    sample: `<map><layer/><properties><property name="seed" type="int" value="1"/></properties></map>`,
    harmless: [[`"1"/>`, `"2"/><property name="more"/>`]],
    breaking: [["seed", "Seed"], [` type="int"`, ""], ["<layer/>", "<layer>"]],
  },
  "a Godot scene": {
    lines: propertyReaders[".tscn"],
    sample: `[gd_scene]\n[node name="map" type="Node2D"]\nmetadata/seed = 1`,
    harmless: [["= 1", "= -2\nmetadata/more = 3"]],
    breaking: [["seed", "Seed"], ["= 1", `= "1"`], ["Node2D", "Marker2D"]],
  },
  "an LDtk project": {
    lines: propertyReaders[".ldtk"],
    sample: `{"defs": {"levelFields": [{"identifier": "seed", "__type": "String", "uid": 1}], "entities": []}}`,
    harmless: [["1", "2"]],
    breaking: [["seed", "Seed"], ["String", "Int"]],
  },
  C: {
    lines: (text) => headerLines(written("a.h", text), "a_", []),
    sample: "enum { a_ok = 0 }; struct a_key { int seed; }; int a_open(const char* name);",
    harmless: [["name);", "path); void a_more(void);"]],
    breaking: [["= 0", "= 1"], ["seed;", "seed, tick;"], ["name)", "name, int more)"]],
  },
  "C++": {
    lines: (text) => headerLines(written("a.hpp", text), "api", []),
    sample: "namespace api { struct Key { int seed; }; class Map { int own; public: int at(int x = 0) const; }; }",
    harmless: [["seed;", "seed, tick;"], ["= 0", "= 0, int y = 0"], ["int own", "long own"]],
    breaking: [["seed;", "tick, seed;"], [" = 0", ""], [" const", ""], ["public", "private"], ["int at", "long at"]],
  },
  JavaScript: {
    lines: (text) => javaScriptLines(written("a.js", text)),
    sample: "/** @param {string} name\n@param {{ limit?: number }} options */ export const find = (name, options = {}) => 1;",
    harmless: [["{string}", "{string | number}"], ["number }", "number, type?: string }"]],
    breaking: [[" = {}", ""], ["limit?", "limit"], ["=> 1", "=> name"]],
  },
  "C#": {
    lines: cSharpLines,
    sample: "    public class Map\n    {\n        public int Tick { get; set; }\n        public int At(int x) => x;\n    }",
    harmless: [["int x", "int x, int y = 0"]],
    breaking: [["set", "private set"], ["int x", "int column"], ["public class", "internal class"], ["int At", "long At"]],
  },
  GDScript: {
    lines: gdScriptLines,
    sample: "class_name Map\nextends Node\nsignal done(cell: int)\n@export var margin := 24\nfunc at(x: int) -> int:\n\treturn x",
    harmless: [["x: int", "x: int, y := 0"], [" := 24", ": int = 8"]],
    breaking: [["cell: int", "cell: int, more: int"], ["@export ", ""], ["24", "2.5"], ["-> int", "-> String"]],
  },
};

for (const [language, { lines, sample, harmless, breaking }] of Object.entries(languages)) {
  test(`${language} may grow, and cannot change unseen`, () => {
    const recorded = [...lines(sample)];
    for (const [from, to] of harmless) assert.deepEqual(missing(recorded, lines(sample.replace(from, to))), [], to);
    for (const [from, to] of breaking) assert.notDeepEqual(missing(recorded, lines(sample.replace(from, to))), [], from);
  });
}
