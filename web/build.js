// Bundles the explorer's scripts into build/wasm/site, beside the engine that CMake put there.

import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const site = join(here, "../build/wasm/site");

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: { main: "explorer/main.js", worker: "explorer/engine/worker.js", style: "explorer/style.css" },
  external: ["./engine.js"],
  outdir: site,
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
});
copyFileSync(join(here, "index.html"), join(site, "index.html"));

// Whoever serves the site passes these libraries on, and must pass on their licences too.
const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
const notices = [".."].concat([...libraries].sort()).map((folder) => {
  const file = readdirSync(join(here, folder)).find((name) => /^licen[cs]e/i.test(name));
  const read = (name) => readFileSync(join(here, folder, name), "utf8");
  const name = folder === ".." ? "seedmap" : folder.replace(/.*node_modules\//, "");
  return `== ${name} ==\n\n${file ? read(file) : JSON.parse(read("package.json")).license}`;
});
writeFileSync(join(site, "licenses.txt"), notices.join("\n\n"));
