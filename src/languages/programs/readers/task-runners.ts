/** Task runners outside Node's package managers: where each keeps its tasks, and how it writes one. */

import { posix } from "node:path";
import { unread } from "../../../model/doubt.js";
import { UNKNOWN, type Value, value } from "../../../model/value.js";
import { singleQuoted } from "../../../platform/quote.js";
import type { Call, Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { changeDirectory } from "../../shared/directories.js";
import { follow } from "../../shared/flow.js";
import { runNamed } from "./package-scripts.js";
import { findProjectFile, openProjectFile, type ProjectFile, runTask } from "./project-file.js";
import { type Definition, items, parseFile, runTasks, strings, type Table, table } from "./task-file.js";
import { foldersMatching } from "./workspaces.js";

interface Runner {
  /** File names, each with the keys under which it has the tasks. */
  files: Record<string, string[]>;
  define(task: unknown): Definition;
}

const text = (given: unknown) => strings(given)[0];
/** A command is a line for a shell, or a list of words. */
const line = (given: unknown) => (Array.isArray(given) ? [strings(given).map(singleQuoted).join(" ")] : strings(given));
const withoutTemplates = (code: string) => code.replace(/\{\{.*?\}\}/g, UNKNOWN);
const namesIn = (given: unknown) =>
  items(given).flatMap((each) => text(each)?.split(" ")[0] ?? text(table(each).task ?? table(each).name) ?? []);

/** `module:function`, as an entry point is written. poe may add the call's arguments. */
const pythonCall = (given: unknown) =>
  strings(given).flatMap((entry) => {
    const [, module, name = "", args = "()"] = /^\s*([\w.]+):([\w.]+)(\(.*\))?/.exec(entry) ?? [];
    return module ? line(["python", "-c", `from ${module} import ${name.split(".")[0]}; ${name}${args}`]) : [];
  });

/** poe, taskipy, PDM, Rye, Pipenv and pixi write their tasks alike. A step of a sequence is a task's name or a task. */
function pythonTask(task: unknown): Definition {
  const { cmd, shell, sequence, parallel, composite, chain, ref, deps, cwd, working_dir, ...rest } = table(task);
  const steps = items(sequence ?? parallel ?? composite ?? chain ?? (Array.isArray(task) ? task : []));
  const inner = steps.filter((step) => typeof step !== "string").map(pythonTask);
  const own = typeof task === "string" ? [task] : [...line(cmd), ...strings(shell), ...strings(composite)];
  return {
    commands: [...own, ...pythonCall(rest.script ?? rest.call), ...inner.flatMap(({ commands }) => commands)].map(
      withoutTemplates,
    ),
    needs: [
      ...[steps, ref, deps, rest["depends-on"], rest.depends_on].flatMap(namesIn),
      ...inner.flatMap(({ needs }) => needs),
    ],
    directory: text(cwd ?? working_dir),
  };
}

function miseTask(task: unknown): Definition {
  const { run = task, depends, depends_post, dir } = table(task);
  return {
    commands: strings(run).map(withoutTemplates),
    needs: [depends, depends_post, items(run).map((step) => table(step).task)].flatMap(namesIn),
    directory: text(dir)
      ?.replace(/\{\{ *config_root *\}\}/, ".")
      .replace(/\{\{.*?\}\}/g, UNKNOWN),
  };
}

const inPyproject = (...keys: string[]): Runner => ({
  files: { "pyproject.toml": ["tool", ...keys] },
  define: pythonTask,
});
const eachStep = (task: unknown): Definition => ({
  commands: strings(task).map((step) => step.replace(/^- /, "").replace(/\{args.*?\}/g, '"$@"')),
  needs: namesIn(task),
});

/** The programs that a Python project installs. */
const ENTRY_POINTS = [
  ["project", "scripts"],
  ["tool", "poetry", "scripts"],
].map(
  (keys): Runner => ({
    files: { "pyproject.toml": keys },
    define: (entry) => ({ commands: pythonCall(entry), needs: [] }),
  }),
);

const CARGO_MAKE: Runner = {
  files: { "Makefile.toml": ["tasks"] },
  define(task) {
    const { command, args, script, script_runner, dependencies, run_task, alias, cwd } = table(task);
    const code = strings(script).join("\n");
    const isShell = code && !/^#!(?!.*sh\b)/.test(code) && /^$|sh(ell)?$/.test(text(script_runner) ?? "");
    return {
      commands: [...(command ? line([command, ...items(args)]) : []), ...(isShell ? [code] : [])],
      needs: [dependencies, run_task, table(run_task).name, alias].flatMap(namesIn),
      directory: text(cwd),
    };
  },
};

const RUNNERS: Record<string, Runner> = {
  composer: {
    files: { "composer.json": ["scripts"] },
    // `@php` is the interpreter, and `@name` is another script.
    define: (task) => ({
      commands: strings(task).map((step) => step.replace(/^@/, "")),
      needs: strings(task).flatMap((step) => /^@(\S+)/.exec(step)?.[1] ?? []),
    }),
  },
  poe: {
    files: { "pyproject.toml": ["tool", "poe", "tasks"], "poe_tasks.toml": ["tasks"], "poe_tasks.yaml": ["tasks"] },
    define: pythonTask,
  },
  task: inPyproject("taskipy", "tasks"),
  pdm: inPyproject("pdm", "scripts"),
  rye: inPyproject("rye", "scripts"),
  pipenv: { files: { Pipfile: ["scripts"] }, define: pythonTask },
  pixi: { files: { "pixi.toml": ["tasks"], "pyproject.toml": ["tool", "pixi", "tasks"] }, define: pythonTask },
  devbox: { files: { "devbox.json": ["shell", "scripts"] }, define: eachStep },
  mise: {
    files: {
      "mise.local.toml": ["tasks"],
      "mise.toml": ["tasks"],
      ".mise.toml": ["tasks"],
      ".config/mise.toml": ["tasks"],
    },
    define: miseTask,
  },
  cargo: CARGO_MAKE,
  makers: CARGO_MAKE,
  melos: {
    files: { "melos.yaml": ["scripts"], "pubspec.yaml": ["melos", "scripts"] },
    define: (task) => eachStep(table(task).run ?? table(task).exec ?? table(task).steps ?? task),
  },
};

/** hatch writes `ENVIRONMENT:SCRIPT`. */
function hatch(name: string): [Runner, string] {
  const [script = "", environment = "default"] = name.split(":").reverse();
  const keys = ["envs", environment, "scripts"];
  return [{ files: { "hatch.toml": keys, "pyproject.toml": ["tool", "hatch", ...keys] }, define: eachStep }, script];
}

function inDirectory(call: Call): Call {
  const shell = call.shell.spawn();
  for (const directory of call.args.values("--directory")) changeDirectory(shell, directory.text);
  return { ...call, shell };
}

function runDeclared({ shell, args }: Call, { files, define }: Runner, words: Value[]): boolean {
  const [named] = args.values("--task-file");
  return Object.entries(files).some(([name, keys]) => {
    const file = findProjectFile(shell, [named?.text ?? name]);
    // Most projects have no tasks for this runner, and are spared the parser.
    if (!file || !keys.every((key) => file.text.includes(key))) return false;
    const tasks = table(parseFile(shell, file), ...keys);
    for (const hook of ["pre_", "post_"]) runTasks(shell, file, tasks, define, [value(hook + words[0]?.text)]);
    return runTasks(shell, file, tasks, define, words);
  });
}

/** `poe NAME`, `pdm run NAME`, `mise run A ::: B` */
const declared: Reader = (given) => {
  const call = inDirectory(given);
  const [first, ...rest] = call.args.own;
  if (!first) return undefined;
  const [runner, name] = call.program === "hatch" ? hatch(first.text) : [RUNNERS[call.program], first.text];
  const calls: Value[][] = [[value(name)]];
  for (const word of rest) word.text === ":::" ? calls.push([]) : calls.at(-1)?.push(word);
  // Where `run` also starts programs, its spec has dealt with a name that is no task.
  const startsPrograms = call.args.section.syntax.does?.some(({ effect }) => effect === "run");
  if (startsPrograms) ENTRY_POINTS.some((each) => runDeclared(call, each, [first, ...rest]));
  for (const words of runner ? calls : []) {
    if (!runner || runDeclared(call, runner, words) || startsPrograms) continue;
    if (call.args.sections.length > 1) call.shell.doubt(unread(`The task ${words[0]?.text} is not in sight.`));
    judgeOwnCommand(call, words);
  }
  return undefined;
};

function denoTask(task: unknown): Definition {
  const { command = task, dependencies } = table(task);
  return { commands: strings(command), needs: strings(dependencies) };
}

/** Deno turns to the scripts of package.json for a name that is none of its own tasks. */
const deno: Reader = (call) => {
  const { shell, args } = call;
  const [name, ...rest] = args.own;
  if (!name || args.has("--eval")) return undefined;
  const names = ["deno.json", "deno.jsonc"];
  const named = args.values("--config").map((each) => each.text);
  const root = findProjectFile(shell, named.length ? named : names);
  const content = parseFile(shell, root);
  const globs = args.has("--recursive|--filter") ? strings(table(content.workspace).members ?? content.workspace) : [];
  const members = foldersMatching(shell, posix.dirname(root?.path ?? "/"), globs).flatMap((folder) =>
    names.flatMap((each) => openProjectFile(shell, `${folder}/${each}`) ?? []),
  );
  const [filter] = args.values("--filter").map((each) => each.text.replace(/[*\uFDD3]/g, ""));
  const ran = [...(root ? [root] : []), ...members].filter((file) => {
    const { name: member, tasks } = file === root ? content : parseFile(shell, file);
    const isChosen = !filter || `${member} ${posix.basename(posix.dirname(file.path))}`.includes(filter);
    const elsewhere = text(args.values("--cwd").map((each) => shell.resolve(each.text)));
    return (
      isChosen && runTasks(shell, file, table(tasks), (task) => ({ ...denoTask(task), directory: elsewhere }), args.own)
    );
  });
  if (ran.length === 0 && !runNamed(call, name.text, rest)) judgeOwnCommand(call, [name]);
  return undefined;
};

const TASKFILES = ["Taskfile", "taskfile", "Taskfile.dist", "taskfile.dist"].flatMap((name) => [
  `${name}.yml`,
  `${name}.yaml`,
]);

/** Runs a task of Task (taskfile.dev), which may be one of an included file. Returns whether there is one. */
function runTaskfile(
  call: Call,
  file: ProjectFile,
  name: string,
  given: Table,
  directory = posix.dirname(file.path),
): boolean {
  const { shell } = call;
  const content = parseFile(shell, file);
  const tasks = table(content.tasks);
  const key = Object.keys(tasks).find((each) => each === name || strings(table(tasks[each]).aliases).includes(name));
  if (key === undefined) {
    const [namespace = "", ...inner] = name.split(":");
    const include = table(content.includes)[namespace];
    const path = text(table(include).taskfile ?? include);
    const base = path && posix.resolve(posix.dirname(file.path), path);
    const [included] = (base ? [base, ...TASKFILES.map((each) => `${base}/${each}`)] : []).flatMap(
      (each) => openProjectFile(shell, each) ?? [],
    );
    const within = posix.resolve(directory, text(table(include).dir) ?? ".");
    return (
      !!included &&
      shell.scene.deeper(() =>
        runTaskfile(call, included, inner.join(":") || (name === "default" ? "" : "default"), given, within),
      )
    );
  }
  const task = tasks[key];
  const { cmds, cmd, deps, dir, vars } = table(task);
  const variables = {
    ROOT_DIR: directory,
    TASKFILE_DIR: posix.dirname(file.path),
    HOME: shell.home,
    ...table(content.vars),
    ...given,
    ...table(vars),
  };
  const fill = (code: string, depth = 0): string =>
    code.replace(/\{\{(.*?)\}\}/g, (_, inner: string) => {
      const known = text(table(variables)[/^\s*\.(\w+)\s*$/.exec(inner)?.[1] ?? ""]);
      return known === undefined || depth > 2 ? UNKNOWN : fill(known, depth + 1);
    });
  const steps = [...items(deps).map((each) => (text(each) ? { task: each } : each)), ...items(cmds ?? cmd ?? task)];
  const at = file.text.slice(0, file.text.indexOf(` ${key}:`) + 1).split("\n").length;
  follow(shell, `${file.path}:${key}`, () => {
    for (const step of steps) {
      const { task: other, cmd: command, defer, vars: passed } = table(step);
      for (const each of strings(other ?? table(defer).task))
        runTaskfile(call, file, each.replace(/^:/, ""), { ...given, ...table(passed) }, directory);
      for (const code of strings(command ?? defer ?? step))
        runTask(shell, file, {
          name: key,
          line: at,
          code: fill(code),
          directory: posix.resolve(directory, fill(text(dir) ?? ".")),
        });
    }
    return {};
  });
  return true;
}

/** Task and taskipy are both called `task`. */
const taskfile: Reader = (given) => {
  const call = inDirectory(given);
  const { shell, args } = call;
  const named = args.values("--taskfile").map((each) => each.text);
  const file = findProjectFile(shell, named.length ? named : TASKFILES);
  if (!file) return declared(given);
  const words = args.operands.map((each) => each.text);
  const own = words.slice(0, args.afterDashes);
  const assigned = own.filter((word) => word.includes("=")).map((word) => word.split(/=(.*)/s, 2));
  const variables = { CLI_ARGS: words.slice(own.length).map(singleQuoted).join(" "), ...Object.fromEntries(assigned) };
  const names = own.filter((word) => !word.includes("="));
  for (const name of names.length ? names : ["default"]) {
    if (runTaskfile(call, file, name, variables)) continue;
    shell.doubt(unread(`The task ${name} is not in sight in ${file.path}.`));
    judgeOwnCommand(call, [value(name)]);
  }
  return undefined;
};

/** `foreman start` runs every line of a Procfile, or those that it names. */
const procfile: Reader = ({ shell, args }) => {
  const file = openProjectFile(shell, args.values("--procfile")[0]?.text ?? "Procfile");
  for (const [at, entry] of (file?.text ?? "").split("\n").entries()) {
    const [, name, code = ""] = /^([\w-]+):\s*(.+)/.exec(entry) ?? [];
    const isChosen = args.own.length === 0 || args.own.some((each) => each.text === name);
    if (file && name && isChosen) runTask(shell, file, { name, line: at + 1, code });
  }
  return undefined;
};

export const TASK_READERS = { "deno-task": deno, "declared-task": declared, taskfile, procfile };
