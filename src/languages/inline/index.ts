/** Ruby, Perl, PHP, R, Julia and Lua, read by their outline: turns their calls into effects. */

import { unread } from "../../model/doubt.js";
import { userRegExp } from "../../model/regexp.js";
import {
  type Destination,
  EMPTY,
  hasHoles,
  markPathGlobs,
  reach,
  type Source,
  UNKNOWN,
  type Value,
  value,
} from "../../model/value.js";
import { expandHome } from "../../platform/home.js";
import { changeDirectory } from "../shared/directories.js";
import type { Operand } from "../shared/file-effects.js";
import { operand, readFile, remove, writeFile } from "../shared/file-effects.js";
import { print } from "../shared/flow.js";
import type { CodeContext } from "../shared/shell.js";
import { addStatement } from "../shared/statements.js";
import { noteAssignment, traceVariable } from "../shared/variables.js";
import type { FoundCall } from "./calls.js";
import { findCalls } from "./calls.js";
import { Expressions } from "./expressions.js";
import type { Extent } from "./extents.js";
import { endOf, statementsOf } from "./extents.js";
import { destinations } from "./flow.js";
import { flatten } from "./library.js";
import type { Outline } from "./outline.js";
import { outline } from "./outline.js";
import { withoutUnused } from "./unused.js";

const OPTION = /^\s*(\{|\w+\s*(=|:(?!:))|\*\*|:\w|\d)/;
const VARIABLE = /\b(?:ENV|getenv)(?:[[(]'\s*'[\]),]|\{(\w+)\})(\s*=(?!=))?/g;

class InlineCode {
  private readonly expressions: Expressions;
  private readonly calls: FoundCall[];
  private readonly statements: Extent[];

  constructor(
    private readonly context: CodeContext,
    private readonly code: Outline,
    private readonly sources: readonly Source[],
  ) {
    this.expressions = new Expressions(context, code);
    this.calls = findCalls(context, code);
    this.statements = statementsOf(code.text);
  }

  /** Unknown code that is run may be whatever has been downloaded or decoded: in a script on disk, by that very call. */
  private suppliersAt([start, end]: Extent): Source[] {
    const { shell, language } = this.context;
    shell.spend(this.calls.length / 256);
    const near = this.calls.filter(({ extent: [at] }) => !shell.established || (start <= at && at < end));
    const supplied = near.flatMap(({ spec, args }): Source[] => {
      const opensAddress = spec.effect === "print" && /^https?:/.test(this.literalIn(args[0]) ?? "");
      const downloads = spec.effect === "fetch" || opensAddress;
      const supplies = downloads ? "downloaded" : spec.effect === "decode" ? "decoded" : undefined;
      return supplies ? [{ program: language, reaches: new Set(), supplies }] : [];
    });
    return [...this.sources, ...supplied];
  }

  read(): void {
    const { context, code } = this;
    const { shell } = context;
    const isSpent = () => shell.established && shell.scene.isSpent;
    for (const { 0: whole, 1: key, 2: assigns, index } of code.text.matchAll(VARIABLE)) {
      if (isSpent()) break;
      context.at(index, index + whole.length);
      const name = key ?? this.literalIn([index, index + whole.length]) ?? "";
      if (assigns) noteAssignment(shell, name);
      const source = assigns ? undefined : traceVariable(shell, name);
      if (source && this.destinations(index).has("screen")) print(shell, value("", [source]));
    }
    for (const call of this.calls) {
      if (isSpent()) break;
      context.at(...call.extent);
      this.perform(call);
    }
    for (const literal of code.literals.values()) {
      if (!literal.runs || isSpent()) continue;
      context.at(literal.start, literal.end);
      for (const text of this.expressions.literal(literal)) context.read("shell", value(text));
    }
    for (const [start, end] of this.statements) {
      const statement = code.text.slice(start, end);
      context.at(start, end);
      if (!hasHoles(statement.charAt(0))) addStatement(context, statement.replace(/'\s*'/g, "''"));
    }
    if (isSpent()) shell.doubt(unread("The script does more than is followed."));
  }

  private literalIn(extent: Extent | undefined): string | undefined {
    const at = extent ? this.code.text.indexOf("'", extent[0]) : -1;
    return extent && at < extent[1] ? this.code.literals.get(at)?.text : undefined;
  }

  /** One file whose name the program works out is an everyday thing, so only trees count when they are not known. */
  private files(extent: Extent | undefined, evenUnknown = false, globs = false): Operand[] {
    const { shell } = this.context;
    return (extent ? this.expressions.texts(extent) : [])
      .filter((path) => evenUnknown || !hasHoles(path))
      .map((path) => operand(shell, globs ? markPathGlobs(expandHome(path, shell.home)) : path));
  }

  private perform(call: FoundCall): void {
    const { shell } = this.context;
    const { spec, args, extent } = call;
    const { effect } = spec;
    const recursive =
      spec.recursive === true ||
      (spec.recursive !== undefined && userRegExp(spec.recursive).test(this.code.text.slice(...extent)));
    if (effect === "run") this.run(call);
    if (effect === "run" || effect === "fetch" || effect === "decode") return;
    for (const file of this.files(args[0], effect === "enter" || (effect === "delete" && recursive), spec.globs)) {
      if (effect === "delete") remove(shell, file, recursive);
      else if (effect === "enter") changeDirectory(shell, file.word);
      else if (effect === "print") this.show(file, extent[0]);
      else if (effect === "write" || effect === "append")
        writeFile(shell, effect, file, this.writesNothing(call) ? EMPTY : undefined);
    }
  }

  private writesNothing({ spec, args }: FoundCall): boolean {
    return !spec.mode && args[1] !== undefined && this.code.text.slice(...args[1]).trim() === "''";
  }

  private destinations(position: number): Set<Destination> {
    this.context.shell.spend(1 + this.code.text.length / 1024);
    const requests = this.calls.filter(({ spec }) => spec.effect === "fetch").map(({ extent }) => extent);
    return destinations(this.code.text, this.statements, position, requests);
  }

  private show(file: Operand, position: number): void {
    const { shell, language } = this.context;
    const reached = this.destinations(position);
    if (reached.size === 0) return;
    const content = value("", readFile(shell, file, language).sources);
    for (const destination of reached) {
      if (destination === "screen") print(shell, content);
      else reach(content, destination);
    }
  }

  private run({ spec, args, extent }: FoundCall): void {
    const { shell } = this.context;
    const { text } = this.code;
    const { language = "shell" } = spec;
    const supplied = this.suppliersAt(extent);
    const isSupplied = supplied.some((each) => each.supplies);
    if (language === "sql" && [...this.code.literals.values()].some((each) => each.text.endsWith(":memory:"))) return;
    const given = args.filter((each) => !OPTION.test(text.slice(...each)));
    const option = /\bchdir\s*[=:]/.exec(text.slice(...extent));
    const from = option ? extent[0] + option.index + option[0].length : 0;
    const directories = option ? this.expressions.texts([from, endOf(text, from, ",")]) : [undefined];

    for (const row of this.expressions.lists(language === "shell" ? given : given.slice(0, 1))) {
      const words = spec.program ? [`${spec.program} ${flatten(row)[0]}`] : flatten(row);
      const [first, ...rest] = words.map((word) => value(word, supplied));
      if (!first || (language !== "shell" && hasHoles(first.text.charAt(0)) && (language === "sql" || !isSupplied)))
        continue;
      for (const directory of directories) {
        shell.subshell(() => {
          if (directory) changeDirectory(shell, directory);
          // A program started by code that has opened a connection may be reading from it.
          if (isSupplied && /\b(dup2|reopen)\b/.test(text)) shell.stdin = value(UNKNOWN, supplied);
          if (language === "shell" && rest.length) return shell.spawn().invoke([first, ...rest]);
          for (const code of [first, ...rest]) this.context.read(language, code);
          return {};
        });
      }
    }
  }
}

export function readInline(context: CodeContext, code: Value): undefined {
  const whole = outline(context.language, code.text);
  const { established, scene } = context.shell;
  new InlineCode(context, established && !scene.thorough ? withoutUnused(whole) : whole, code.sources).read();
}
