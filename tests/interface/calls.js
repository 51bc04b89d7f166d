// A function gets a line for each way to call it. So a new optional parameter, or a further type
// that a parameter takes, adds lines and removes none.

/** @typedef {{ forms: string[], isOptional: boolean }} Parameter */

/**
 * @param {string} name
 * @param {Parameter[]} parameters
 * @param {string} result What follows the brackets.
 */
export function callLines(name, parameters, result) {
  /** @type {string[][]} */
  let lists = [[]];
  /** @type {string[][]} */
  const shorter = [];
  for (const { forms, isOptional } of parameters) {
    if (isOptional) shorter.push(...lists);
    lists = lists.flatMap((list) => forms.map((form) => [...list, form]));
  }
  return [...shorter, ...lists].map((list) => `${name}(${list.join(", ")})${result}`);
}

/**
 * Splits a list at the commas that are in no brackets.
 * @param {string} list
 */
export function splitParameters(list) {
  const parts = [""];
  let depth = 0;
  for (const letter of list) {
    depth += Number("([{<".includes(letter)) - Number(")]}>".includes(letter));
    if (letter === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
