// Numbers that can be dragged sideways, or stepped with Alt and the arrow keys.

import { isolateHistory } from "@codemirror/commands";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { Decoration, ViewPlugin, keymap } from "@codemirror/view";
import { getLocation, parseTree } from "jsonc-parser";
import { clamp } from "../map/camera.js";
import { schemasAt } from "./schema.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { EditorView, ViewUpdate } from "@codemirror/view" */
/** @typedef {{ from: number, to: number }} Span */

/** Those in expressions too, but no part of a name, a path or a colour. */
const NUMBER = /(?<![\w.#/-])-?\d+(\.\d+)?(?![\w.])/g;
/** Tells an expression from a name such as "Layer 1". */
const OPERATOR = /[<>=+*(]| [-/] /;
const PIXELS_PER_STEP = 4;
const mark = Decoration.mark({ class: "number" });

/**
 * @param {EditorState} state
 * @param {Span} span
 * @returns {Span[]}
 */
function numbersIn(state, { from, to }) {
  const spans = [...state.sliceDoc(from, to).matchAll(NUMBER)].map(({ 0: text, index }) => ({
    from: from + index,
    to: from + index + text.length,
  }));
  return spans.filter((span) => {
    const node = syntaxTree(state).resolveInner(span.from, 1);
    return node.name === "Number" || (node.name === "String" && OPERATOR.test(state.sliceDoc(node.from, node.to)));
  });
}

/**
 * @param {EditorState} state
 * @param {number} at
 */
const numberAt = (state, at) => numbersIn(state, state.doc.lineAt(at)).find(({ from, to }) => from <= at && at <= to);

/**
 * Gives the number's text so many steps on. A step is its last digit, or about a hundredth of it.
 * @param {EditorState} state
 * @param {Span} span
 */
function stepperFor(state, { from, to }) {
  const [text, digits] = [state.doc.toString(), state.sliceDoc(from, to)];
  const schemas = schemasAt(parseTree(text), getLocation(text, from + 1).path);
  const { minimum = -Infinity, maximum = Infinity } = schemas.find((schema) => schema.minimum !== undefined) ?? {};
  const isFraction = digits.includes(".") || (maximum <= 1 && schemas.some(({ type }) => type === "number"));
  const decimals = isFraction ? Math.max(digits.split(".")[1]?.length ?? 0, Math.abs(Number(digits)) < 1 ? 2 : 1) : 0;
  const step = isFraction ? 10 ** -decimals : 10 ** Math.max(0, digits.replace("-", "").length - 3);
  return (/** @type {number} */ steps) =>
    steps === 0 ? digits : clamp(Number(digits) + steps * step, minimum, maximum).toFixed(decimals);
}

/**
 * @param {EditorView} view
 * @param {PointerEvent} press
 * @param {Span} span
 */
function drag(view, press, { from, to }) {
  const after = stepperFor(view.state, { from, to });
  const release = new AbortController();
  let hasChanged = false;
  const follow = (/** @type {PointerEvent} */ { clientX }) => {
    const insert = after(Math.trunc((clientX - press.clientX) / PIXELS_PER_STEP));
    if (insert === view.state.sliceDoc(from, to)) return;
    // The history joins whatever is called composing, so that one drag is one step to undo.
    const history = hasChanged ? { userEvent: "input.type.compose" } : { annotations: isolateHistory.of("before") };
    view.dispatch({ changes: { from, to, insert }, ...history });
    [to, hasChanged] = [from + insert.length, true];
  };
  const end = (/** @type {PointerEvent} */ event) => {
    release.abort();
    if (event.type === "pointercancel") return;
    const anchor = hasChanged ? to : (view.posAtCoords(event) ?? to);
    if (hasChanged || view.state.selection.main.from !== from || view.state.selection.main.to !== to) {
      view.dispatch({ selection: { anchor }, annotations: isolateHistory.of("full") });
    }
    // On a phone, focus would raise the keyboard over what has just changed.
    if (!hasChanged || event.pointerType === "mouse") view.focus();
  };
  addEventListener("pointermove", follow, release);
  addEventListener("pointerup", end, release);
  addEventListener("pointercancel", end, release);
}

/** @param {MouseEvent} event */
const isOnNumber = (event) =>
  event.button === 0 && !event.shiftKey && event.target instanceof Element && event.target.closest(".number") !== null;

/** @param {EditorView} view */
const marksIn = (view) =>
  Decoration.set(
    view.visibleRanges.flatMap((range) => numbersIn(view.state, range)).map(({ from, to }) => mark.range(from, to)),
  );

/** @param {number} steps */
const nudge = (steps) => (/** @type {EditorView} */ view) => {
  const span = numberAt(view.state, view.state.selection.main.head);
  if (!span) return false;
  const insert = stepperFor(view.state, span)(steps);
  view.dispatch({ changes: { ...span, insert }, selection: { anchor: span.from + insert.length } });
  return true;
};

export const draggableNumbers = [
  ViewPlugin.define(
    (view) => ({
      marks: marksIn(view),
      /** @param {ViewUpdate} update */
      update(update) {
        if (update.docChanged || update.viewportChanged || syntaxTree(update.state) !== syntaxTree(update.startState))
          this.marks = marksIn(view);
      },
    }),
    {
      decorations: (plugin) => plugin.marks,
      eventHandlers: {
        pointerdown(event, view) {
          const span = isOnNumber(event) && numberAt(view.state, view.posAtDOM(/** @type {Node} */ (event.target)));
          if (span) drag(view, event, span);
        },
        // The press must not start a selection, but a second one selects the whole number.
        mousedown(event, view) {
          const span = isOnNumber(event) && numberAt(view.state, view.posAtDOM(/** @type {Node} */ (event.target)));
          if (span && event.detail > 1) view.dispatch({ selection: { anchor: span.from, head: span.to } });
          return Boolean(span);
        },
      },
    },
  ),
  Prec.high(
    keymap.of([
      { key: "Alt-ArrowUp", run: nudge(1), shift: nudge(10) },
      { key: "Alt-ArrowDown", run: nudge(-1), shift: nudge(-10) },
    ]),
  ),
];
