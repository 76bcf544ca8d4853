// Drives the built programs as separate processes, each test under a scratch HOME and a cleared environment.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { spawn as spawnInTerminal } from "@lydell/node-pty";
import { onTestFinished, vi } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin", import.meta.url));

/** Resolves with the first truthy value of `condition`. */
export function until(condition) {
  return vi.waitUntil(condition, { timeout: 40_000, interval: 20 });
}

/**
 * Call it inside a test; the folder and any process still running go when the test ends.
 * `program` is a name in bin/ or an absolute path. Options are `env` (added to the cleared one), `cwd` and `input`.
 */
export function sandbox() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "safe-exec-test-")));
  const home = join(root, "home");
  const work = join(home, "project");
  mkdirSync(work, { recursive: true });
  const env = { HOME: home, PATH: `${BIN}:${dirname(process.execPath)}:/usr/bin:/bin`, NO_COLOR: "1" };
  const running = new Set();

  onTestFinished(async () => {
    for (const child of running) child.kill("SIGKILL");
    await Promise.all([...running].map((child) => child.exited));
    // A shim's watcher may still be closing its step. Unlike rmSync, this lists a folder again when it retries.
    await rm(root, { recursive: true, force: true, maxRetries: 5 });
  });

  function track(child) {
    running.add(child);
    child.exited.then(() => running.delete(child));
    return child;
  }

  /** With `input: null` stdin is a pipe that stays open; without `input` it is /dev/null. */
  function start(program, args = [], { input, ...options } = {}) {
    const child = spawn(resolve(BIN, program), args, {
      cwd: options.cwd ?? work,
      env: { ...env, ...options.env },
      stdio: [input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
    });
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        seen[name] += text;
      });
    }
    // A program may end without reading its input.
    child.stdin?.on("error", () => {});
    if (input != null) child.stdin.end(input);
    return track({
      pid: child.pid,
      stdin: child.stdin,
      seen,
      kill: (signal) => child.kill(signal),
      exited: new Promise((done) => child.on("exit", done).on("error", done)),
      done: new Promise((done, fail) => {
        child.on("error", fail).on("close", (status, signal) => done({ status, signal, ...seen }));
      }),
    });
  }

  /** Starts a program on a real pseudo-terminal. `output` has plain newlines and no colour; `raw` is as sent. */
  function terminal(program, args = [], options = {}) {
    const child = spawnInTerminal(resolve(BIN, program), args, {
      cols: 80,
      rows: 24,
      cwd: options.cwd ?? work,
      env: { ...env, ...options.env },
    });
    let raw = "";
    child.onData((text) => {
      raw += text;
    });
    const output = () => stripVTControlCharacters(raw).replaceAll("\r", "");
    const done = new Promise((finish) => {
      child.onExit(({ exitCode, signal }) =>
        finish({ status: signal ? 128 + signal : exitCode, output: output(), raw }),
      );
    });
    return track({
      pid: child.pid,
      output,
      shows: (text) => until(() => output().includes(text)),
      raw: () => raw,
      resize: (cols, rows) => child.resize(cols, rows),
      type: (keys) => child.write(keys),
      kill: (signal) => child.kill(signal),
      exited: done,
      done,
    });
  }

  /** Paths are relative to the working directory. */
  function write(path, content) {
    const file = resolve(work, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }

  const logFile = join(home, ".openclaw/safe-exec-audit.log");
  const settingsFile = join(home, ".openclaw/safe-exec-rules.json");
  return {
    root,
    home,
    work,
    env,
    logFile,
    settingsFile,
    start,
    terminal,
    write,
    /** Resolves with `{ status, signal, stdout, stderr }`. */
    run: (program, args, options) => start(program, args, options).done,
    read: (path) => readFileSync(resolve(work, path), "utf8"),
    exists: (path) => existsSync(resolve(work, path)),
    settings: (value) => write(settingsFile, typeof value === "string" ? value : JSON.stringify(value)),
    /** The records of the audit log. */
    log: () =>
      existsSync(logFile)
        ? readFileSync(logFile, "utf8")
            .split("\n")
            .filter(Boolean)
            .map((line) => JSON.parse(line))
        : [],
  };
}
