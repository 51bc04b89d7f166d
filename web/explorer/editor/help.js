// Completion, and the help that shows under the pointer.

import { startCompletion } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { hoverTooltip } from "@codemirror/view";
import { findNodeAtOffset, getLocation, getNodePath, parseTree } from "jsonc-parser";
import { make } from "../page.js";
import { session } from "../session.js";
import { helpOf, kindsOfStage, schemasAt } from "./schema.js";
import { child, nodeAt } from "./tree.js";

/** @import { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete" */
/** @import { JSONPath, Node } from "jsonc-parser" */

/** @param {string} text With code between backticks. */
function helpBox(text) {
  return make(
    "div",
    { className: "help" },
    ...text.split("`").map((words, index) => (index % 2 ? make("code", {}, words) : words)),
  );
}

/**
 * @param {string | undefined} text
 * @returns {Completion["info"]}
 */
const infoOf = (text) => (text ? () => helpBox(text) : undefined);

/**
 * Of the layers, classes and tiles of the last world that loaded.
 * @returns {Completion[]}
 */
function knownNames() {
  const { layers = [], names = [] } = session.shown?.description ?? {};
  const others = new Set([...layers.flatMap(({ classes, sorts }) => [...classes, ...sorts]), ...names]);
  for (const { name } of layers) others.delete(name);
  return [
    ...layers.map(({ name, type }) => ({ label: name, detail: type, boost: 1 })),
    ...[...others].map((label) => ({ label })),
  ];
}

/**
 * @param {Node | undefined} root
 * @param {JSONPath} path Of an object.
 * @returns {Completion[]}
 */
function keysFor(root, path) {
  const schemas = schemasAt(root, path);
  const keys = new Set(schemas.flatMap((schema) => Object.keys(schema.properties ?? {})));
  if (keys.size === 0) return knownNames();
  return [...keys]
    .filter((key) => !child(nodeAt(root, path), key))
    .map((key) => {
      const isRequired = schemas.some((schema) => schema.required?.includes(key));
      return {
        label: key,
        info: infoOf(helpOf(schemasAt(root, [...path, key]))),
        ...(isRequired && { detail: "required", boost: 1 }),
      };
    });
}

/**
 * Puts a completion between quotes, in place of any that are there.
 * @param {string} ending
 * @returns {Completion["apply"]}
 */
function quotedWith(ending) {
  return (view, { label }, from, to) => {
    const isOpen = view.state.sliceDoc(from - 1, from) === '"';
    const [rest, colon] = (isOpen &&
      /^[\w$/-]*"(\s*:)?/.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to))) || [""];
    const start = isOpen ? from - 1 : from;
    const insert = JSON.stringify(label) + (colon ?? ending);
    view.dispatch({
      changes: { from: start, to: to + rest.length, insert },
      selection: { anchor: start + insert.length },
      userEvent: "input.complete",
    });
    if (ending && !colon) startCompletion(view);
  };
}

/**
 * @param {CompletionContext} context
 * @returns {CompletionResult | null}
 */
export function complete(context) {
  const { state, pos } = context;
  const word = context.matchBefore(/[\w$]*/) ?? { from: pos, text: "" };
  const isInvited = context.explicit || /^[a-z$]/i.test(word.text) || context.matchBefore(/[{[,:]\s*"$|^\s*"$/);
  if (!isInvited || syntaxTree(state).resolveInner(pos, -1).name.includes("Comment")) return null;

  const text = state.doc.toString();
  const root = parseTree(text);
  const { path, isAtPropertyKey, previousNode } = getLocation(text, pos);
  const offering = (/** @type {Completion[]} */ options) => ({ from: word.from, options, validFor: /^[\w$]*$/ });
  if (isAtPropertyKey)
    return offering(keysFor(root, path.slice(0, -1)).map((key) => ({ ...key, apply: quotedWith(": ") })));

  const schemas = schemasAt(root, path);
  const kinds = path.at(-1) === "kind" ? kindsOfStage() : undefined;
  const choices = schemas.flatMap((schema) => schema.enum ?? []);
  if (choices.length > 0)
    return offering(choices.map((label) => ({ label, info: infoOf(kinds?.get(label)), apply: quotedWith("") })));
  if (previousNode?.type === "string") return offering(knownNames());
  if (schemas.some(({ type }) => type === "boolean")) return offering([{ label: "true" }, { label: "false" }]);
  const fallback = schemas.find((schema) => schema.default !== undefined)?.default;
  return fallback === undefined ? null : offering([{ label: JSON.stringify(fallback), detail: "default" }]);
}

export const hoverHelp = hoverTooltip((view, at) => {
  const root = parseTree(view.state.doc.toString());
  const node = root && findNodeAtOffset(root, at);
  if (node?.type !== "string") return null;
  const path = getNodePath(node);
  const isKey = node.parent?.type === "property" && node.parent.children?.[0] === node;
  const text = isKey ? helpOf(schemasAt(root, path)) : path.at(-1) === "kind" && kindsOfStage().get(node.value);
  return text
    ? { pos: node.offset, end: node.offset + node.length, above: true, create: () => ({ dom: helpBox(text) }) }
    : null;
});
