// The entry point of every launcher.

import { basename } from "node:path";
import { plainArguments } from "../model/original.js";
import { check } from "./check.js";
import { hook } from "./hook.js";
import { runHuman } from "./human.js";
import { HUMAN_COMMANDS } from "./io/names.js";
import { fail, leaveIfDone } from "./io/output.js";
import { shell } from "./sh.js";
import { standIn } from "./shim.js";
import { wrap } from "./wrapper.js";

const HELP = ["help", "--help", "-h"];
const FOR_PEOPLE: string[] = [...HUMAN_COMMANDS, ...HELP, "--version", "-V"];

export async function dispatch(args: string[]): Promise<void> {
  const [first = "", ...rest] = args;
  const checkHelp = first === "check" && rest[0]?.startsWith("-") && HELP.includes(rest[0]);
  if (checkHelp || FOR_PEOPLE.includes(first)) return runHuman(args);
  if (first === "--stand-in") return standIn(rest);
  if (first === "check") return check(rest);
  if (first === "hook") await hook(rest);
  else await wrap(args);
  leaveIfDone();
}

/** `launcher` is the file in bin/ that was started. The name of a symlink to it takes precedence. */
export function main(launcher: string): void {
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });
  const args = process.argv.slice(2);
  if (launcher === "safe-exec-sh") shell(args).catch(fail);
  else dispatch(plainArguments([basename(process.argv[1] ?? ""), launcher], args)).catch(fail);
}
