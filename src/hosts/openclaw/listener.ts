/**
 * What is known of the program that a model types into. It is learnt by rating each entered line once more with a
 * marker command after it and another on its input, and seeing where, and with which variables, those would run.
 */
import { hasHoles, unmarkGlobs } from "../../model/value.js";
import type { Finding, Verdict } from "../../model/verdict.js";
import { commandLine, withInput, withVariables } from "./source.js";

export type Rater = (command: string, cwd: string) => Verdict;

export interface Listener {
  /** A shell on this machine reads the keys, at least once any `reader` has ended. */
  isShell: boolean;
  /** Where the program started, which settles the workspace. */
  cwd: string;
  /** Where the shell may be now: a `cd` can fail or be skipped. Empty if that is not known. */
  directories: string[];
  /** The shell's variables. `null` is a value that is not known. */
  variables: Record<string, string | null>;
  /** The lines that defined aliases and functions. */
  definitions: string[];
  /** A program that takes its input as code, such as `psql shop` or `ssh host`. */
  reader?: string;
}

const MARKER = "safe-exec-marker";
const UNSET = "safe-exec-unset";
const MAX_PLACES = 4;
const ASSIGNED = /\b([A-Za-z_]\w{0,99})\+?=|\b(?:for|read(?: -\w+)*) ([A-Za-z_]\w*)/g;
const DEFINES = /(^|[;&\n])[ \t]*(alias\s|function\s|[\w:.-]+[ \t]*\(\))/;
const LEAVES = /^\s*(exit|quit|logout|\\q|\.(quit|exit))(\(\))?;?\s*$/m;
/** `!!`, `!rm` and `^old^new`, which a terminal's shell replaces with an earlier line. */
const RECALLS = /(^|[\s;&|(])![!\w?$^*-]|^\^/m;

function moveTo(directories: string[]): string {
  const moves = directories.map((directory) => commandLine(["cd", directory]));
  if (moves.length < 2) return moves[0] ?? 'read UNKNOWN; cd "$UNKNOWN"';
  const last = moves.pop();
  return `read EITHER; case $EITHER in ${moves.map((move, index) => `${index}) ${move};; `).join("")}*) ${last};; esac`;
}

/** The text, after whatever puts a new shell in the state of this one. */
function inShell({ cwd, directories, variables, definitions }: Listener, text: string): string {
  const entries = Object.entries(variables);
  const known = entries.filter((entry): entry is [string, string] => entry[1] !== null);
  const unknown = entries.filter(([, value]) => value === null).map(([name]) => `read ${name}`);
  const moved = directories.length === 1 && directories[0] === cwd ? [] : [moveTo(directories)];
  return withVariables(known, [...unknown, ...definitions, ...moved, text].join("\n"));
}

function agreed(values: (string | undefined)[]): string | null {
  const [first] = values;
  return first !== undefined && !hasHoles(first) && values.every((value) => value === first)
    ? unmarkGlobs(first)
    : null;
}

function unseenCode({ effects }: Verdict): number {
  return effects.filter(({ kind, detail }) => kind === "opaque" && detail === "code").length;
}

/** The innermost program of `text` that would run what is typed next, leaving out wrappers that need approval. */
function readerIn(text: string, cwd: string, rate: Rater): string | undefined {
  const fed = (command: string) => rate(`${MARKER} | { ${command}\n}`, cwd);
  const plain = rate(text, cwd);
  if (unseenCode(fed(text)) <= unseenCode(plain)) return undefined;
  return plain.invocations
    .filter(({ remote, rules }) => !remote && rules.length === 0)
    .map(({ argv }) => commandLine(argv))
    .findLast((program) => unseenCode(fed(program)) > 0);
}

/** The state after a shell has run `text`. */
function afterCommand(before: Listener, text: string, rate: Rater): Listener {
  const assigned = [...text.matchAll(ASSIGNED)].map(([, name, other]) => name ?? other ?? "");
  const names = [...new Set([...Object.keys(before.variables), ...assigned])];
  const marker = (place: string) => [MARKER, place, ...names.map((name) => `"\${${name}-${UNSET}}"`)].join(" ");
  const probe = `${withInput(`{ ${text}\n}`, marker("inside"))}\n${marker("after")}`;
  const { invocations } = rate(inShell(before, probe), before.cwd);
  const markers = (place: string) =>
    invocations.filter(({ argv, remote }) => argv[0] === MARKER && argv[1] === place && !remote);

  const startsShell = markers("inside").length > 0;
  const seen = markers(startsShell ? "inside" : "after");
  const places = [...new Set(seen.map(({ marked }) => unmarkGlobs(marked.cwd)))];
  const values = names.map((name, index) => [name, agreed(seen.map(({ marked }) => marked.argv[index + 2]))] as const);
  return {
    isShell: before.isShell || startsShell,
    cwd: before.cwd,
    directories: places.length > MAX_PLACES || places.some(hasHoles) ? [] : places,
    variables: Object.fromEntries(values.filter(([, value]) => value !== UNSET)),
    definitions: DEFINES.test(text) ? [...before.definitions, text] : before.definitions,
    reader: startsShell ? undefined : (readerIn(text, before.cwd, rate) ?? before.reader),
  };
}

/** A terminal that the guard did not see being opened is taken for a shell. */
export function shellIn(cwd: string, directory = cwd): Listener {
  return { isShell: true, cwd, directories: [directory], variables: {}, definitions: [] };
}

export function listenerOf(command: string, cwd: string, rate: Rater): Listener {
  return afterCommand({ ...shellIn(cwd), isShell: false }, command, rate);
}

export function afterEntering(before: Listener, text: string, rate: Rater): Listener {
  if (before.reader && before.isShell && LEAVES.test(text)) return { ...before, reader: undefined };
  // Nothing tells when a reader has ended, so a line that is good shell may have gone to the shell.
  const isCommand = before.isShell && !(before.reader && rate(text, before.cwd).findings.some(isDoubt));
  return isCommand ? afterCommand(before, text, rate) : before;
}

function isDoubt({ uncertain }: Finding): boolean {
  return uncertain === "command";
}

/** The command that entering `text` amounts to. Nothing if it is only an answer to some program's question. */
export function commandFor(listener: Listener, text: string, rate: Rater): string | undefined {
  const command = inShell(listener, text);
  if (listener.isShell && !listener.reader) return command;
  // A program may have a shell behind it that no rule knows of, as tmux has.
  if (rate(command, listener.cwd).findings.some((finding) => finding.risk !== "low" && !isDoubt(finding)))
    return command;
  return listener.reader && withInput(listener.reader, text);
}

export function recallsHistory(text: string): boolean {
  return RECALLS.test(text.replace(/'[^']*'/g, "''"));
}
