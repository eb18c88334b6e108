/** Starts and stops the language server. */
import { homedir } from "node:os";
import { type LogOutputChannel, window, workspace } from "vscode";
import { CloseAction, ErrorAction, type InitializeParams, LanguageClient } from "vscode-languageclient/node";
import { DOCUMENTS, isHandled, isProse } from "./documents";
import type { OwnServer } from "./install";
import { findServer } from "./locate";
import type { Status, Statuses } from "./status";

const PATIENCE_MS = 10_000;

class Client extends LanguageClient {
  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { styleseamStatus: true };
  }

  /** The library would show several notifications for one crash. Its messages go to the log, and we show one. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

export class Server {
  private client: Client | undefined;
  private queue = Promise.resolve();
  private needed = false;
  private offered = false;

  constructor(
    private readonly own: OwnServer,
    private readonly statuses: Statuses,
    private readonly log: LogOutputChannel,
  ) {}

  /** Starts the server with the first document that needs it, and offers to install it with the first that is prose. */
  meetDocuments(): void {
    if (!this.needed && workspace.textDocuments.some(isHandled)) {
      void this.restart();
    } else if (this.statuses.server === "missing" && !this.offered && workspace.textDocuments.some(isProse)) {
      this.offered = true;
      if (!this.own.wasDeclined()) {
        void this.offerInstall();
      }
    }
  }

  /** The user's own wish to start the server, which overrides an earlier "Not Now". */
  async restartOrInstall(): Promise<void> {
    this.offered = true;
    await this.restart();
    if (this.statuses.server === "missing") {
      void this.offerInstall();
    }
  }

  restart(): Promise<void> {
    this.needed = true;
    this.queue = this.queue.then(() => this.stop().then(() => this.start())).catch((error) => this.fail(error));
    return this.queue;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // A client that never started refuses to stop, and has nothing to stop.
    await client?.dispose(PATIENCE_MS).catch((error) => this.log.warn(String(error)));
  }

  private async start(): Promise<void> {
    if (this.statuses.server === "installing") {
      return;
    }
    const command = findServer() ?? this.own.find();
    if (!command) {
      this.statuses.reset("missing");
      this.meetDocuments();
      return;
    }
    this.log.info(`Starting ${command}`);
    this.statuses.reset("started");
    const crashed = () => {
      if (client === this.client) {
        void this.stop();
        this.fail(`styleseam's server, ${command}, has stopped. The log says why.`);
      }
    };
    const client: Client = new Client(
      "styleseam",
      "styleseam",
      { command, args: ["server"], options: { cwd: homedir() } },
      {
        documentSelector: DOCUMENTS,
        outputChannel: this.log,
        initializationOptions: () => workspace.getConfiguration().get("styleseam"),
        synchronize: { configurationSection: "styleseam" },
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue }),
          closed: () => {
            crashed();
            return { action: CloseAction.DoNotRestart };
          },
        },
      },
    );
    this.client = client;
    client.onNotification("styleseam/status", (status: Status) => this.statuses.set(status));
    // Not awaited: a program that never answers must not hold up the next restart.
    client.start().catch(crashed);
  }

  /** This is outside the queue, since the user may never answer. */
  private async offerInstall(): Promise<void> {
    if (!(await this.own.ask()) || this.statuses.server !== "missing") {
      return;
    }
    try {
      // Another window may have installed it while this one was asking.
      if (!this.own.find()) {
        this.statuses.reset("installing");
        await this.own.install();
      }
      this.statuses.reset("started");
      void this.restart();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    // VS Code makes a link, even one that runs a command, of `[text](target)` in a message.
    const message = (error instanceof Error ? error.message : String(error)).replaceAll("](", "] (");
    this.log.error(message);
    this.statuses.reset("stopped");
    void window.showErrorMessage(message, "Show Log").then((choice) => choice && this.log.show());
  }
}
