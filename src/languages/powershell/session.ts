/** One running PowerShell: its variables, and where its output goes. */

import { posix } from "node:path";
import { LimitReached, MAX_WORDS } from "../../model/limits.js";
import { NAME, type Value, value } from "../../model/value.js";
import type { Span } from "../../model/verdict.js";
import { functionKey, OPEN } from "../shared/scope.js";
import type { Outcome, Shell } from "../shared/shell.js";
import { environmentVariable, missingText, setEnvironmentVariable } from "../shared/windows.js";
import type { Argument } from "./binding.js";
import { boolean, type Closure, type Items, pathItem, tableItem, textOf, unknown } from "./items.js";
import type { Expression, Statement } from "./syntax/tree.js";

const SCOPE = /^(global|script|local|private|using|variable):/i;
/** An assignment to one of these fails, and the code goes on with the old value. */
const READ_ONLY = /^\$(home|null|true|false|pid|host|pshome)$/;
/** PowerShell sets these itself. */
const AUTOMATIC =
  /^\$([$?^]|lastexitcode|error|matches|host|this|foreach|switch|shellid|executioncontext|is(windows|linux|macos|coreclr)|ps(versiontable|cmdlet|edition|home|(ui)?culture|style)|\w+preference)$/;

/** The name under which the scope keeps a variable. Only the environment's reach other programs. */
export function keyOf(name: string): string {
  if (/^env:/i.test(name)) return name.slice(4).toUpperCase();
  return `$${name.replace(SCOPE, "").toLowerCase()}`.replace(/^\$psitem$/, "$$_");
}

/** Statements, expressions and commands nest in one another, and reach each other through this. */
interface Interpreter {
  run(session: Session, statements: readonly Statement[]): Outcome;
  evaluate(session: Session, expression: Expression): Items;
  open(shell: Shell): Session;
}

export class Session {
  /** What the script that is about to be read is called with. */
  pending: { args: readonly Argument[]; input: Items | undefined } | undefined;
  /** The variables that were set for an outer scope, and so outlast a function. */
  readonly shared = new Set<string>();
  /** .NET starts relative paths from here, wherever `Set-Location` has gone. */
  readonly processDirectory: string;
  private output: Items[number][] = [];

  constructor(
    readonly shell: Shell,
    private readonly interpreter: Interpreter,
  ) {
    this.processDirectory = shell.cwd;
  }

  readonly run = (statements: readonly Statement[]): Outcome => this.interpreter.run(this, statements);

  evaluate(expression: Expression): Items {
    return this.interpreter.evaluate(this, expression);
  }

  /** A session in another process. */
  on(shell: Shell): Session {
    return this.interpreter.open(shell);
  }

  at(range: Span): void {
    this.shell.origin = { frame: this.shell.origin.frame, range };
  }

  emit(items: Items): void {
    this.shell.spend(items.length / 16);
    for (const item of items) this.output.push(item);
    if (this.output.length > MAX_WORDS) throw new LimitReached("work");
  }

  /** What `body` emits, on any of its branches. */
  collect(body: () => unknown): Items {
    const { output } = this;
    const items: Items[number][] = [];
    this.output = items;
    body();
    this.output = output;
    return items;
  }

  get(name: string): Items {
    const { shell } = this;
    if (/^env:/i.test(name)) return [environmentVariable(shell, name.slice(4))];
    const key = keyOf(name);
    const binding = shell.scope.one(key);
    return binding.absent ? this.automatic(key) : binding.items;
  }

  private automatic(key: string): Items {
    const { shell } = this;
    const script = shell.origin.frame.file?.path;
    if (key === "$null" || key === "$args" || key === "$input") return [];
    if (key === "$true" || key === "$false") return boolean(key === "$true");
    if (key === "$home") return [value(shell.home)];
    if (key === "$pwd") return [pathItem(shell.cwd)];
    if (key === "$pid") return [value(NAME)];
    if (key === "$profile") return [value(`${shell.home}/Documents/PowerShell/Microsoft.PowerShell_profile.ps1`)];
    // Outside a script these are empty, which makes `$PSScriptRoot\x` a path from the root.
    if (key === "$psscriptroot") return [value(script ? posix.dirname(script) : "")];
    if (key === "$pscommandpath") return [value(script ?? "")];
    if (key === "$myinvocation" && script)
      return [tableItem(new Map([["mycommand", [pathItem(script)]]]), shell.scene.serial())];
    if (AUTOMATIC.test(key) || key === "$myinvocation" || key === "$_" || key.includes(":")) return unknown();
    const text = missingText(shell);
    return text ? [value(text)] : [];
  }

  set(name: string, items: Items): void {
    const key = keyOf(name);
    this.shell.spend(items.length / 16);
    if (/^env:/i.test(name)) setEnvironmentVariable(this.shell, name.slice(4), textOf(items));
    else if (/^function:/i.test(name) && items[0]?.closure) this.define(name.slice(9), items[0].closure);
    else if (!READ_ONLY.test(key)) this.shell.scope.set(key, [{ items }]);
    if (/^(global|script):/i.test(name)) this.shared.add(key);
  }

  define(name: string, { block, frame }: Closure): void {
    const key = functionKey(name.replace(SCOPE, "").toLowerCase());
    this.shell.scope.set(key, [{ items: [], definition: { body: block, frame } }]);
  }

  /** Follows code in a scope of its own. Only its variables end with it. */
  scoped(body: () => Outcome): Outcome {
    const { scope } = this.shell;
    const mark = scope.mark();
    const outcome = body();
    for (const [key, possible] of scope.undo(mark)) {
      if (!key.startsWith("$") || this.shared.has(key)) scope.set(key, possible);
    }
    return outcome;
  }

  /** Code that was not read has run here, and may have set any variable. */
  open(): void {
    this.shell.scope.setText(OPEN, "yes");
  }

  /** A path with `~` for the home folder, as cmdlets take it. */
  withHome({ text }: Value): string {
    return text.replace(/^~(?=$|[\\/])/, () => this.shell.home);
  }
}
