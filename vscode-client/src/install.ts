/** The extension's own copy of the server: the wheel that it carries, in a virtual environment of its own. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as path from "node:path";
import { type ExtensionContext, type LogOutputChannel, ProgressLocation, window } from "vscode";
import { Installation } from "./environment";
import { inEnvironment } from "./locate";

/** The key under which the editor keeps the digest of the wheel to which the user said "Not Now". */
const DECLINED = "declinedWheel";

export class OwnServer {
  private readonly root: string;
  private readonly wheel: string;
  /** Holds the digest of the installed wheel. It is written last, so a broken install is never taken for a whole one. */
  private readonly receipt: string;

  constructor(
    private readonly context: ExtensionContext,
    private readonly log: LogOutputChannel,
  ) {
    const dist = context.asAbsolutePath("dist");
    this.wheel = path.join(dist, readdirSync(dist).find((name) => name.endsWith(".whl"))!);
    this.root = path.join(context.globalStorageUri.fsPath, "server");
    this.receipt = path.join(this.root, "wheel.sha256");
  }

  find(): string | undefined {
    const program = inEnvironment(this.root, "styleseam");
    // The interpreter is a link, which an upgrade of Python can break.
    const whole = [this.receipt, program, inEnvironment(this.root, "python")].every(existsSync);
    return whole && readFileSync(this.receipt, "utf8") === this.digest() ? program : undefined;
  }

  wasDeclined(): boolean {
    return this.context.globalState.get(DECLINED) === this.digest();
  }

  /** Says whether the user wants it installed. */
  async ask(): Promise<boolean> {
    const reason = existsSync(this.receipt) ? "styleseam's server needs an update." : "styleseam's server is not installed.";
    const question = `${reason} Install it in an environment of its own? uv or pip will download what it needs.`;
    const answer = await window.showInformationMessage(question, "Install", "Not Now");
    if (answer === "Not Now") {
      await this.context.globalState.update(DECLINED, this.digest());
    }
    return answer === "Install";
  }

  /** Throws if the install fails, but not if the user cancels it. */
  install(): Thenable<void> {
    const options = { location: ProgressLocation.Notification, title: "Installing styleseam", cancellable: true };
    return window.withProgress(options, async (progress, token) => {
      const abort = new AbortController();
      token.onCancellationRequested(() => abort.abort());
      const onLine = (line: string) => {
        this.log.info(line);
        progress.report({ message: step(line) });
      };
      try {
        mkdirSync(path.dirname(this.root), { recursive: true });
        await new Installation(this.root, this.wheel, abort.signal, onLine).run();
        writeFileSync(this.receipt, this.digest());
      } catch (error) {
        if (!abort.signal.aborted) {
          throw error;
        }
      }
    });
  }

  private digest(): string {
    return createHash("sha256").update(readFileSync(this.wheel)).digest("hex");
  }
}

function step(line: string): string | undefined {
  const library = /^(?:Collecting|Downloading) ([\w.-]+)/.exec(line)?.[1];
  return library ? `fetching ${library}` : /^(Installing|Prepared)/.test(line) ? "unpacking the libraries" : undefined;
}
