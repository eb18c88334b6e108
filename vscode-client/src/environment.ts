/** Makes a virtual environment and installs a wheel in it, with whichever installer and Python can do so. */
import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { inEnvironment, onPath } from "./locate";

const PYTHONS = ["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11"];
/** The Python that uv fetches if none on the machine will do. Every library has a wheel for it. */
const FETCHED_PYTHON = "3.13";
const DESCRIBE = "import os, sys; assert sys.version_info >= (3, 11); print(os.path.realpath(sys.executable))";
// What pip and uv print once they have given up on a connection. pip's last line then blames the library.
const UNREACHABLE = /Retry\(total=0|Max retries exceeded|Could not fetch URL|Failed to connect|timed out|error sending request/i;

const NO_PYTHON =
  "styleseam needs Python 3.11 or later, or uv, and found neither. Get Python from python.org or your package " +
  "manager, and then restart the editor.";
const NO_NETWORK =
  "styleseam could not be installed, because its libraries could not be downloaded. Check the network connection " +
  "and any proxy, and try again.";
const SOME_NETWORK = "Another attempt could not download what it needed, so check the network connection too.";
const NO_VENV = "This Python has no venv module. On Debian and Ubuntu, install python3-venv.";

type Command = [program: string, ...args: string[]];

interface Attempt {
  installer: "uv" | "pip";
  commands: Command[];
}

class Failure extends Error {
  constructor(readonly output: string[]) {
    const reason = output.find((line) => /No matching distribution/.test(line)) ?? output.at(-1);
    super(output.some((line) => /ensurepip is not|No module named (venv|ensurepip)/.test(line)) ? NO_VENV : reason);
  }
}

export class Installation {
  constructor(
    private readonly root: string,
    /** By its path: a package of our name in a registry is not ours. */
    private readonly wheel: string,
    private readonly signal: AbortSignal,
    private readonly onLine: (line: string) => void,
  ) {}

  /** Throws an error whose message is for the user. */
  async run(): Promise<void> {
    const attempts = this.attempts(await this.findPythons());
    // Each installer has its own settings for mirrors and proxies, so one may get through where the other does not.
    const offline = new Set<Attempt["installer"]>();
    let otherFailure: Failure | undefined;
    for (const { installer, commands } of attempts) {
      if (offline.has(installer)) {
        continue;
      }
      rmSync(this.root, { recursive: true, force: true });
      try {
        for (const command of commands) {
          await this.execute(command);
        }
        return;
      } catch (error) {
        if (!(error instanceof Failure)) {
          throw error;
        }
        if (error.output.some((line) => UNREACHABLE.test(line))) {
          offline.add(installer);
        } else {
          otherFailure = error;
        }
      }
    }
    if (!otherFailure) {
      throw new Error(offline.size ? NO_NETWORK : NO_PYTHON);
    }
    const message = `styleseam could not be installed with any Python here. ${otherFailure.message}`;
    throw new Error(offline.size ? `${message.replace(/\.?$/, ".")} ${SOME_NETWORK}` : message);
  }

  /** Only wheels are taken, so that a Python too new for a library fails at once, and not after a long build. */
  private attempts(pythons: string[]): Attempt[] {
    const own = inEnvironment(this.root, "python");
    const wheelsOnly = ["--only-binary", ":all:", this.wheel];
    // -I keeps other files from standing in for Python's modules.
    const withPip = (python: string): Attempt => ({
      installer: "pip",
      commands: [
        [python, "-I", "-m", "venv", this.root],
        [own, "-I", "-m", "pip", "install", "--no-input", "--disable-pip-version-check", ...wheelsOnly],
      ],
    });
    const [uv] = onPath("uv");
    if (!uv) {
      return pythons.map(withPip);
    }
    const withUv = (...python: string[]): Attempt => ({
      installer: "uv",
      commands: [
        [uv, "venv", "--no-project", "--python", ...python, this.root],
        [uv, "pip", "install", "--python", own, "--compile-bytecode", ...wheelsOnly],
      ],
    });
    const fetching = withUv(FETCHED_PYTHON, "--python-preference", "only-managed");
    return [...pythons.map((python) => withUv(python)), ...pythons.map(withPip), fetching];
  }

  /** Each Python of 3.11 or later, once, whatever names it has. */
  private async findPythons(): Promise<string[]> {
    const byTarget = new Map<string, string>();
    for (const python of [...PYTHONS.flatMap(onPath), ...(await this.launcherPythons())]) {
      const target = (await this.ask([python, "-I", "-c", DESCRIBE])).at(-1);
      if (target && !byTarget.has(target)) {
        byTarget.set(target, python);
      }
    }
    return [...byTarget.values()];
  }

  /** On Windows, most Pythons are known only to the launcher. It lists them as ` -V:3.13 *  C:\…\python.exe`. */
  private async launcherPythons(): Promise<string[]> {
    const [launcher] = onPath("py");
    const lines = launcher ? await this.ask([launcher, "--list-paths"]) : [];
    return lines.flatMap((line) => /[A-Z]:\\.*\.exe/i.exec(line)?.[0] ?? []);
  }

  /** The lines that a command prints, or none if it fails. */
  private async ask(command: Command): Promise<string[]> {
    return this.execute(command).catch(() => {
      this.signal.throwIfAborted();
      return [];
    });
  }

  private async execute([program, ...args]: Command): Promise<string[]> {
    this.onLine(`> ${[program, ...args].join(" ")}`);
    const output: string[] = [];
    try {
      // The working folder is not the workspace, whose files could configure the installer.
      const running = promisify(execFile)(program, args, { signal: this.signal, cwd: homedir(), maxBuffer: Infinity });
      for (const input of [running.child.stdout!, running.child.stderr!]) {
        createInterface({ input }).on("line", (line) => {
          if (line.trim()) {
            output.push(line.trim());
            this.onLine(line);
          }
        });
      }
      await running;
    } catch (error) {
      this.signal.throwIfAborted();
      throw new Failure(output.length ? output : [String(error)]);
    }
    return output;
  }
}
