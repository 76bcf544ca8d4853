import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import type { Caller } from "../../approval/service/person.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { innerPath } from "../../platform/system.js";

export function workingDirectory(): string {
  let cwd: string;
  try {
    cwd = innerPath(process.cwd());
  } catch {
    throw new GuardError(EXIT.usage, "The current directory no longer exists.", "Change to one that does.");
  }
  if (!cwd.includes("\ufffd") || existsSync(cwd)) return cwd;
  throw new GuardError(
    EXIT.usage,
    "The name of the current directory is not UTF-8.",
    "Rename it, or change to another.",
  );
}

export function caller(): Caller {
  return { env: process.env, stdinIsTerminal: isatty(0) };
}
