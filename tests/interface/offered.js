import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { commandLines } from "./commands.js";
import { cSharpLines } from "./csharp.js";
import { outputLines } from "./fields.js";
import { gdScriptLines } from "./gdscript.js";
import { headerLines } from "./headers.js";
import { javaScriptLines } from "./javascript.js";

/**
 * One line for each thing that a program may rely on, sorted.
 * @param {string} program
 * @param {string} checkout
 */
export function offeredLines(program, checkout) {
  /**
   * @param {string} folder The first release has no `bindings`.
   * @param {string} extension
   */
  const texts = (folder, extension) =>
    (existsSync(join(checkout, folder)) ? readdirSync(join(checkout, folder)) : [])
      .filter((name) => name.endsWith(extension))
      .map((name) => readFileSync(join(checkout, folder, name), "utf8"));
  const include = join(checkout, "include");
  const parts = {
    command: commandLines(program),
    output: outputLines(program),
    c: ["seedmap_", "SEEDMAP_"].flatMap((prefix) => [...headerLines(`${include}/seedmap/seedmap.h`, prefix, ["-I", include])]),
    "c++": headerLines(`${include}/seedmap/seedmap.hpp`, "seedmap::api", ["-I", include, "-std=c++20"]),
    js: javaScriptLines(join(checkout, "web/package/seedmap.js")),
    "c#": ["Seedmap", "Unity"].flatMap((folder) => texts(`bindings/csharp/${folder}`, ".cs")).flatMap((text) => [...cSharpLines(text)]),
    gdscript: texts("bindings/godot/addons/seedmap", ".gd").flatMap((text) => [...gdScriptLines(text)]),
  };
  return Object.entries(parts).flatMap(([part, lines]) => [...new Set(lines)].sort().map((line) => `${part}\t${line}`));
}
