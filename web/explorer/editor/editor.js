// The editor of the parameter file. Each world keeps its own history of edits.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completionStatus,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import {
  HighlightStyle,
  LanguageSupport,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { jsoncLanguage } from "@shopify/lang-jsonc";
import { button, part } from "../page.js";
import { openTab } from "../panels/tabs.js";
import { edit, on, session } from "../session.js";
import { complete, hoverHelp } from "./help.js";
import { hangingIndent } from "./indent.js";
import { draggableNumbers } from "./numbers.js";
import { problemsIn } from "./problems.js";

/** @import { ChangeSpec } from "@codemirror/state" */
/** @import { Entry } from "../shelf.js" */

const UNDO_BUTTONS = ["undo", "undoInSheet"];
const REDO_BUTTONS = ["redo", "redoInSheet"];

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: "#8fc7ff" },
  { tag: tags.string, color: "#b5dd9a" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ffc857" },
  { tag: tags.comment, color: "#8b97a6", fontStyle: "italic" },
]);

/**
 * A list that has only just opened takes no key, and Tab must not then leave the editor.
 * @param {EditorView} view
 */
const takeCompletion = (view) => acceptCompletion(view) || completionStatus(view.state) !== null;

function leave() {
  part("map").focus();
  return true;
}

const extensions = [
  [new LanguageSupport(jsoncLanguage), syntaxHighlighting(colors), bracketMatching(), closeBrackets(), indentOnInput()],
  [lineNumbers(), lintGutter(), highlightActiveLine(), highlightActiveLineGutter(), highlightSelectionMatches()],
  [EditorView.lineWrapping, hangingIndent, EditorView.darkTheme.of(true), tooltips({ position: "fixed" })],
  [history(), autocompletion({ override: [complete], icons: false }), hoverHelp, draggableNumbers],
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, ...lintKeymap]),
  keymap.of([
    { key: "Tab", run: takeCompletion },
    { key: "Escape", run: leave },
  ]),
  EditorView.contentAttributes.of({ "aria-label": "The parameter file" }),
  EditorView.updateListener.of(({ docChanged, state }) => docChanged && edit(state.doc.toString())),
];

const view = new EditorView({ parent: part("editor") });
/** @type {WeakMap<Entry, EditorState>} */
const states = new WeakMap();
/** @type {Entry | undefined} */
let edited;

/**
 * As one step to undo.
 * @param {ChangeSpec} changes
 */
export function applyChanges(changes) {
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

/** @param {string} text */
export function replaceText(text) {
  applyChanges({ from: 0, to: view.state.doc.length, insert: text });
}

/** @param {number} line From 1. */
export function scrollToLine(line) {
  const { doc } = view.state;
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const anchor = from + Math.max(0, text.search(/\S/));
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
}

/** @param {number} [line] */
export function focusEditor(line) {
  openTab("file");
  if (line) scrollToLine(line);
  view.focus();
}

/** @param {boolean} isForward */
export function stepHistory(isForward) {
  (isForward ? redo : undo)(view);
}

function showHistory() {
  for (const id of UNDO_BUTTONS) button(id).disabled = undoDepth(view.state) === 0;
  for (const id of REDO_BUTTONS) button(id).disabled = redoDepth(view.state) === 0;
}

function showEntry() {
  if (edited) states.set(edited, view.state);
  edited = session.entry;
  view.setState((edited && states.get(edited)) ?? EditorState.create({ doc: edited?.text, extensions }));
}

function markProblems() {
  const { entry, shown, problem, isLoading } = session;
  if (!entry || isLoading) return;
  const severity = problem ? /** @type {const} */ ("error") : /** @type {const} */ ("warning");
  const problems = problemsIn(problem || (shown?.warnings.join("\n") ?? ""), entry);
  const marks = problems.flatMap(({ message, place }) =>
    place ? [{ from: place.from, to: place.to, severity, message }] : [],
  );
  // This may be called from within an update, which allows no other.
  queueMicrotask(() => view.state.doc.toString() === entry.text && view.dispatch(setDiagnostics(view.state, marks)));
}

export function startEditor() {
  on(["entry"], showEntry);
  on(["status"], markProblems);
  on(["entry", "text"], showHistory);
  for (const id of UNDO_BUTTONS) button(id).onclick = () => stepHistory(false);
  for (const id of REDO_BUTTONS) button(id).onclick = () => stepHistory(true);
  button("reset").onclick = () => session.entry && replaceText(session.entry.original);
}
