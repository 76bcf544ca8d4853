// The workspaces and calls of the benchmark's sections on checkpoints.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { milliseconds } from "./pairs.js";
import { environment, LAUNCHER, root } from "./scratch.js";

const FILES_PER_FOLDER = 20;
const kilobyte = () => randomBytes(500).toString("hex");
let [calls, workspaces] = [0, 0];

function hook({ cwd, env }, event, command, id) {
  const call = { session_id: "bench", tool_use_id: id, cwd, hook_event_name: event, tool_name: "Bash" };
  const input = JSON.stringify({ ...call, tool_input: { command }, tool_response: { stdout: "", stderr: "" } });
  const after = event === "PostToolUse" ? ["--after"] : [];
  return milliseconds({ argv: [process.execPath, LAUNCHER, "hook", "claude-code", ...after], cwd, env, input });
}

/** The times of the hooks before and after a call. */
export function hookCalls(place, command, work) {
  const id = `call_${calls++}`;
  const before = hook(place, "PreToolUse", command, id);
  work?.();
  return [before, hook(place, "PostToolUse", command, id)];
}

export const hookCall = (place, command, work) => hookCalls(place, command, work)[0];

/** A committed repository, with homes in which undo is on and off, and a second repository over it for comparison. */
export function workspace(files) {
  const serial = workspaces++;
  const cwd = join(root, `files-${serial}`);
  for (let n = 0; n < files; n++) {
    const folder = join(cwd, "src", String(Math.floor(n / FILES_PER_FOLDER)));
    if (n % FILES_PER_FOLDER === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${n % FILES_PER_FOLDER}.js`), kilobyte());
  }
  const [on, off] = ["on", "off"].map((name) => ({ cwd, env: environment(`${name}-${serial}`) }));
  writeFileSync(join(on.env.HOME, ".openclaw/safe-exec-rules.json"), '{ "undo": true }');
  writeFileSync(join(off.env.HOME, ".openclaw/safe-exec-rules.json"), '{ "undo": false }');
  const commit = "git -c user.name=a -c user.email=a@example.com -c gc.auto=0 commit -qm start";
  execFileSync("sh", ["-ec", `git init -q; git -c core.bigFileThreshold=1 add -A; ${commit}; git gc -q`], on);

  const env = { ...on.env, GIT_DIR: join(root, `shadow-${serial}`), GIT_WORK_TREE: cwd };
  execFileSync("sh", ["-ec", "git init -q; git -c core.bigFileThreshold=1 add -A; git write-tree"], { cwd, env });
  const git = { argv: ["sh", "-c", "git add -A && git write-tree"], cwd, env };

  const firstCalls = [];
  const isWhole = () => readdirSync(join(on.env.HOME, ".openclaw/safe-exec/history/contents")).length > files;
  do firstCalls.push(hookCall(on, "touch src/0/0.js"));
  while (!isWhole());
  return { on, off, git, firstCalls };
}

function bytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
  return sizes.reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

/** A workspace with so many steps behind it, and the bytes by which they have `grown` the store. */
export function withSteps(steps) {
  const { on } = workspace(1000);
  const history = join(on.env.HOME, ".openclaw/safe-exec/history");
  const before = bytesIn(history);
  for (let n = 0; n < steps; n++)
    hookCall(on, "touch src/0/0.js", () => writeFileSync(join(on.cwd, "src/0/0.js"), kilobyte()));
  return { ...on, grown: bytesIn(history) - before };
}
