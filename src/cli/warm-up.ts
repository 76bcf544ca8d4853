// The calls that the code caches are made from. Their commands are rated and logged, and only `:` is run.
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { plainArguments } from "../model/original.js";
import { defaultLocations } from "../platform/locations.js";
import { dispatch } from "./main.js";

const READING = ["git status --short && git diff 2>&1 | head -20", 'cd src; grep -rn "name" . | wc -l; ls -la'];
const WRITING = [
  "cat > notes.md <<'E'\ntext\nE\nsed -i 's/a/b/' src/*.js",
  'CI=1 npm test -- --watch=false || echo "failed: $?"',
];

export function enter(home: string): void {
  const cwd = join(home, "project");
  const { settings } = defaultLocations({ HOME: home });
  for (const folder of [join(cwd, "src"), join(cwd, ".git"), dirname(settings)]) mkdirSync(folder, { recursive: true });
  writeFileSync(settings, '{ "agentMode": true, "scratch": ["/tmp"], "protect": ["~/papers"] }');
  writeFileSync(join(cwd, "package.json"), '{ "scripts": { "test": "vitest run" } }');
  process.chdir(cwd);
  // Most callers have a limit that the wrapper must put back. A signal that nohup ignores takes the same code.
  process.env = { HOME: home, SHELL: "/bin/bash", PATH: "/usr/local/bin:/usr/bin:/bin", _: "/usr/bin/nohup" };
}

const call = (...args: string[]) => dispatch(plainArguments(["safe-exec"], args));

async function hook(tool: string, input: object): Promise<void> {
  const common = { session_id: "warm-up", tool_use_id: "1", cwd: process.cwd(), tool_name: tool, tool_input: input };
  for (const [event, ...options] of [["PreToolUse"], ["PostToolUse", "--after"]]) {
    writeFileSync("../call.json", JSON.stringify({ ...common, hook_event_name: event, tool_response: {} }));
    // A file is opened on the lowest free descriptor, so this one becomes stdin.
    closeSync(0);
    openSync("../call.json", "r");
    await call("hook", "claude-code", ...options);
    writeFileSync("src/a.js", String(Math.random()));
  }
}

async function read(): Promise<void> {
  for (const command of READING) await hook("Bash", { command });
}

async function write(): Promise<void> {
  for (const command of WRITING) await hook("Bash", { command });
  await hook("Edit", { file_path: "src/a.js", old_string: "a", new_string: "b" });
}

async function readZsh(): Promise<void> {
  process.env.SHELL = "/bin/zsh";
  await read();
}

/** Where bash or bubblewrap is not to be found these fail, and the cache is smaller. */
const run = (...options: string[]) => call(...options, ":").catch(() => {});

/** The modules that each of these is the first to use form one piece. */
export const ROUNDS: (() => Promise<void>)[][] = [[read, run], [write], [() => run("--confine")], [readZsh]];
