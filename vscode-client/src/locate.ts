/** Finds the programs that the extension runs. None comes from a workspace that is not trusted. */
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { workspace } from "vscode";

const WINDOWS = process.platform === "win32";
const ENVIRONMENTS = [".venv", "venv", ".env", "env", ".conda"];

/** By the setting, then in the workspace's environments, then on PATH. A setting that leads nowhere throws. */
export function findServer(): string | undefined {
  const setting = workspace.getConfiguration("styleseam").get("path", "").trim();
  if (setting) {
    const found = fromSetting(setting);
    if (!found) {
      const untrusted = workspace.isTrusted ? "" : ", or is inside a workspace that is not trusted";
      throw new Error(`styleseam.path is "${setting}", which is not a program${untrusted}.`);
    }
    return found;
  }
  const environments = folders().flatMap((folder) => ENVIRONMENTS.map((name) => path.join(folder, name)));
  return environments.map((root) => inEnvironment(root, "styleseam")).find(mayRun) ?? onPath("styleseam")[0];
}

export function inEnvironment(root: string, name: string): string {
  return WINDOWS ? path.join(root, "Scripts", `${name}.exe`) : path.join(root, "bin", name);
}

export function onPath(name: string): string[] {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, WINDOWS ? `${name}.exe` : name))
    .filter(mayRun);
}

function fromSetting(setting: string): string | undefined {
  const file = setting.replace(/^~(?=[\\/])/, () => homedir()).replace(/^\$\{workspaceFolder\}/, ".");
  if (path.isAbsolute(file)) {
    return [file].find(mayRun);
  }
  return folders().map((folder) => path.join(folder, file)).find(mayRun) ?? onPath(file)[0];
}

function folders(): string[] {
  return (workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
}

function mayRun(file: string): boolean {
  if (!workspace.isTrusted && folders().some((folder) => isInside(file, folder))) {
    return false;
  }
  try {
    accessSync(file, constants.X_OK);
  } catch {
    return false;
  }
  try {
    return statSync(file).isFile();
  } catch {
    // On Windows, `python` and `py` are often execution aliases, which can be run but not examined.
    return WINDOWS;
  }
}

function isInside(file: string, folder: string): boolean {
  const relative = path.relative(folder, file);
  return !path.isAbsolute(relative) && relative.split(path.sep)[0] !== "..";
}
