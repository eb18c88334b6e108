import { commands, type ExtensionContext, languages, window, workspace } from "vscode";
import { activePage } from "./documents";
import { goToNextChange } from "./findings";
import { OwnServer } from "./install";
import { Marks } from "./marks";
import { Server } from "./server";
import { StatusBar, Statuses } from "./status";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("styleseam", { log: true });
  const statuses = new Statuses();
  const statusBar = new StatusBar(statuses);
  const marks = new Marks(statuses);
  server = new Server(new OwnServer(context, log), statuses, log);

  const restart = () => server?.restart();
  const meetDocuments = () => server?.meetDocuments();
  const redraw = () => [statusBar, marks].forEach((part) => part.update());
  context.subscriptions.push(
    log,
    statusBar,
    marks,
    commands.registerCommand("styleseam.checkNow", () => checkNow(statuses)),
    commands.registerCommand("styleseam.nextChange", goToNextChange),
    commands.registerCommand("styleseam.toggleVoiceMap", toggleVoiceMap),
    commands.registerCommand("styleseam.restart", () => server?.restartOrInstall()),
    commands.registerCommand("styleseam.showLog", () => log.show()),
    statuses.onDidChange(redraw),
    languages.onDidChangeDiagnostics(redraw),
    window.onDidChangeActiveTextEditor(redraw),
    window.onDidChangeActiveNotebookEditor(redraw),
    window.onDidChangeVisibleTextEditors(redraw),
    workspace.onDidCloseTextDocument((document) => statuses.forget(document.uri)),
    workspace.onDidCloseNotebookDocument((notebook) => statuses.forget(notebook.uri)),
    workspace.onDidOpenTextDocument(meetDocuments),
    workspace.onDidOpenTextDocument(redraw),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeConfiguration((event) => (event.affectsConfiguration("styleseam.path") ? restart() : redraw())),
  );
  redraw();
  meetDocuments();
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}

async function checkNow(statuses: Statuses): Promise<void> {
  const page = activePage();
  if (!page) {
    window.setStatusBarMessage("styleseam does not read this kind of document", 3000);
  } else if (statuses.of(page.uri)) {
    // The client library registers the server's commands with the editor.
    await commands.executeCommand("styleseam.check", page.uri.toString());
    window.setStatusBarMessage("styleseam has checked this document", 3000);
  } else if (statuses.server !== "started") {
    await server?.restartOrInstall();
  }
}

function toggleVoiceMap(): Thenable<void> {
  const settings = workspace.getConfiguration("styleseam");
  const isGlobal = settings.inspect("voiceMap")?.workspaceValue === undefined;
  return settings.update("voiceMap", !settings.get("voiceMap"), isGlobal);
}
