/** cmd's own commands. Those that act on files are described in the packs, under their names in capitals. */

import { posix } from "node:path";
import { DEEP, hasGlobs, isExact, NAME, STAR, UNKNOWN, type Value, value } from "../../model/value.js";
import { changeDirectory } from "../shared/directories.js";
import { print } from "../shared/flow.js";
import { ARGUMENTS, CWD, DIRECTORY_STACK } from "../shared/scope.js";
import { type Outcome, type Shell, SUCCESS } from "../shared/shell.js";
import { setArguments } from "../shared/variables.js";
import {
  markWildcards,
  setEnvironmentVariable,
  splitCommandLine,
  startProgram,
  windowsPath,
} from "../shared/windows.js";
import { unquoted } from "./expansion.js";

/** Gets the text after its name. */
type Builtin = (shell: Shell, rest: Value) => Outcome;

/** A backslash escapes nothing here. That is why `\"` leaves a path that starts at the root. */
export const wordsIn = (text: string): string[] => text.match(/(?:"[^"]*"?|[^\s,;="])+/g) ?? [];

export const pathFrom = (word: string): string => markWildcards(windowsPath(unquoted(word)));

function read({ text }: Value): { options: string[]; paths: string[] } {
  const options: string[] = [];
  const paths: string[] = [];
  for (const word of wordsIn(text)) {
    const [, path = "", switches = ""] =
      /^(.*?)((?:\/\/?-?[a-z?](?::[a-z-]*|(?<=\/a)[a-z-]{1,2})?){0,8})$/is.exec(word.slice(0, 4096)) ?? [];
    // cmd would refuse `src/a`, but whoever wrote it means a path.
    const isPath = path !== "" && !/^(\/[sqf])+$/i.test(switches);
    if (!isPath) options.push(...switches.toLowerCase().split("/").filter(Boolean));
    if (path) paths.push(pathFrom(isPath ? word : path));
  }
  return { options, paths };
}

function isFolder(shell: Shell, path: string): boolean {
  const local = isExact(path) ? shell.resolve(path) : undefined;
  const kind = local && shell.files.kind(local);
  return kind ? kind === "directory" : !hasGlobs(posix.basename(path)) && !/\.\w+$/.test(path);
}

/** For `del` and `dir`, a folder stands for its files, and with `/s` a name is sought in every folder below. */
function filesAt(shell: Shell, path: string, isDeep: boolean): string {
  const whole = isFolder(shell, path) && (isDeep || shell.files.kind(shell.resolve(path) ?? "") || /[/.]$/.test(path));
  const [folder, name] = whole ? [path, STAR] : [posix.dirname(path), posix.basename(path)];
  return isDeep ? `${folder.replace(/\/$/, "")}/${DEEP}/${name}` : whole ? `${folder}/${STAR}` : path;
}

type Respelling = (shell: Shell, paths: string[], options: string[]) => string[];

function described(name: string, respell: Respelling = (_, paths) => paths): Builtin {
  return (shell, rest) => {
    const { options, paths } = read(rest);
    if (options.includes("?")) return {};
    const words = [name, ...options.map((option) => `-${option.charAt(0)}`), "--", ...respell(shell, paths, options)];
    return shell.start(words.map((word) => value(word, rest.sources)));
  };
}

const del = described("DEL", (shell, paths, options) =>
  paths.map((path) => filesAt(shell, path, options.includes("s"))),
);
const ren = described("REN", (_, [from = "", to = ""]) => [from, `${posix.dirname(from)}/${hasGlobs(to) ? NAME : to}`]);
const copy = described("COPY", (_, paths) =>
  paths.length > 1 ? paths.filter((path) => path !== "+") : [...paths, "."],
);

const dir: Builtin = (shell, rest) => {
  const { options, paths } = read(rest);
  const isDeep = options.includes("s");
  for (const path of paths.length ? paths : ["."]) {
    const isSought = isDeep && /^[\w-][^/]*$/.test(path) && !shell.files.kind(shell.resolve(path) ?? "");
    const listed = isSought ? `${DEEP}/${path}` : filesAt(shell, path, isDeep);
    print(shell, value(options.includes("b") ? `${isDeep ? listed : posix.basename(listed)}\n` : UNKNOWN));
  }
  return {};
};

const cd: Builtin = (shell, { text }) => {
  const path = unquoted(text.replace(/^\s*\/\/?d\b/i, "")).trim();
  if (path) return changeDirectory(shell, windowsPath(path));
  print(shell, value(`${shell.cwd}\n`));
  return SUCCESS;
};

const pushd: Builtin = (shell, rest) => {
  const { items } = shell.scope.one(DIRECTORY_STACK);
  shell.spend(items.length / 32);
  shell.scope.set(DIRECTORY_STACK, [{ items: [value(shell.cwd), ...items] }]);
  return cd(shell, rest);
};

const popd: Builtin = ({ scope }) => {
  const [top, ...rest] = scope.one(DIRECTORY_STACK).items;
  scope.set(DIRECTORY_STACK, [{ items: rest }]);
  if (top) scope.setText(CWD, top.text);
  return {};
};

/** Blanks before an `&` belong to the value, unless quotes enclose the whole assignment. */
const set: Builtin = (shell, { text, sources }) => {
  const [, option = "", written = ""] = /^\s*(\/[ap])?\s*(.*)$/is.exec(text) ?? [];
  const last = written.lastIndexOf('"');
  const assignment = written.startsWith('"') ? written.slice(1, last || undefined) : written;
  const equals = assignment.indexOf("=");
  if (equals < 0)
    return shell.start([value("printenv"), ...wordsIn(assignment).map((name) => value(name.toUpperCase()))]);
  const content = option ? (/a/i.test(option) ? NAME : UNKNOWN) : assignment.slice(equals + 1);
  const name = assignment.slice(0, equals);
  setEnvironmentVariable(
    shell,
    option ? name.replace(/\W/g, "") : name,
    value(content, /p/i.test(option) ? shell.stdin.sources : sources),
  );
  return SUCCESS;
};

const echo: Builtin = (shell, { text, sources }) => {
  if (!/^\s+(on|off)\s*$/i.test(text)) print(shell, value(`${text.slice(1)}\n`, sources));
  return SUCCESS;
};

const shift: Builtin = (shell) => {
  setArguments(shell, shell.scope.one(ARGUMENTS).items.slice(1));
  return SUCCESS;
};

/** The first word is the window's title if it has quotes. */
export function startedBy(rest: string): { directory?: string; command: string } {
  let directory: string | undefined;
  let hasTitle = false;
  let command = rest.trimStart();
  for (let turns = 0; turns < 16; turns++) {
    const [taken, folder] = /^(?:\/d\s*("[^"]*"|\S+)|\/\w+|"[^"]*")\s*/i.exec(command) ?? [];
    if (!taken || (hasTitle && taken.startsWith('"'))) break;
    hasTitle ||= taken.startsWith('"');
    directory ??= folder && pathFrom(folder);
    command = command.slice(taken.length);
  }
  return { directory, command };
}

export function runProgram(shell: Shell, name: Value, rest: Value): Outcome {
  // cmd reads its own line as it stands.
  const isCmd = /(^|[\\/])cmd(\.exe)?$/i.test(name.text);
  const words = isCmd
    ? [value(rest.text.replace(/^\s*(?:\/[^ckr\s]\S*\s+)*/i, ""), rest.sources)]
    : splitCommandLine(rest);
  return startProgram(shell, name, words);
}

const quiet: Builtin = () => SUCCESS;
const QUIET = "break cls color date endlocal path pause prompt setlocal time title ver verify vol".split(" ");

export const BUILTINS = new Map<string, Builtin>([
  ...Object.entries({ cd, chdir: cd, pushd, popd, set, echo, shift, dir, del, erase: del, ren, rename: ren, copy }),
  ...Object.entries({ rd: "RD", rmdir: "RD", md: "MD", mkdir: "MD", move: "MOVE", type: "TYPE", mklink: "MKLINK" }).map(
    ([name, tool]): [string, Builtin] => [name, described(tool)],
  ),
  ...QUIET.map((name): [string, Builtin] => [name, quiet]),
]);
