/** What the server last said of each document, and the status bar item that shows it. */
import { EventEmitter, StatusBarAlignment, ThemeColor, type Uri, window } from "vscode";
import type { Range } from "vscode-languageclient/node";
import { activePage, isProse } from "./documents";

/** The parameters of the server's `styleseam/status` notification. */
export interface Status {
  uri: string;
  state: "checked" | "skipped" | "error";
  text: string;
  changes: number;
  outOfVoice: boolean;
  edited: boolean;
  voices: { voice: number; uri: string; range: Range }[];
}

export type ServerState = "started" | "missing" | "installing" | "stopped";

/** How the item looks, and the command that a click runs. The tooltip always says what that does. */
interface Look {
  text: string;
  tooltip: string;
  command: keyof typeof CLICKS;
  failed?: boolean;
}

const CLICKS = {
  checkNow: "Click to check it now.",
  nextChange: "Click to go to the next finding.",
  restart: "Click to start styleseam.",
  showLog: "Click to see the log.",
};

const SERVER_LOOKS: Record<ServerState, Look> = {
  started: { text: "$(loading~spin) styleseam", tooltip: "styleseam is checking this document.", command: "showLog" },
  missing: { text: "$(cloud-download) install styleseam", tooltip: "The server is not installed.", command: "restart" },
  installing: { text: "$(loading~spin) installing styleseam", tooltip: "The server is being installed.", command: "showLog" },
  stopped: { text: "$(error) styleseam stopped", tooltip: "The server is not running.", command: "restart", failed: true },
};

export class Statuses {
  private readonly byUri = new Map<string, Status>();
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  server: ServerState = "started";

  of(uri: Uri): Status | undefined {
    return this.byUri.get(uri.toString());
  }

  set(status: Status): void {
    this.byUri.set(status.uri, status);
    this.changed.fire();
  }

  forget(uri: Uri): void {
    this.byUri.delete(uri.toString());
  }

  reset(server: ServerState): void {
    this.server = server;
    this.byUri.clear();
    this.changed.fire();
  }
}

export class StatusBar {
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right, 100);

  constructor(private readonly statuses: Statuses) {
    this.item.name = "styleseam";
  }

  update(): void {
    const page = activePage();
    if (!page || (this.statuses.server === "missing" && !page.parts.some(isProse))) {
      this.item.hide();
      return;
    }
    const status = this.statuses.of(page.uri);
    const look = status ? lookOf(status) : SERVER_LOOKS[this.statuses.server];
    this.item.text = look.text;
    this.item.tooltip = `${look.tooltip} ${CLICKS[look.command]}`;
    this.item.command = `styleseam.${look.command}`;
    this.item.backgroundColor = look.failed ? new ThemeColor("statusBarItem.errorBackground") : undefined;
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}

function lookOf({ state, text, changes, outOfVoice, edited }: Status): Look {
  if (state === "error") {
    return { text: "$(error) styleseam: not checked", tooltip: `${text}.`, command: "showLog", failed: true };
  }
  if (edited) {
    return { text: `$(history) ${text} before your edits`, tooltip: "Your edits have not been checked.", command: "checkNow" };
  }
  if (state === "skipped") {
    return { text: `$(circle-slash) ${text}`, tooltip: `styleseam skipped this document: ${text}.`, command: "checkNow" };
  }
  const found = changes > 0 || outOfVoice;
  const icon = found ? "warning" : "check";
  return { text: `$(${icon}) ${text}`, tooltip: `styleseam: ${text}.`, command: found ? "nextChange" : "checkNow" };
}
