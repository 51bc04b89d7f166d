// The commands and their options, as --help lists them.

import { execFileSync } from "node:child_process";

/**
 * The entries under a heading, each as its words and its help. A long entry has its help on the
 * next line.
 * @param {string} help
 * @param {string} heading
 */
function entriesUnder(help, heading) {
  const section = help.split("\n\n").find((part) => part.startsWith(`${heading}:\n`)) ?? "";
  return section
    .split(/\n {2}(?! )/)
    .slice(1)
    .map((entry) => {
      const [term, meaning = ""] = entry.split(/\s{2,}/);
      return { words: term.split(" "), meaning };
    });
}

/**
 * @param {string} command
 * @param {string} help
 */
export function* helpLines(command, help) {
  const positionals = entriesUnder(help, "Positionals");
  const options = entriesUnder(help, "Options");
  const needed = [...positionals, ...options].filter(({ words }) => words.includes("REQUIRED"));
  yield `${command} needs ${needed.map(({ words }) => (words[0].startsWith("-") ? words[0] : "an argument")).join(" and ") || "nothing"}`;

  for (const entry of [...positionals, ...options]) {
    const [names, ...rest] = entry.words.filter((word) => word !== "REQUIRED");
    const place = positionals.indexOf(entry) + 1;
    const listed = entry.meaning.match(/^(?:Any|One) of ([^(]+)/)?.[1].match(/[\w@]+/g);
    const choices = listed ?? (rest[0]?.includes("|") ? rest[0].split("|") : []);
    for (const name of place ? [`argument ${place}`] : names.split(",")) {
      yield `${command} ${name}${place || rest.length === 0 ? "" : " VALUE"}`;
      if (rest.includes("...") || /may be repeated/.test(entry.meaning)) yield `${command} ${name} repeats`;
      yield* choices.map((choice) => `${command} ${name} takes ${choice}`);
    }
  }
}

/** @param {string} program */
export function* commandLines(program) {
  const help = (/** @type {string[]} */ ...words) => execFileSync(program, [...words, "--help"], { encoding: "utf8" });
  yield* helpLines("seedmap", help());
  for (const { words } of entriesUnder(help(), "Subcommands")) yield* helpLines(`seedmap ${words[0]}`, help(words[0]));
}
