// The search for Python and the install, on a stand-in for Windows: its paths, its files and its programs.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { win32 } from "node:path";
import { Readable } from "node:stream";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { buildSync } from "esbuild";

const options = { entryPoints: ["src/environment.ts"], bundle: true, platform: "node", external: ["vscode"], write: false };
const SOURCE = buildSync(options).outputFiles[0].text;
const ALIASES = "C:\\Users\\Zoë\\AppData\\Local\\Microsoft\\WindowsApps";
const [PYTHON, PY, UV] = ["python", "py", "uv"].map((name) => `${ALIASES}\\${name}.exe`);
const [NEWEST, OLDER] = ["315", "313"].map((version) => `C:\\Program Files\\Python${version}\\python.exe`);
const LAUNCHER = { lists: [` -V:3.15 *        ${NEWEST}`, ` -V:3.13          ${OLDER}`] };

const NO_WHEEL = ["ERROR: No matching distribution found for onnxruntime>=1.23"];
const PIP_OFFLINE = [
  "WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken",
  "ERROR: No matching distribution found for cachetools>=5.5",
];
const UV_OFFLINE = ["error: Request failed after 3 retries", "  Caused by: error sending request for url"];

/** Installs on a machine with these programs. `pip` and `uv` are the errors that each gives with a Python. */
function install(programs) {
  const tried = [];
  let python;

  function answer(program, args) {
    if (args.includes("venv")) {
      python = program === UV ? args[args.indexOf("--python") + 1] : program;
      return { lines: [] };
    }
    if (args.includes("install")) {
      const installer = program === UV ? "uv" : "pip";
      const errors = programs[python]?.[installer];
      tried.push([installer, python]);
      return { lines: errors ?? [], fails: Boolean(errors) };
    }
    const { lists, target = program, isStub } = programs[program];
    return { lines: lists ?? [isStub ? "Python was not found" : target], fails: isStub };
  }

  function execFile(program, args) {
    const { lines, fails } = answer(program, args);
    const child = { stdout: Readable.from(lines.map((line) => `${line}\r\n`)), stderr: Readable.from([]) };
    const ended = setTimeout(0).then(() => assert(!fails));
    return Object.assign(ended, { child });
  }

  const standIns = {
    vscode: { workspace: { isTrusted: true } },
    "node:path": win32,
    "node:child_process": { execFile },
    "node:util": { promisify: (call) => call },
    "node:fs": {
      constants: {},
      rmSync() {},
      accessSync: (file) => assert(file in programs),
      statSync() {
        throw new Error("EACCES: an execution alias cannot be examined");
      },
    },
  };
  const module = {};
  const require = (name) => standIns[name] ?? createRequire(import.meta.url)(name);
  new Function("module", "require", "process", SOURCE)(module, require, { platform: "win32", env: { PATH: `C:\\Windows;${ALIASES}` } });
  const installation = new module.exports.Installation("C:\\server", "C:\\styleseam.whl", new AbortController().signal, () => {});
  return installation.run().then(
    () => ({ tried }),
    (error) => ({ tried, message: error.message }),
  );
}

test("an execution alias is a Python", async () => {
  assert.deepEqual(await install({ [PYTHON]: {} }), { tried: [["pip", PYTHON]] });
});

test("the alias that only advertises the Store is not", async () => {
  const { tried, message } = await install({ [PYTHON]: { isStub: true } });
  assert.deepEqual(tried, []);
  assert.match(message, /needs Python 3.11 or later/);
});

test("a Python without wheels is tried once, and then the launcher's next one", async () => {
  const newest = { target: NEWEST, pip: NO_WHEEL };
  const outcome = await install({ [PYTHON]: newest, [PY]: LAUNCHER, [NEWEST]: newest, [OLDER]: {} });
  assert.deepEqual(outcome, { tried: [["pip", PYTHON], ["pip", OLDER]] });
});

test("when no Python has the wheels, the message names the library", async () => {
  assert.match((await install({ [PYTHON]: { pip: NO_WHEEL } })).message, /any Python here.*onnxruntime/);
});

test("uv comes first, and fetches a Python if it must", async () => {
  assert.deepEqual(await install({ [UV]: {}, [PYTHON]: {} }), { tried: [["uv", PYTHON]] });
  assert.deepEqual(await install({ [UV]: {} }), { tried: [["uv", "3.13"]] });
});

test("pip is tried where uv cannot reach its index", async () => {
  const outcome = await install({ [UV]: {}, [PYTHON]: { uv: UV_OFFLINE } });
  assert.deepEqual(outcome, { tried: [["uv", PYTHON], ["pip", PYTHON]] });
});

test("without a network, no other Python is tried, and the message says why", async () => {
  const { tried, message } = await install({ [PY]: LAUNCHER, [NEWEST]: { pip: PIP_OFFLINE }, [OLDER]: {} });
  assert.deepEqual(tried, [["pip", NEWEST]]);
  assert.match(message, /network connection/);
  assert.doesNotMatch(message, /cachetools/);
});

test("an installer that is offline does not hide why the other failed", async () => {
  const { message } = await install({ [UV]: {}, [PYTHON]: { uv: UV_OFFLINE, pip: NO_WHEEL } });
  assert.match(message, /any Python here.*onnxruntime>=1.23\. Another attempt could not download/);
});
