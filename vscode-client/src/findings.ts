/** Reads the server's diagnostics back from the editor, and moves between them. */
import { commands, languages, type Range, Selection, type TextDocument, TextEditorRevealType, window } from "vscode";
import { activePage } from "./documents";

export function rangesOf(document: TextDocument, ...codes: string[]): Range[] {
  return languages
    .getDiagnostics(document.uri)
    .filter((diagnostic) => diagnostic.source === "styleseam" && codes.includes(String(diagnostic.code)))
    .map((diagnostic) => diagnostic.range)
    .sort((one, other) => one.start.compareTo(other.start));
}

export async function goToNextChange(): Promise<void> {
  const parts = activePage()?.parts ?? [];
  const editor = window.activeTextEditor;
  const changes = parts.flatMap((document, part) =>
    rangesOf(document, "style-change", "house-voice").map(({ start }) => ({ document, part, start })),
  );
  const here = editor ? parts.indexOf(editor.document) : -1;
  const next =
    changes.find(({ part, start }) => part > here || (part === here && editor?.selection.active.isBefore(start))) ?? changes[0];
  if (!next) {
    window.setStatusBarMessage("No style change to go to", 3000);
    return;
  }
  const selection = new Selection(next.start, next.start);
  // Focusing a notebook's group would put the cursor beside the cell, and not in its text.
  if (editor?.document !== next.document || next.document.uri.scheme === "vscode-notebook-cell") {
    await window.showTextDocument(next.document, { selection });
    return;
  }
  // The editor may be one side of a diff, which showing the document would replace.
  editor.selection = selection;
  editor.revealRange(selection, TextEditorRevealType.InCenterIfOutsideViewport);
  await commands.executeCommand("workbench.action.focusActiveEditorGroup");
}
