// `safe-exec-sh`: the wrapper behind a shell's command line, for hosts that let the user choose their shell.
import { existsSync, statSync } from "node:fs";
import { hostWait } from "../core/requests/host-wait.js";
import { readSettings } from "../core/settings/load.js";
import { parseShell, type ShellCall } from "../hosts/shims/shell-arguments.js";
import { escapeText } from "../platform/display.js";
import { EXIT, GuardError } from "../platform/errors.js";
import { quoteWords } from "../platform/quote.js";
import { workingDirectory } from "./io/here.js";
import { print, tell } from "./io/output.js";
import { wrap } from "./wrapper.js";

const USAGE = `Usage: safe-exec-sh [OPTIONS] -c COMMAND [NAME [ARGUMENT...]]
       safe-exec-sh [OPTIONS] SCRIPT [ARGUMENT...]
Rates the command or script as safe-exec does, then runs it in bash.
Options: -l -i -a -e -f -m -n -u -v -x -C -E -o NAME -O NAME --login --noprofile --norc --posix`;

/** The others load code, or make bash read a command differently from how it was rated. */
const HARMLESS_OPTION = /^([-+][aefilmnuvxCE]|[-+]o (?!keyword$)[a-z-]+|[-+]O \w+|--(login|noprofile|norc|posix))$/;
const NOT_FOUND = 127;

function refusal(message: string): GuardError {
  return new GuardError(
    EXIT.usage,
    message,
    "safe-exec-sh takes -c COMMAND or a script file. See safe-exec-sh --help.",
  );
}

function commandFor({ source, options, operands }: ShellCall): string {
  const given = options.filter(([option]) => option !== "--norc" && option !== "--noprofile");
  if (source === "command" && given.length === 0 && operands.length === 1) return operands[0] as string;
  const isLong = ([option = ""]: string[]) => option.startsWith("--");
  // Without --norc, bash takes a socket on stdin for a remote login and reads ~/.bashrc.
  const norc = options.some(([option]) => option === "-i" || option === "--norc") ? [] : ["--norc"];
  return quoteWords([
    "bash",
    ...norc,
    ...options.filter(isLong).flat(),
    ...options.filter((option) => !isLong(option)).flat(),
    ...(source === "command" ? ["-c"] : []),
    ...(/^[-+]/.test(operands[0] ?? "") ? ["--"] : []),
    ...operands,
  ]);
}

export async function shell(args: string[]): Promise<void> {
  if (args[0] === "--help") return print(USAGE);
  if (args[0] === "--version") return wrap(["bash", "--version"]);
  const call = parseShell(args);
  const [first] = call.operands;
  const unknown = call.options.find((option) => !HARMLESS_OPTION.test(option.join(" ")));
  if (unknown) throw refusal(`A shell with the option ${unknown.join(" ")} cannot be guarded.`);
  if (call.source === "stdin")
    throw refusal("A shell that takes its commands from a terminal or a pipe cannot be guarded.");
  if (first === undefined) throw refusal("-c needs a command.");
  if (call.source === "command" && first.trim() === "") return;

  if (call.source === "file") {
    // Bash would go on to look on PATH, for a script that has not been rated.
    const stats = existsSync(first) && statSync(first);
    if (!stats) {
      process.exitCode = NOT_FOUND;
      return tell(`safe-exec-sh: ${escapeText(first)}: No such file or directory`);
    }
    if (!stats.isFile()) throw refusal(`${first} is not a regular file, so it cannot be read before it runs.`);
  }
  const wait = hostWait(readSettings(process.env, workingDirectory()).settings);
  return wrap([`--wait=${wait}`, "--", commandFor(call)], call.source === "command" ? first : undefined);
}
