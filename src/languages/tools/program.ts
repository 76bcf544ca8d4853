/** Describes one program: by its tool spec, and by its text if it is a script. */
import { posix } from "node:path";
import { compiled } from "#packs/compiled";
import type { Reading } from "../../catalogue/programs.js";
import { isDoubt } from "../../model/doubt.js";
import {
  concat,
  hasGlobs,
  hasHoles,
  isExact,
  mergeSources,
  type Source,
  sourcesOf,
  UNKNOWN,
  type Value,
  value,
} from "../../model/value.js";
import { print } from "../bash/flow.js";
import { REMOTE_HOME } from "../bash/resolve.js";
import type { Outcome, Shell } from "../bash/shell.js";
import { cwd } from "../bash/variables.js";
import { READERS } from "../readers/index.js";
import { Actor, type Step } from "./actions.js";
import { handOver } from "./alter.js";
import { Arguments } from "./arguments.js";
import type { Call } from "./call.js";
import { applies, askedVariables, isInert, type Subject } from "./conditions.js";
import type { Invocation } from "./effects.js";
import { isThrowaway } from "./outputs.js";
import { type Scene, vantage } from "./scene.js";

const SYSTEM_PROGRAMS = /^\/(usr|s?bin|nix|snap|opt\/homebrew)\//;
const SHEBANG_BYTES = 256;
/** A shell takes a file without `#!` for a script, unless its first line has a NUL byte. */
const COMPILED = /^(?!#!)[^\n]*\0/;

/** `/usr/bin/git`, `git.exe` and `prisma@5`, as npx takes it, are all known by their plain names. */
function programName(scene: Scene, word: string): string {
  const name = posix.basename(word);
  if (scene.catalog.knows(name)) return name;
  const spellings = [name.replace(/(?<=.)(@[^@]*|\.exe)$/i, ""), name.toLowerCase()];
  return spellings.find((spelling) => scene.catalog.knows(spelling)) ?? name;
}

function localPath(scene: Scene, shell: Shell, word: string): string | undefined {
  const local = scene.targets.local(word, vantage(shell));
  return local && scene.targets.files.resolve(local, true);
}

/** A glob in a program's name runs its first match, and a name that may be empty runs the word after it. */
function runVagueProgram(scene: Scene, shell: Shell, [name, ...args]: [Value, ...Value[]]): Outcome {
  const pattern = hasGlobs(name.text) ? localPath(scene, shell, name.text) : undefined;
  const matches = pattern ? scene.targets.files.search(pattern) : [];
  for (const match of matches) shell.invoke([value(match), ...args]);
  // Programs of the project that are not built yet are like any missing script.
  const isMissing = pattern && name.text.includes("/") && scene.targets.isInProject(pattern);
  const detail = `Which program ${name.text} names is not known.`;
  if (matches.length === 0)
    scene.doubt(shell.origin, { cause: isMissing ? "unread-script" : "program", detail }, name.sources);
  if (name.text.length === 1 && hasHoles(name.text) && scene.catalog.knows(args[0]?.text ?? "")) shell.invoke(args);
  print(shell, value(UNKNOWN));
  return {};
}

/** Starts a script as the kernel would: through the interpreter on its first line. Returns whether it was one. */
function runExecutable(scene: Scene, shell: Shell, words: [Value, ...Value[]], known: boolean): boolean {
  const path = localPath(scene, shell, words[0].text);
  if (!path || (known && SYSTEM_PROGRAMS.test(path))) return false;
  scene.executed.add(path);
  scene.doubtUnpacked(shell.origin, path);
  const { files } = scene.targets;
  const written = files.written(path);
  const file = written && !written.file ? written : files.text(written?.file ?? path, SHEBANG_BYTES);
  if (isDoubt(file)) scene.doubt(shell.origin, file);
  if (!file || isDoubt(file)) return false;
  const start = file.text.slice(0, SHEBANG_BYTES);
  if (COMPILED.test(start)) return false;
  const interpreter = /^#![ \t]*(\S[^\0\r\n]*)/.exec(start)?.[1]?.trim().split(/\s+/) ?? ["sh"];
  const child = shell.spawn();
  child.subshell(() => child.invoke([...interpreter.map((word) => value(word)), ...words]));
  return true;
}

/** Another machine's home directory is exported to its shell, but no command chose it. */
function setOnLine(shell: Shell, name: string): string | undefined {
  const text = shell.scope.exported(name);
  return text === REMOTE_HOME ? undefined : text;
}

function subjectOf(scene: Scene, shell: Shell, asked: string[], args: Arguments, source: Source): Subject {
  const from = vantage(shell);
  const { invocation } = scene;
  return {
    args,
    source,
    inputs: mergeSources(sourcesOf(args.words), shell.stdin.sources),
    env: new Map(asked.map((name) => [name, setOnLine(shell, name)])),
    isPiped: shell.stdin.text !== "",
    classesOf: ({ text }) =>
      scene.targets.of(text, from, { follow: true, deletes: true }).map(({ classes }) => classes),
    isThrowaway: (directories) => isThrowaway(scene, from, invocation?.exported ?? {}, directories),
    namesBranch: ({ text }) => !from.machine && scene.targets.repositoryAt(from.cwd)?.hasRef(text) === true,
    namesPath: ({ text }) => {
      const local = scene.targets.local(text, from);
      const { files } = scene.targets;
      return (
        hasGlobs(text) || (local !== undefined && text !== "" && files.kind(files.resolve(local, false)) !== undefined)
      );
    },
  };
}

function stepsOf(subject: Subject): Step[] {
  const steps: Step[] = [];
  for (const { syntax, start } of subject.args.sections) {
    for (const action of syntax.does ?? []) if (applies(action, subject, start)) steps.push({ action, start });
  }
  if (steps.length === 0) {
    return compiled.anyTool.filter((action) => applies(action, subject)).map((action) => ({ action, start: 0 }));
  }
  // What a program writes to a file is what it has read, so reading comes first.
  const reads = (step: Step) => Number(step.action.effect === "print");
  return steps.sort((a, b) => reads(b) - reads(a));
}

/** A subcommand that is wholly unknown could be any of those that the rules hold. */
function doubtSubcommand({ scene, shell, args }: Call, { rules }: Reading): void {
  const [first] = args.operands;
  const isUnknown = first && !first.maybeValue && first.text.length === 1 && hasHoles(first.text);
  const hasRiskySubcommands = () =>
    rules.some(
      (rule) => !rule.unknownProgram && rule.risk !== "medium" && [rule.when].flat().some((when) => when?.command),
    );
  // curl shares its rules with clients that take a method first, but its own operand is an address.
  const takesAddress = () => args.tool.does?.some(({ effect, on }) => effect === "fetch" && on);
  if (isUnknown && !takesAddress() && hasRiskySubcommands())
    scene.doubt(shell.origin, { cause: "subcommand", detail: "The subcommand is not known until it runs." });
}

export function describeProgram(scene: Scene, shell: Shell, [first, ...rest]: Value[]): Outcome {
  if (!first?.text) return {};
  const words: [Value, ...Value[]] = [first, ...rest];
  if (!isExact(posix.basename(first.text)) && !scene.targets.files.written(localPath(scene, shell, first.text) ?? "")) {
    return runVagueProgram(scene, shell, words);
  }
  const program = programName(scene, first.text);
  const parent = scene.invocation;
  const invocation: Invocation = {
    words,
    cwd: cwd(shell),
    origin: shell.origin,
    machine: shell.machine,
    exported: shell.scope.exportedValues(),
    checks: [],
    parent,
    repeated: shell.run.loops > 0,
  };
  scene.invocations.push(invocation);
  scene.invocation = invocation;

  const source: Source = { program, reaches: new Set() };
  const known = scene.catalog.knows(program);
  const output: Value[] = [];
  let delegates = first.text.includes("/") && runExecutable(scene, shell, words, known);
  let succeeds: boolean | undefined;
  if (!known && !delegates) {
    scene.doubt(shell.origin, { cause: "unknown-program", detail: `No rule knows the program ${program}.` });
    handOver(scene, shell, rest);
  }

  for (const reading of scene.catalog.readings(program)) {
    const args = new Arguments(reading.tool, rest);
    source.command = args.operands[0]?.text;
    // What a program prints is taken to come from its input, or else from the one file that it is given.
    source.stream = shell.stdin.sources.find(({ stream }) => stream)?.stream;
    if (args.operands.length === 1 && !shell.machine) source.stream ??= source.command;
    const subject = subjectOf(scene, shell, askedVariables(reading), args, source);
    if (isInert(subject)) continue;
    invocation.checks.push({ rules: reading.rules, subject, custom: reading.custom });
    if (!reading.acts) continue;
    const call: Call = { scene, shell, program, args, source };
    doubtSubcommand(call, reading);
    const actor = new Actor(call);
    const steps = stepsOf(subject);
    for (const step of steps) actor.perform(step);
    const { reader } = args.section.syntax;
    const read = reader && READERS[reader](call);
    output.push(...actor.output, ...(read ? [read] : []));
    delegates ||= actor.delegates;
    // Making a directory is taken to work, so that `mkdir x && cd x` leaves the shell in x.
    if (steps.length === 1 && steps[0]?.action.effect === "create") succeeds = true;
  }

  const printed = output.length || delegates ? concat(output) : value(UNKNOWN);
  if (output.length || !delegates)
    print(shell, { text: printed.text, sources: [...printed.sources, source], file: printed.file });
  scene.invocation = parent;
  return { succeeds };
}
