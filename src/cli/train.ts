// `node train.cjs [KIND]` writes one code cache, or all. V8 compiles a function when it is first called, so this
// makes calls of that kind, in a home of their own.
import { execFileSync } from "node:child_process";
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { replaceFile } from "../platform/atomic.js";
import { defaultLocations } from "../platform/locations.js";
import { cacheFile, KINDS, type Kind, loadHot } from "./code-cache.js";

function enter(home: string, kind: Kind): void {
  const cwd = join(home, "project");
  const { settings } = defaultLocations({ HOME: home });
  for (const folder of [cwd, dirname(settings)]) mkdirSync(folder);
  if (kind.endsWith("-settings")) writeFileSync(settings, '{ "agentMode": true, "scratch": ["/tmp"] }');
  process.chdir(cwd);
  process.env = { HOME: home, PATH: "/usr/local/bin:/usr/bin:/bin" };

  const call = { session_id: "warm-up", cwd, tool_name: "Bash", tool_input: { command: "ls" } };
  writeFileSync("call.json", JSON.stringify(call));
  // A file is opened on the lowest free descriptor, so this one becomes stdin.
  closeSync(0);
  openSync("call.json", "r");
}

async function train(kind: Kind): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "safe-exec-warm-up-"));
  try {
    enter(home, kind);
    const { script, hot } = loadHot();
    await hot.warmUp(kind.startsWith("hook") ? "hook" : kind === "run" ? "run" : "confine");
    // V8 trusts the content, so a half-written file must never get the name.
    replaceFile(cacheFile(kind), script.createCachedData(), { mode: 0o644 });
  } finally {
    rmSync(home, { recursive: true });
  }
}

const asked = KINDS.find((kind) => kind === process.argv[2]);
if (asked) void train(asked);
// V8 shares compiled code within a process, so each kind needs one of its own.
else for (const kind of KINDS) execFileSync(process.execPath, [__filename, kind], { stdio: "pipe" });
