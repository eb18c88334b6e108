/** Which documents are styleseam's business. */
import { languages, type TextDocument, type Uri, window, workspace } from "vscode";

// A test holds these two lists to the server's formats.
const LANGUAGES = [
  "asciidoc",
  "chatagent",
  "instructions",
  "latex",
  "markdown",
  "mdx",
  "plaintext",
  "prompt",
  "quarto",
  "restructuredtext",
  "rmd",
  "skill",
  "tex",
  "typst",
];
const MARKUP_EXTENSIONS = ["adoc", "asciidoc", "markdown", "md", "md.erb", "mdx", "qmd", "rmd", "rst", "rst.inc", "tex", "typ"];

// The command line goes by a file's name, so a name counts here too, whichever language VS Code gives it.
const BY_NAME = { scheme: "file", pattern: `**/*.{${MARKUP_EXTENSIONS.map(inAnyCase).join(",")}}` };
export const DOCUMENTS = [
  ...["file", "untitled"].flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
  BY_NAME,
  { notebook: "jupyter-notebook", language: "markdown" },
];

const SENTENCE = /^[^#\n]*?(?:\b[a-z]+,? ){5}[a-z]+[.?!]/gm;
const SAMPLE_LENGTH = 5000;

export function isHandled(document: TextDocument): boolean {
  const selectors = DOCUMENTS.map((it) => ("notebook" in it ? { notebookType: it.notebook, language: it.language } : it));
  return languages.match(selectors, document) > 0;
}

/** Whether a document is worth an offer to install. VS Code calls lists, logs and unknown files plain text too. */
export function isProse(document: TextDocument): boolean {
  if (document.languageId !== "plaintext" || languages.match(BY_NAME, document) > 0) {
    return isHandled(document);
  }
  const isText = document.isUntitled || /\.txt$/i.test(document.uri.path);
  const sentences = document.getText().slice(0, SAMPLE_LENGTH).match(SENTENCE) ?? [];
  return isHandled(document) && isText && sentences.length >= 2;
}

/** What the server checks as one text: a document, or a notebook's Markdown cells. */
export interface Page {
  uri: Uri;
  parts: TextDocument[];
}

export function pageOf(document: TextDocument): Page {
  const notebook = workspace.notebookDocuments.find((it) => it.getCells().some((cell) => cell.document === document));
  const documents = notebook?.getCells().map((cell) => cell.document) ?? [document];
  return { uri: notebook?.uri ?? document.uri, parts: documents.filter(isHandled) };
}

export function activePage(): Page | undefined {
  // A notebook has no active text editor while its cells are rendered.
  const document = window.activeNotebookEditor?.notebook.getCells()[0]?.document ?? window.activeTextEditor?.document;
  const page = document && pageOf(document);
  return page?.parts.length ? page : undefined;
}

function inAnyCase(extension: string): string {
  return extension.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
