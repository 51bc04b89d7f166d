// The command line, against which the web is held.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const ROOT = join(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "seedmap-"));
after(() => rmSync(scratch, { recursive: true }));

/** Runs a shell line in the scratch folder, and gives its output. */
export function shell(line) {
  const env = { ...process.env, PATH: `${join(ROOT, "build/release")}:${process.env.PATH}` };
  return execFileSync("sh", ["-c", line], { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
}

/** Runs a line that starts with `seedmap generate` or `seedmap chunk`. */
export function mapOf(line) {
  return JSON.parse(shell(`${line} --format json -o -`));
}

export function pngOf(line, name = "map.png") {
  shell(`${line} --format png -o picture`);
  return readFileSync(join(scratch, "picture", name));
}
