// What every launcher starts.
import { accessSync, constants } from "node:fs";
import { isWindows } from "../platform/system.js";
import type * as Main from "./main.js";
import { layout, load, readWhole, state } from "./modules.js";

const TRAINING_MS = 5000;

/** Each version of Node needs its own caches. Where none can be written, calls are only slower. */
function train(): void {
  // Training reopens stdin, which Node cannot do there.
  if (isWindows) return;
  try {
    accessSync(__dirname, constants.W_OK);
  } catch {
    return;
  }
  const { spawnSync }: typeof import("node:child_process") = require("node:child_process");
  const env = { TMPDIR: process.env.TMPDIR };
  spawnSync(process.execPath, [`${__dirname}/train.cjs`], { env, stdio: "ignore", timeout: TRAINING_MS });
}

export function main(launcher: string): void {
  const first = process.argv[2];
  if (first === "review") readWhole();
  const program = load(layout.main) as typeof Main;
  if (state.lacksCache && first !== "check") process.once("beforeExit", train);
  program.main(launcher);
}

/** For the small files of dist/ that each stand for one module. */
export function enter(id: number): unknown {
  readWhole();
  return load(id);
}
