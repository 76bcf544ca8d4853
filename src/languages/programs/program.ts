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
import { handOver } from "../shared/alter.js";
import type { Call } from "../shared/call.js";
import type { Invocation } from "../shared/effects.js";
import { print } from "../shared/flow.js";
import { isThrowaway } from "../shared/outputs.js";
import type { Outcome } from "../shared/shell.js";
import { REMOTE_HOME, type Shell } from "../shared/shell.js";
import { Arguments } from "../shared/specs/arguments.js";
import type { Subject } from "../shared/specs/conditions.js";
import { applies, isInert } from "../shared/specs/conditions.js";
import type { Step } from "./actions.js";
import { Actor } from "./actions.js";
import { READERS } from "./readers/index.js";

const SYSTEM_PROGRAMS = /^\/(usr|s?bin|nix|snap|opt\/homebrew)\//;
const SHEBANG_BYTES = 256;
/** A shell takes a file without `#!` for a script, unless its first line has a NUL byte. */
const COMPILED = /^(?!#!)[^\n]*\0/;

/** A version, a platform or a packager's mark after a name, as in `psql-16`, `terraform_1.9.2` and `git.real`. */
const EDITION =
  /(?<=[a-z_]{3})([-_]?v?\d[\d.]*)?([-_.](linux|darwin|macos)([-_]\w+)?)?(\.(cmd|bat|real|static|distrib))?$/;

/** `/usr/bin/git`, `git.exe`, `kubectl1.30` and `prisma@5`, as npx takes it, are all known by their plain names. */
function programName(shell: Shell, word: string): string {
  const name = posix.basename(word);
  if (shell.scene.catalog.knows(name)) return name;
  const bare = name.replace(/(?<=.)(@[^@]*|\.exe)$/i, "").toLowerCase();
  const spellings = [
    name.replace(/(?<=.)(@[^@]*|\.exe)$/i, ""),
    bare,
    bare.replace(EDITION, ""),
    bare.replace(/^(gnu-?|uu[-_]|uutils-)/, ""),
  ];
  return spellings.find((spelling) => shell.scene.catalog.knows(spelling)) ?? name;
}

/** A glob in a program's name runs its first match, and a name that may be empty runs the word after it. */
function runVagueProgram(shell: Shell, [name, ...args]: [Value, ...Value[]]): Outcome {
  const pattern = hasGlobs(name.text) ? shell.resolve(name.text) : undefined;
  const matches = pattern ? shell.files.search(pattern) : [];
  for (const match of matches) shell.invoke([value(match), ...args]);
  // Programs of the project that are not built yet are like any missing script.
  const isMissing = pattern && name.text.includes("/") && shell.targets.isInProject(pattern);
  const detail = `Which program ${name.text} names is not known.`;
  if (matches.length === 0) shell.doubt({ cause: isMissing ? "unread-script" : "program", detail }, name.sources);
  if (name.text.length === 1 && hasHoles(name.text) && shell.scene.catalog.knows(args[0]?.text ?? ""))
    shell.invoke(args);
  print(shell, value(UNKNOWN));
  return {};
}

/** For a script that names none. Git Bash and WSL hand Windows' scripts to Windows' shells. */
function interpreterOf(path: string): string[] {
  return /\.(bat|cmd)$/i.test(path) ? ["cmd", "/c"] : /\.ps1$/i.test(path) ? ["pwsh", "-File"] : ["sh"];
}

/** Starts a script as the kernel would: through the interpreter on its first line. Returns whether it was one. */
function runExecutable(shell: Shell, words: [Value, ...Value[]], known: boolean): boolean {
  const path = shell.resolve(words[0].text);
  if (!path || (known && SYSTEM_PROGRAMS.test(path))) return false;
  shell.scene.executed.add(path);
  shell.scene.doubtUnpacked(shell.origin, path);
  const { files } = shell;
  const written = files.written(path);
  const file = written && !written.file ? written : files.text(written?.file ?? path, SHEBANG_BYTES);
  if (isDoubt(file)) shell.doubt(file);
  if (!file || isDoubt(file)) return false;
  const start = file.text.slice(0, SHEBANG_BYTES);
  if (COMPILED.test(start)) return false;
  const interpreter = /^#![ \t]*(\S[^\0\r\n]*)/.exec(start)?.[1]?.trim().split(/\s+/) ?? interpreterOf(path);
  shell.spawn().start([...interpreter.map((word) => value(word)), ...words]);
  return true;
}

/** Another machine's home directory is exported to its shell, but no command chose it. */
function setOnLine(shell: Shell, name: string): string | undefined {
  const text = shell.scope.exported(name);
  return text === REMOTE_HOME ? undefined : text;
}

function subjectOf(shell: Shell, asked: readonly string[], args: Arguments, source: Source): Subject {
  const from = shell.vantage;
  const { invocation } = shell.scene;
  return {
    args,
    source,
    inputs: mergeSources(sourcesOf(args.words), shell.stdin.sources),
    env: new Map(asked.map((name) => [name, setOnLine(shell, name)])),
    input: shell.stdin.text,
    classesOf: ({ text }) =>
      shell.targets.of(text, from, { follow: true, deletes: true }).map(({ classes }) => classes),
    isThrowaway: (directories) => isThrowaway(shell, from, invocation?.exported ?? {}, directories),
    namesBranch: ({ text }) => !from.machine && shell.targets.repositoryAt(from.cwd)?.hasRef(text) === true,
    namesPath: ({ text }) => {
      const local = shell.targets.local(text, from);
      const { files } = shell;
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
function doubtSubcommand({ shell, args }: Call, { rules }: Reading): void {
  const [first] = args.operands;
  const isUnknown = first && !first.maybeValue && first.text.length === 1 && hasHoles(first.text);
  const hasRiskySubcommands = () =>
    rules().some(
      (rule) => !rule.unknownProgram && rule.risk !== "medium" && [rule.when].flat().some((when) => when?.command),
    );
  // curl shares its rules with clients that take a method first, but its own operand is an address.
  const takesAddress = () => args.tool.does?.some(({ effect, on }) => effect === "fetch" && on);
  if (isUnknown && !takesAddress() && hasRiskySubcommands())
    shell.doubt({ cause: "subcommand", detail: "The subcommand is not known until it runs." });
}

export function describeProgram(shell: Shell, [first, ...rest]: Value[]): Outcome {
  if (!first?.text) return {};
  const words: [Value, ...Value[]] = [first, ...rest];
  if (!isExact(posix.basename(first.text)) && !shell.files.written(shell.resolve(first.text) ?? "")) {
    return runVagueProgram(shell, words);
  }
  const program = programName(shell, first.text);
  const parent = shell.scene.invocation;
  const invocation: Invocation = {
    words,
    cwd: shell.cwd,
    origin: shell.origin,
    machine: shell.machine,
    exported: shell.scope.exportedValues(),
    checks: [],
    parent,
    repeated: shell.scene.loops > 0,
  };
  shell.scene.invocations.push(invocation);
  shell.scene.invocation = invocation;

  const source: Source = { program, reaches: new Set() };
  const known = shell.scene.catalog.knows(program);
  const output: Value[] = [];
  let delegates = first.text.includes("/") && runExecutable(shell, words, known);
  let succeeds: boolean | undefined;
  if (!known && !delegates) {
    shell.doubt({ cause: "unknown-program", detail: `No rule knows the program ${program}.` });
    handOver(shell, rest);
  }

  for (const reading of shell.scene.catalog.readings(program)) {
    const args = new Arguments(reading.tool, rest);
    source.command = args.operands[0]?.text;
    // What a program prints is taken to come from its input, or else from the one file that it is given.
    source.stream = shell.stdin.sources.find(({ stream }) => stream)?.stream;
    if (args.operands.length === 1 && !shell.machine) source.stream ??= source.command;
    const subject = subjectOf(shell, reading.variables, args, source);
    if (isInert(subject)) continue;
    invocation.checks.push({ rules: reading.rules(args.subcommands), subject, custom: reading.custom });
    if (!reading.acts) continue;
    const call: Call = { shell, program, args, source };
    doubtSubcommand(call, reading);
    const actor = new Actor(call);
    const steps = stepsOf(subject);
    for (const step of steps) actor.perform(step);
    const { reader } = args.section.syntax;
    const read = reader && READERS[reader]()(call);
    output.push(...actor.output, ...(read ? [read] : []));
    delegates ||= actor.delegates;
    // Making a directory is taken to work, so that `mkdir x && cd x` leaves the shell in x.
    if (steps.length > 0 && steps.every(({ action }) => action.effect === "create")) succeeds = true;
  }

  const printed = output.length || delegates ? concat(output) : value(UNKNOWN);
  if (output.length || !delegates)
    print(shell, { text: printed.text, sources: [...printed.sources, source], file: printed.file });
  shell.scene.invocation = parent;
  return { succeeds };
}
