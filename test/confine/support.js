import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { unread } from "../support/unread.js";

const PROBE = ["--unshare-user", "--ro-bind", "/", "/", "true"];
const missing = spawnSync("bwrap", PROBE).status !== 0 && "bubblewrap is missing, or user namespaces are refused";

/** Skips a test that needs the sandbox, or one of the programs, and says why. */
export function needsBubblewrap({ skip }, ...programs) {
  if (missing) skip(missing);
  for (const name of programs) if (!existsSync(`/usr/bin/${name}`)) skip(`${name} is not installed`);
}

/** Prints the names of the paths that can be written. */
export const WRITE_PROBE = `
const fs = require("fs");
for (const path of process.argv.slice(2)) {
  try { fs.appendFileSync(path, " "); console.log(path); } catch {}
}`;

export const READ_PROBE = `
const fs = require("fs");
for (const path of process.argv.slice(2)) {
  try { if (fs.readFileSync(path).length) console.log(path); } catch {}
}`;

/** Runs one of the probes through safe-exec, unread, and gives the paths that it reached. */
export async function reached(box, source, paths, { args = [], script = "probe.cjs", ...options } = {}) {
  const file = box.write(script, unread(source));
  const done = await box.run("safe-exec", [...args, "node", file, ...paths], options);
  if (done.status !== 0) throw new Error(`status ${done.status}: ${done.stderr}`);
  return done.stdout.split("\n").filter(Boolean);
}
