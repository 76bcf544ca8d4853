/** The scripts of package.json, as npm, pnpm, yarn and bun run them. */

import { posix } from "node:path";
import { UNKNOWN_CODE } from "../../../model/doubt.js";
import { globMatches } from "../../../model/glob.js";
import { concat, EMPTY, hasHoles, markGlobs, plain, type Value, value } from "../../../model/value.js";
import type { Call, Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { runApart } from "../../shared/code.js";
import { changeDirectory } from "../../shared/directories.js";
import { keyLines, runTask } from "./project-file.js";
import { items, runTasks, strings, table } from "./task-file.js";
import { choose, findWorkspace, type Manifest, nearestManifest } from "./workspaces.js";

const COMMAND_ALIASES: Record<string, string> = { t: "test", tst: "test" };
const INSTALL_SCRIPTS = ["install", "prepare"];
/** Subcommands that go through every package unless a filter is given. */
const FOR_ALL = /^(workspaces|recursive|multi|m)$/;

/** The packages that the options choose: the nearest one, or members of its workspace. */
function chosenManifests({ shell: parent, args, program }: Call, named: Value[] = []): Manifest[] {
  const shell = parent.spawn();
  for (const directory of args.values("--prefix|--dir|--cwd")) changeDirectory(shell, directory.text);
  const filters = [
    ...[...named, ...args.values("--workspace|--filter|--scope|--include")].map(({ text }) => text),
    ...args.values("--ignore|--exclude").map(({ text }) => `!${text}`),
  ];
  const isForAll =
    program === "lerna" || args.has("--workspaces|--recursive") || FOR_ALL.test(args.operands[0]?.text ?? "");
  const isForRoot = args.has("--workspace-root|--top-level");
  if (filters.length === 0 && !isForAll && !isForRoot) return [nearestManifest(shell) ?? []].flat();
  const { root, members } = findWorkspace(shell);
  const roots = root ? [root] : [];
  if (filters.length === 0 && !isForAll) return roots;
  const withRoot =
    isForRoot || args.has("--include-workspace-root") || members.length === 0 || args.operands[1]?.text === "foreach";
  const isNamed = filters.some((filter) => filter === root?.name || filter === ".");
  return choose(shell, withRoot || isNamed ? [...roots, ...members] : members, filters);
}

/** A script that is only `wireit` has its command under that key. */
function wireitTask(task: unknown) {
  const { command, dependencies } = table(task);
  return {
    commands: strings(command),
    needs: items(dependencies).flatMap((each) => strings(table(each).script ?? each)),
  };
}

/** Runs a script between its `pre` and `post` scripts. Arguments go to the end of the script itself. */
export function runScript({ shell }: Call, manifest: Manifest, name: string, args: readonly Value[] = []): void {
  for (const step of [`pre${name}`, name, `post${name}`]) {
    const script = manifest.scripts.get(step);
    if (script === undefined) continue;
    if (script === "wireit") {
      const tasks = {
        ...Object.fromEntries([...manifest.scripts].map(([key, command]) => [key, { command }])),
        ...table(manifest.content.wireit),
      };
      runTasks(shell, manifest, tasks, wireitTask, [value(step)]);
      continue;
    }
    manifest.lines ??= keyLines(manifest.text, "scripts");
    const code = step === name && args.length ? `${script} "$@"` : script;
    runTask(shell, manifest, { name: step, line: manifest.lines.get(step), code, args });
  }
}

/** pnpm takes `/PATTERN/` for many scripts. It is not compiled: a script counts if it has the plain start of one alternative. */
function scriptsCalled({ scripts }: Manifest, name: string): string[] {
  const pattern = /^\/(.+)\/$/.exec(name)?.[1];
  if (!pattern) return scripts.has(name) ? [name] : [];
  const starts = pattern.split("|").map((each) => /^[(^]*((?:[\w:-](?![*?]))*)/.exec(each)?.[1] ?? "");
  return [...scripts.keys()].filter((each) => starts.some((start) => each.includes(start)));
}

/** Returns whether any package has the script. */
export function runNamed(call: Call, name: string, args: readonly Value[], packages: Value[] = []): boolean {
  const found = chosenManifests(call, packages).flatMap((manifest) =>
    scriptsCalled(manifest, name).map((script) => ({ manifest, script })),
  );
  for (const { manifest, script } of found) runScript(call, manifest, script, args);
  if (hasHoles(name)) call.shell.doubt(UNKNOWN_CODE);
  return found.length > 0;
}

/** Starts a program, or a line for a shell, in the folder of each chosen package. */
function startInEach(call: Call, words: Value[], packages: Value[] = []): undefined {
  const { shell, args, program } = call;
  const picksFolder =
    packages.length > 0 ||
    program === "lerna" ||
    FOR_ALL.test(args.operands[0]?.text ?? "") ||
    args.has("--workspace|--filter|--workspaces|--recursive");
  const folders = picksFolder ? chosenManifests(call, packages).map(({ path }) => posix.dirname(path)) : [];
  for (const folder of folders.length ? folders : [args.values("--dir|--cwd").at(-1)?.text ?? "."]) {
    const child = shell.spawn();
    changeDirectory(child, folder);
    const isLine =
      program === "lerna" || args.has("--shell-mode") || (words.length === 1 && words[0]?.text.includes(" "));
    if (isLine) runApart(child, "shell", concat(words, " "));
    else child.start(words);
  }
}

/** All but npm take a name that is no script for a program of the project. */
function runScriptOrProgram(call: Call, words: Value[], packages: Value[] = []): undefined {
  if (words[0]?.text === "exec") return startInEach(call, words.slice(1), packages);
  const [name, ...args] = words[0]?.text === "run" ? words.slice(1) : words;
  if (!name) return;
  const script = Object.hasOwn(COMMAND_ALIASES, name.text) ? COMMAND_ALIASES[name.text] : name.text;
  if (runNamed(call, script ?? "", args[0]?.text === "--" ? args.slice(1) : args, packages)) return;
  if (/^(npm|lerna)$/.test(call.program)) return void judgeOwnCommand(call, [name]);
  const isFile = call.program === "bun" && /\.[cm]?[jt]sx?$/.test(name.text);
  startInEach(call, [...(isFile ? [{ ...name, text: "node" }] : []), name, ...args], packages);
}

/** `npm run NAME` */
const run: Reader = (call) => runScriptOrProgram(call, call.args.own);

/** `pnpm -r exec PROGRAM` */
const exec: Reader = (call) => {
  if (call.args.own.length > 0) startInEach(call, call.args.own);
  return EMPTY;
};

/** `npm test`, `yarn NAME`, `yarn workspace PACKAGE NAME` */
const command: Reader = (call) => {
  const { operands } = call.args;
  return operands[0]?.text === "workspace"
    ? runScriptOrProgram(call, operands.slice(2), operands.slice(1, 2))
    : runScriptOrProgram(call, operands);
};

/** `npm install` without a package runs the project's own install scripts. */
const install: Reader = (call) => {
  if (call.args.own.length || call.args.has("--ignore-scripts|--global")) return undefined;
  for (const manifest of chosenManifests(call)) for (const name of INSTALL_SCRIPTS) runScript(call, manifest, name);
  return undefined;
};

/** Runs the scripts of the nearest package that a word such as `build:* -- --watch` picks. */
function runMatching(call: Call, word: string, picks: (pattern: string, name: string) => boolean): void {
  const manifest = nearestManifest(call.shell);
  const [pattern = "", ...args] = plain(word).split(" ");
  const given = args.filter((each) => each && each !== "--").map((each) => value(each));
  const names = [...(manifest?.scripts.keys() ?? [])].filter((name) => picks(pattern, name));
  for (const name of names) if (manifest) runScript(call, manifest, name, given);
  if (names.length === 0) judgeOwnCommand(call, [value(pattern)]);
}

/** `run-s clean build:*`, where `*` stops at a colon and `**` does not. */
const tasks: Reader = (call) => {
  const picks = (pattern: string, name: string) =>
    globMatches(markGlobs(pattern), name) &&
    (pattern.includes("**") || pattern.split(":").length === name.split(":").length);
  for (const { text } of call.args.operands.slice(0, call.args.afterDashes)) runMatching(call, text, picks);
  return undefined;
};

/** `concurrently "tsc -w" "npm:watch-*(!css)"` */
const concurrently: Reader = (call) => {
  const picks = (pattern: string, name: string) => {
    const [, omitted] = /\(!(.+)\)/.exec(pattern) ?? [];
    return (
      globMatches(markGlobs(pattern.replace(/\(!.+\)/, "")), name) &&
      !omitted?.split("|").some((each) => name.includes(each))
    );
  };
  for (const word of [...call.args.operands, ...call.args.values("--teardown")]) {
    const [, manager, script] = /^(npm|yarn|pnpm|bun|node|deno):(.+)/s.exec(word.text) ?? [];
    if (script && manager !== "deno") runMatching(call, script, picks);
    else runApart(call.shell.spawn(), "shell", script ? value(`deno task ${script}`) : word);
  }
  return undefined;
};

/** `start-server-and-test start 3000 test`: scripts or lines for a shell, between addresses. */
const scriptsOrLines: Reader = (call) => {
  for (const word of call.args.operands.filter(({ text }) => !/^(\d|:|[\w-]+:\/\/|tcp:)/.test(text))) {
    if (!runNamed(call, word.text, [])) runApart(call.shell.spawn(), "shell", word);
  }
  return undefined;
};

export const PACKAGE_READERS = {
  "package-run": run,
  "package-exec": exec,
  "package-command": command,
  "package-install": install,
  "package-tasks": tasks,
  "package-lines": scriptsOrLines,
  concurrently,
};
