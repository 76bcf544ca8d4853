/** Reads an invocation of the verdict again, with the tool spec that rated it. */
import { posix } from "node:path";
import { builtInEntry } from "../../catalogue/programs.js";
import type { Condition } from "../../catalogue/schema.js";
import { Arguments } from "../../languages/shared/specs/arguments.js";
import { anyHolds, isInert, type Subject } from "../../languages/shared/specs/conditions.js";
import { select } from "../../languages/shared/specs/select.js";
import type { Environment } from "../../model/environment.js";
import { unmarkGlobs, value } from "../../model/value.js";
import type { InvocationSummary } from "../../model/verdict.js";
import { isInstalled, onlyReads } from "./read-only.js";

export function programName({ argv }: InvocationSummary): string {
  return posix.basename(argv[0] ?? "");
}

/** A pack says what the program does, or it does nothing. */
export function isKnown(invocation: InvocationSummary): boolean {
  return onlyReads(invocation) || (isInstalled(invocation) && builtInEntry(programName(invocation)) !== undefined);
}

export class Program {
  readonly name: string;
  readonly args: Arguments;
  private readonly subject: Subject;

  /** `values` declares more options that take a value, where the spec had no need to. */
  constructor(
    readonly invocation: InvocationSummary,
    values: string[] = [],
  ) {
    this.name = programName(invocation);
    const tool = builtInEntry(this.name)?.tool ?? { names: [this.name] };
    const words = invocation.marked.argv.slice(1).map((word) => value(unmarkGlobs(word)));
    this.args = new Arguments({ ...tool, values: [...values, ...(tool.values ?? [])] }, words);
    this.subject = {
      args: this.args,
      source: { program: this.name, reaches: new Set() },
      inputs: [],
      env: new Map(Object.entries(invocation.exported ?? {})),
      input: "",
      classesOf: () => [],
      isThrowaway: () => false,
      namesPath: () => false,
      namesBranch: () => false,
    };
  }

  /** Not a dry run, nor a call for help. */
  get acts(): boolean {
    return !isInert(this.subject);
  }

  fits(condition: Condition | undefined): boolean {
    return !condition || anyHolds(condition, this.subject);
  }

  /** The words that a selector picks, with operands counted after `command`. What is not known of them is a mark. */
  pick(selector: string, command?: string | string[]): string[] {
    const start = command === undefined ? 0 : this.args.commandEnd(command);
    return start < 0 ? [] : select(selector, this.args, start, "~").map(({ text }) => text);
  }

  /** The command line's own value comes before the requester's. */
  variable(name: string, env: Environment): string | undefined {
    return (this.invocation.marked.exported?.[name] ?? env[name]) || undefined;
  }
}
