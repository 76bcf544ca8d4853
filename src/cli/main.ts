// The entry point of every launcher.

import { basename } from "node:path";
import { plainArguments } from "../model/original.js";
import { HUMAN_COMMANDS } from "./io/names.js";
import { fail, leaveIfDone } from "./io/output.js";

const HELP = ["help", "--help", "-h"];
const FOR_PEOPLE: string[] = [...HUMAN_COMMANDS, ...HELP, "--version", "-V"];

export async function dispatch(args: string[]): Promise<void> {
  const [first = "", ...rest] = args;
  const checkHelp = first === "check" && rest[0]?.startsWith("-") && HELP.includes(rest[0]);
  if (checkHelp || FOR_PEOPLE.includes(first)) return (await import("./human.js")).runHuman(args);
  if (first === "--stand-in") return (await import("./shim.js")).standIn(rest);
  if (first === "check") return (await import("./check.js")).check(rest);
  if (first === "hook") await (await import("./hook.js")).hook(rest);
  else await (await import("./wrapper.js")).wrap(args);
  leaveIfDone();
}

/** `launcher` is the file in bin/ that was started. The name of a symlink to it takes precedence. */
export function main(launcher: string): void {
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });
  const args = process.argv.slice(2);
  if (launcher === "safe-exec-sh") import("./sh.js").then(({ shell }) => shell(args)).catch(fail);
  else dispatch(plainArguments([basename(process.argv[1] ?? ""), launcher], args)).catch(fail);
}
