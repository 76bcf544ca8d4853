/** The scripts of package.json, as npm, pnpm, yarn and bun run them. */

import { posix } from "node:path";
import { UNKNOWN_CODE, unread } from "../../../model/doubt.js";
import { globMatches } from "../../../model/glob.js";
import { hasHoles, markGlobs, type Value } from "../../../model/value.js";
import type { Call, Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { changeDirectory } from "../../shared/directories.js";
import type { Shell } from "../../shared/shell.js";
import type { ProjectFile } from "./project-file.js";
import { directoriesAbove, keyLines, openProjectFile, runTask } from "./project-file.js";

interface Manifest extends ProjectFile {
  name: string;
  scripts: Map<string, string>;
  workspaces: string[];
  /** Worked out when the first script runs. */
  lines?: Map<string, number>;
}

const COMMAND_ALIASES: Record<string, string> = { t: "test", tst: "test" };
const INSTALL_SCRIPTS = ["install", "prepare"];

function strings(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}

function openManifest(shell: Shell, directory: string): Manifest | undefined {
  const file = openProjectFile(shell, `${directory}/package.json`);
  if (!file) return undefined;
  try {
    const { name, scripts, workspaces } = JSON.parse(file.text);
    const entries = Object.entries(scripts ?? {}).filter(
      (entry): entry is [string, string] => typeof entry[1] === "string",
    );
    return {
      ...file,
      name: String(name),
      scripts: new Map(entries),
      workspaces: strings(workspaces?.packages ?? workspaces),
    };
  } catch {
    shell.doubt(unread(`${file.path} is not valid JSON.`));
    return { ...file, name: "", scripts: new Map(), workspaces: [] };
  }
}

function manifestsAbove(shell: Shell, limit: number): Manifest[] {
  const found: Manifest[] = [];
  for (const directory of directoriesAbove(shell)) {
    const manifest = openManifest(shell, directory);
    if (manifest && found.push(manifest) === limit) break;
  }
  return found;
}

function members(shell: Shell, root: Manifest): Manifest[] {
  const directory = posix.dirname(root.path);
  const pnpm = openProjectFile(shell, `${directory}/pnpm-workspace.yaml`)?.text ?? "";
  const globs = [
    ...root.workspaces,
    ...[...pnpm.matchAll(/^\s*-\s*["']?([^\s"'!#]+)/gm)].map((entry) => entry[1] ?? ""),
  ];
  return globs
    .flatMap((glob) => shell.files.matches(posix.resolve(directory, markGlobs(glob))))
    .flatMap((member) => openManifest(shell, member) ?? []);
}

/** The packages that the options choose: the nearest one, or members of its workspace. */
function chosenManifests(call: Call, named: Value[] = []): Manifest[] {
  const { args } = call;
  const shell = call.shell.spawn();
  for (const directory of args.values("--prefix|--dir|--cwd")) changeDirectory(shell, directory.text);
  const filters = [...named, ...args.values("--workspace|--filter")].map(({ text }) =>
    text.replace(/^\.\/|\/$|\^?\.\.\.\^?/g, ""),
  );
  if (filters.length === 0 && !args.has("--workspaces|--recursive")) return manifestsAbove(shell, 1);
  const isChosen = ({ name, path }: Manifest) =>
    filters.length === 0 ||
    filters.some((filter) =>
      [name, posix.basename(name), posix.dirname(path)].some((text) => globMatches(markGlobs(`*${filter}`), text)),
    );
  return manifestsAbove(shell, 2)
    .flatMap((root) => members(shell, root))
    .filter(isChosen);
}

/** Runs a script between its `pre` and `post` scripts. Arguments go to the end of the script itself. */
function runScript({ shell }: Call, manifest: Manifest, name: string, args: readonly Value[]): void {
  for (const step of [`pre${name}`, name, `post${name}`]) {
    const script = manifest.scripts.get(step);
    if (script === undefined) continue;
    manifest.lines ??= keyLines(manifest.text, "scripts");
    const code = step === name && args.length ? `${script} "$@"` : script;
    runTask(shell, manifest, { name: step, line: manifest.lines.get(step), code, args });
  }
}

/** Returns whether any package has the script. */
export function runNamed(call: Call, name: string, args: readonly Value[], packages: Value[] = []): boolean {
  const owners = chosenManifests(call, packages).filter((manifest) => manifest.scripts.has(name));
  for (const manifest of owners) runScript(call, manifest, name, args);
  if (hasHoles(name)) call.shell.doubt(UNKNOWN_CODE);
  return owners.length > 0;
}

/** All but npm take a name that is no script for a program of the project. */
function runScriptOrProgram(call: Call, words: Value[], packages: Value[] = []): undefined {
  const [name, ...args] = words[0]?.text === "run" ? words.slice(1) : words;
  if (!name) return;
  const script = Object.hasOwn(COMMAND_ALIASES, name.text) ? COMMAND_ALIASES[name.text] : name.text;
  if (runNamed(call, script ?? "", args[0]?.text === "--" ? args.slice(1) : args, packages)) return;
  if (call.program === "npm") return void judgeOwnCommand(call, [name]);
  const isFile = call.program === "bun" && /\.[cm]?[jt]sx?$/.test(name.text);
  call.shell.spawn().start([...(isFile ? [{ ...name, text: "node" }] : []), name, ...args]);
}

/** `npm run NAME` */
const run: Reader = (call) => runScriptOrProgram(call, call.args.own);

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
  for (const manifest of chosenManifests(call)) for (const name of INSTALL_SCRIPTS) runScript(call, manifest, name, []);
  return undefined;
};

/** `run-s clean build:*` */
const tasks: Reader = (call) => {
  for (const manifest of chosenManifests(call)) {
    const wanted = call.args.operands.map(({ text }) => markGlobs(text.split(" ")[0] ?? ""));
    const names = [...manifest.scripts.keys()].filter((name) => wanted.some((pattern) => globMatches(pattern, name)));
    for (const name of names) runScript(call, manifest, name, []);
  }
  return undefined;
};

export const PACKAGE_READERS = {
  "package-run": run,
  "package-command": command,
  "package-install": install,
  "package-tasks": tasks,
};
