// A long line wraps to below its own start, so that the file keeps its shape in a narrow panel.

import { Decoration, EditorView } from "@codemirror/view";

/** Past this many columns, little room would be left for the text. */
const DEEPEST = 12;

export const hangingIndent = EditorView.decorations.of((view) => {
  const { doc } = view.state;
  const lines = [];
  for (let number = doc.lineAt(view.viewport.from).number; number <= doc.lineAt(view.viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const columns = Math.min(Math.max(0, text.search(/\S/)), DEEPEST) + 2;
    lines.push(Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from));
  }
  return Decoration.set(lines);
});
