// The engine's messages, each with the place in the parameter file that it speaks of.

import { findNodeAtOffset, parseTree } from "jsonc-parser";
import { withAdvice } from "../missing.js";
import { nodeAt } from "./tree.js";

/** @typedef {{ message: string, place?: { line: number, from: number, to: number } }} Problem */

/**
 * @param {string} text
 * @param {number} from
 * @param {number} [length] Otherwise to the end of its line.
 */
function placeOf(text, from, length = Infinity) {
  const lineEnd = `${text}\n`.indexOf("\n", from);
  return { line: text.slice(0, from).split("\n").length, from, to: Math.min(from + length, lineEnd) };
}

/**
 * @param {string} text
 * @param {number} line
 * @param {number} column In characters. Both count from 1.
 */
function offsetOf(text, line, column) {
  const lines = text.split("\n").slice(0, line);
  const before = [...(lines.pop() ?? "")].slice(0, Math.max(0, column - 1)).join("");
  return [...lines, before].join("\n").length;
}

/**
 * @param {string} rest What follows the file's name in a message.
 * @param {string} text
 * @returns {Problem}
 */
function placed(rest, text) {
  const exact = /^:(\d+):(\d+): /.exec(rest);
  if (exact) {
    const [root, from] = [parseTree(text), offsetOf(text, Number(exact[1]), Number(exact[2]))];
    const node = root && findNodeAtOffset(root, from);
    const { length } = (node?.parent?.type === "property" ? node.parent : node) ?? {};
    return { message: rest.slice(exact[0].length), place: placeOf(text, from, length) };
  }
  const message = rest.slice(2);
  const syntax = /(?:^|parse error at )line (\d+)(?:, column (\d+))?: /.exec(message);
  if (syntax) {
    const from = offsetOf(text, Number(syntax[1]), Number(syntax[2] ?? 1));
    return { message: message.replace(syntax[0], ""), place: placeOf(text, from) };
  }
  const steps = /^[^\s:]+(?=: )/.exec(message)?.[0].match(/[^.[\]]+/g);
  const node =
    steps &&
    nodeAt(
      parseTree(text),
      steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
    );
  return { message, place: node ? placeOf(text, node.offset, node.length) : undefined };
}

/**
 * @param {string} messages One a line. An indented line belongs to the one before it.
 * @param {{ path: string, text: string, isLinked?: boolean }} file
 * @returns {Problem[]}
 */
export function problemsIn(messages, { path, text, isLinked }) {
  const lines = withAdvice(messages, { path, isLinked })
    .split(/\n(?! )/)
    .filter(Boolean);
  return lines.map((line) => (line.startsWith(`${path}:`) ? placed(line.slice(path.length), text) : { message: line }));
}
