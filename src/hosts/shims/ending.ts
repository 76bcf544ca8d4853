// A stand-in becomes the real program, so nobody hears how that ends. A process of its own watches for when.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Call } from "../../core/gate/types.js";
import { debug } from "../../platform/debug.js";
import { mayBeAlive, type ProcessStamp } from "../../platform/process.js";
import { finish } from "../common/guard.js";

const POLL_MS = 100;

interface Watched {
  call: Call;
  program: ProcessStamp;
  log: string;
}

/** The watcher is no child of the program and has none of its descriptors. Without it, the next checkpoint closes the step. */
export function startWatcher(launcher: string, watched: Watched): Promise<void> {
  const child = spawn(process.execPath, [launcher, "--stand-in", "end"], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  return new Promise((handed) => {
    for (const each of [child, child.stdin]) {
      each.on("error", (error) => handed(debug("could not watch for a command's end", { error })));
    }
    child.stdin.end(JSON.stringify(watched), handed);
  });
}

export async function watchForEnd(): Promise<void> {
  const { call, program, log }: Watched = JSON.parse(readFileSync(0, "utf8"));
  while (mayBeAlive(program)) await sleep(POLL_MS);
  // Whoever has removed the guard's files meanwhile does not want them back.
  if (existsSync(log)) finish(call, {});
}
