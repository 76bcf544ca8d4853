// The scratch project and homes that the benchmark runs in.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const LAUNCHER = resolve("bin/safe-exec");
export const root = realpathSync(mkdtempSync(join(tmpdir(), "safe-exec-bench-")));
export const cwd = join(root, "project");

mkdirSync(join(cwd, "src"), { recursive: true });
for (const name of ["README.md", "src/app.js"]) writeFileSync(join(cwd, name), "");
writeFileSync(join(cwd, "package.json"), "{}");
for (const words of [
  ["init", "-q"],
  ["add", "."],
])
  execFileSync("git", words, { cwd });

/** A home with a settings file, in a cleared environment, so without NODE_EXTRA_CA_CERTS, which slows Node's start and flatters every ratio. */
export function environment(name) {
  const HOME = join(root, name);
  mkdirSync(join(HOME, ".openclaw"), { recursive: true });
  writeFileSync(join(HOME, ".openclaw/safe-exec-rules.json"), '{ "timeout": 300 }');
  return { HOME, SHELL: "/bin/bash", PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
}

export const logOf = ({ HOME }) => join(HOME, ".openclaw/safe-exec-audit.log");

/** A log that verifies, of at least `bytes`. */
export function fillLog(env, bytes) {
  const record = {
    timestamp: new Date().toISOString(),
    event: "allowed",
    command: "git status --short",
    cwd,
    risk: "low",
  };
  const start = JSON.stringify(record).slice(0, -1);
  let [line, from, to] = ["", 0, 0];
  while (to < bytes) {
    const lines = Array.from({ length: 2000 }, () => {
      line = `${start},"from":${from},"to":${to},"hash":"${createHash("sha256").update(line).digest("hex")}"}\n`;
      [from, to] = [to, to + Buffer.byteLength(line)];
      return line;
    });
    appendFileSync(logOf(env), lines.join(""), { mode: 0o600 });
  }
}

/** `count` records that end now, 10,000 a day: each command and its end, of which one in twenty is a failure. */
export function fillDays(env, count) {
  const now = Date.now();
  const seal = { from: 0, to: 0, hash: "0".repeat(64) };
  const line = (i) => {
    const call = i >> 1;
    const timestamp = new Date(now - (count - i) * 8640).toISOString();
    const about = {
      command: `npm test -- part${call}`,
      cwd,
      via: "claude-code",
      session: `day-${((count - 1 - i) / 1e4) >> 0}.`,
    };
    const [event, more] = i % 2 ? ["completed", { exitCode: call % 20 ? 0 : 1 }] : ["allowed", { risk: "low" }];
    return `${JSON.stringify({ timestamp, event, ...about, ...more, ...seal })}\n`;
  };
  for (let done = 0; done < count; done += 1e4) {
    appendFileSync(logOf(env), Array.from({ length: 1e4 }, (_, i) => line(done + i)).join(""), { mode: 0o600 });
  }
}

/** Holds one command for real, and copies its request. */
export function fillQueue(env, count) {
  const held = spawnSync(process.execPath, [LAUNCHER, "rm -r src"], { cwd, env, stdio: "ignore" });
  if (held.status !== 75) throw new Error("the command was not held");
  const state = join(env.HOME, ".openclaw/safe-exec");
  const [name] = readdirSync(join(state, "pending"));
  const request = JSON.parse(readFileSync(join(state, "pending", name), "utf8"));
  for (let i = 1; i < count; i++) {
    const id = `${request.id}${i}`;
    mkdirSync(join(state, "requests", id), { mode: 0o700 });
    for (const file of [`pending/${id}.json`, `requests/${id}/request.json`]) {
      writeFileSync(join(state, file), JSON.stringify({ ...request, id }), { mode: 0o600 });
    }
  }
}
