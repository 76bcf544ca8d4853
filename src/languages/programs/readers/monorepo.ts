/** turbo, nx and moon: a task runs in every chosen project, after the tasks that it depends on. */

import { posix } from "node:path";
import { UNKNOWN_CODE } from "../../../model/doubt.js";
import { globMatches } from "../../../model/glob.js";
import { hasHoles, markGlobs, plain, value } from "../../../model/value.js";
import { singleQuoted } from "../../../platform/quote.js";
import type { Call, Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { changeDirectory } from "../../shared/directories.js";
import type { Shell } from "../../shared/shell.js";
import { runScript } from "./package-scripts.js";
import { findProjectFile, openProjectFile, type ProjectFile, runTask } from "./project-file.js";
import { items, parseFile, strings, type Table, table } from "./task-file.js";
import { choose, dependencies, findWorkspace, foldersMatching, type Manifest, openManifest } from "./workspaces.js";

type Job<Project> = [Project, string];

/** Does each job once. `run` gives the jobs that it depends on, and `found` is called if the project has that task. */
function runAll<Project>(
  call: Call,
  projects: Project[],
  names: string[],
  run: (job: Job<Project>, found: () => void) => Job<Project>[],
): undefined {
  const seen = new Map<Project, Set<string>>();
  const known = new Set<string>();
  const jobs = projects.flatMap((project) => names.map((name): Job<Project> => [project, name]));
  for (const [project, name] of jobs) {
    call.shell.spend(1 / 16);
    if (seen.get(project)?.has(name)) continue;
    seen.set(project, (seen.get(project) ?? new Set<string>()).add(name));
    jobs.push(...run([project, name], () => known.add(name)));
  }
  if (names.some(hasHoles)) call.shell.doubt(UNKNOWN_CODE);
  for (const name of names) if (!known.has(name)) judgeOwnCommand(call, [value(name)]);
}

const folderOf = ({ path }: ProjectFile) => posix.dirname(path);
const listed = ({ args }: Call, option: string) => args.values(option).flatMap(({ text }) => plain(text).split(","));

const turbo: Reader = (call) => {
  const { args } = call;
  const shell = call.shell.spawn();
  for (const directory of args.values("--cwd")) changeDirectory(shell, directory.text);
  const { directory, root, members } = findWorkspace(shell);
  const tasksIn = (folder: string): Table => {
    const content = parseFile(
      shell,
      openProjectFile(shell, `${folder}/turbo.json`) ?? openProjectFile(shell, `${folder}/turbo.jsonc`),
    );
    return table(content.tasks ?? content.pipeline);
  };
  const shared = tasksIn(directory);
  const all = [...(root ? [root] : []), ...members];
  const nameOf = (manifest: Manifest) => (manifest === root ? "//" : manifest.name);
  const words = args.operands.slice(args.section.start, args.afterDashes).map(({ text }) => text);
  const passed = args.operands.slice(args.afterDashes ?? args.operands.length);
  const filters = args.values("--filter").map(({ text }) => (text === "//" && root ? directory : text));
  const chosen = choose(shell, all, filters);
  return runAll(call, chosen, words, ([manifest, written], found) => {
    const [name = "", owner] = written.split("#").reverse();
    if (owner) {
      found();
      return all.filter((each) => nameOf(each) === owner).map((each): Job<Manifest> => [each, name]);
    }
    // The root's script usually is the one that starts turbo, and runs only if it is listed as a task of its own.
    if (manifest === root && members.length > 0 && !Object.hasOwn(shared, `//#${name}`)) return [];
    if (manifest.scripts.has(name)) found();
    runScript(call, manifest, name, words.includes(name) ? passed : []);
    const definitions = [shared[`${nameOf(manifest)}#${name}`] ?? shared[name], tasksIn(folderOf(manifest))[name]];
    const needs = args.has("--only")
      ? []
      : definitions.flatMap((each) => [table(each).dependsOn, table(each).with].flatMap(strings));
    return needs.flatMap((need) =>
      need.startsWith("^")
        ? dependencies(manifest, members).map((each): Job<Manifest> => [each, need.slice(1)])
        : [[manifest, need]],
    );
  });
};

interface Project {
  name: string;
  file: ProjectFile;
  manifest?: Manifest;
  tasks: Table;
  tags: string[];
}

/** Projects are packages, and the folders that have a file of this name. */
function projectsIn(shell: Shell, directory: string, fileName: string, key: string): Project[] {
  const packages = findWorkspace(shell).members.map(folderOf);
  const marked = foldersMatching(shell, directory, ["*", "*/*", "*/*/*"]).filter((folder) =>
    shell.files.onDisk(`${folder}/${fileName}`),
  );
  return [...new Set([directory, ...packages, ...marked])].flatMap((folder) => {
    const own = openProjectFile(shell, `${folder}/${fileName}`);
    const manifest = openManifest(shell, folder);
    const content = { ...table(manifest?.content.nx), ...parseFile(shell, own) };
    const file = own ?? manifest;
    // The root is a project only if it says so.
    if (!file || (folder === directory && !own && !manifest?.content.nx && packages.length + marked.length > 0))
      return [];
    const [name = posix.basename(folder)] = strings(content.name ?? content.id ?? manifest?.content.name);
    return { name, file, manifest, tasks: table(content[key]), tags: strings(content.tags) };
  });
}

function isCalled({ name, file, tags }: Project, pattern: string): boolean {
  const names = [name, posix.basename(name), posix.basename(folderOf(file)), ...tags.map((tag) => `tag:${tag}`)];
  return (
    pattern.includes("…") ||
    names.some((each) => globMatches(markGlobs(pattern), each)) ||
    globMatches(markGlobs(`*/${pattern}`), folderOf(file))
  );
}

/** `nx run app:build`, `nx build app`, `nx run-many -t build test` */
function nxRequest(call: Call, projects: Project[]): { patterns: string[]; targets: string[] } {
  const [first = "", ...rest] = call.args.operands.slice(0, call.args.afterDashes).map(({ text }) => plain(text));
  const patterns = listed(call, "--projects");
  // Both options take several words, and what follows either is taken for whichever it can be.
  if (/^(run-many|affected)$/.test(first)) {
    const more = rest.filter((word) => projects.some((project) => isCalled(project, word)));
    return {
      patterns: patterns.length ? [...patterns, ...more] : [],
      targets: [...listed(call, "--targets"), ...rest.filter((word) => !more.includes(word))],
    };
  }
  const [project = "", ...target] = (first === "run" ? (rest[0] ?? "") : "").split(":");
  if (target.length > 0) return { patterns: [project], targets: [...new Set([target.join(":"), target[0] ?? ""])] };
  return {
    patterns: [...patterns, ...(first === "run" ? [] : rest.slice(0, 1))],
    targets: [project || first.replace(/^affected:/, "")],
  };
}

const nx: Reader = (call) => {
  const { shell } = call;
  const settings = findProjectFile(shell, ["nx.json"]);
  const directory = settings ? folderOf(settings) : findWorkspace(shell).directory;
  const defaults = table(parseFile(shell, settings).targetDefaults);
  const projects = projectsIn(shell, directory, "project.json", "targets");
  const { patterns, targets } = nxRequest(call, projects);
  const excluded = [
    ...listed(call, "--exclude"),
    ...patterns.filter((each) => each.startsWith("!")).map((each) => each.slice(1)),
  ];
  const wanted = patterns.filter((each) => !each.startsWith("!"));
  const chosen = projects.filter(
    (project) =>
      (wanted.length === 0 || wanted.some((each) => isCalled(project, each))) &&
      !excluded.some((each) => isCalled(project, each)),
  );
  return runAll(call, chosen, targets, ([project, name], found) => {
    const { manifest, file, tasks } = project;
    if (!Object.hasOwn(tasks, name) && !manifest?.scripts.has(name)) return [];
    found();
    const target = { ...table(defaults[name]), ...table(tasks[name]) };
    const variants = Object.entries(table(target.configurations)).filter(
      ([key]) =>
        [target.defaultConfiguration, ...listed(call, "--configuration")].includes(key) ||
        targets.includes(`${name}:${key}`),
    );
    const options: Table = Object.assign(
      {},
      table(defaults[name], "options"),
      target.options,
      ...variants.map(([, each]) => each),
    );
    const commands = [
      target.command,
      options.command,
      ...items(options.commands).map((each) => table(each).command ?? each),
    ].flatMap(strings);
    const fill = (code: string) =>
      code.replaceAll("{projectRoot}", folderOf(file)).replaceAll("{workspaceRoot}", directory);
    const within = posix.resolve(directory, fill(strings(options.cwd)[0] ?? "."));
    const line = file.text.slice(0, file.text.indexOf(`"${name}"`) + 1).split("\n").length;
    for (const code of commands) runTask(shell, file, { name, line, code: fill(code), directory: within });
    if (manifest && commands.length === 0) runScript(call, manifest, strings(options.script)[0] ?? name);
    // Which projects one depends on follows from its imports, so any of them may be meant.
    return items(target.dependsOn).flatMap((need) => {
      const { target: written = need, projects: others, dependencies: isOfOthers } = table(need);
      const [needed = ""] = strings(written);
      const owners = needed.startsWith("^") || isOfOthers || (others && others !== "self") ? projects : [project];
      const named = projects
        .filter((each) => needed.startsWith(`${each.name}:`))
        .map((each): Job<Project> => [each, needed.slice(each.name.length + 1)]);
      return [...named, ...owners.map((each): Job<Project> => [each, needed.replace("^", "")])];
    });
  });
};

/** `moon run app:build :lint` */
const moon: Reader = (call) => {
  const { shell } = call;
  const settings = findProjectFile(shell, [".moon/workspace.yml"]);
  const directory = settings ? posix.dirname(folderOf(settings)) : shell.cwd;
  const inherited = table(parseFile(shell, openProjectFile(shell, `${directory}/.moon/tasks.yml`)).tasks);
  const projects = projectsIn(shell, directory, "moon.yml", "tasks");
  const words = call.args.own.map(({ text }) => text);
  return runAll(call, projects, words, ([project, written], found) => {
    const [name = "", owner = "~"] = written.split(/:(.*)/s, 2).reverse();
    const isAsked = words.includes(written);
    if (owner !== "~") {
      const owners = projects.filter((each) => /^($|\^|#)/.test(owner) || isCalled(each, owner));
      if (isAsked && owners.some(({ tasks }) => name in { ...inherited, ...tasks })) found();
      return owners.map((each): Job<Project> => [each, name]);
    }
    const { command, args, script, deps } = table(project.tasks[name] ?? inherited[name]);
    const spelt = [command, args].map((part) =>
      (Array.isArray(part) ? strings(part).map(singleQuoted) : strings(part)).join(" "),
    );
    const [code = spelt.join(" ").trim()] = strings(script);
    if (code) {
      found();
      runTask(shell, project.file, { name, line: undefined, code });
    }
    return items(deps)
      .flatMap((each) => strings(table(each).target ?? each))
      .map((each): Job<Project> => [project, each]);
  });
};

export const MONOREPO_READERS = { turbo, nx, moon };
