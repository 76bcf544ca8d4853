/** Names the cluster, account or host that a remote tool would reach, as far as the request shows it. */

import { posix } from "node:path";
import { knowledge } from "#packs/impact";
import type { Environment } from "../../model/environment.js";
import { list } from "../../model/list.js";
import { hasHoles, isHole, plain, UNKNOWN } from "../../model/value.js";
import type { InvocationSummary } from "../../model/verdict.js";
import { diskFiles } from "../../platform/disk.js";
import { expandHome } from "../../platform/home.js";
import { Program, programName } from "./programs.js";
import type { ContextSpec, Source } from "./schema.js";
import { placeName } from "./words.js";

const MAX_FILE_BYTES = 4 * 1024 * 1024;

function sectionOf(text: string, names: string[]): string {
  const sections = text.split(/^[ \t]*\[/m);
  return sections.find((section) => names.some((name) => section.startsWith(`${name}]`))) ?? "";
}

class Lookup {
  readonly parts = new Map<string, string>();

  constructor(
    private readonly program: Program,
    private readonly env: Environment,
    private readonly home: string,
  ) {}

  first(sources: Source[]): string | undefined {
    for (const source of sources) {
      if (source.only && !source.only.includes(this.program.name)) continue;
      for (const text of this.candidates(source)) {
        const isKnown = !isHole(text) && source.extract;
        const value = isKnown ? new RegExp(isKnown, "m").exec(plain(text))?.[1] : text;
        if (value) return this.filled(source.value) ?? value + (this.filled(source.suffix) ?? "");
      }
    }
    return undefined;
  }

  private filled(template: string | undefined): string | undefined {
    return template?.replace(/\{(\w+)\}/g, (_, part) => this.parts.get(part) ?? "");
  }

  private candidates(source: Source): string[] {
    const { program } = this;
    const { option, flag, variable, operand, argument, file } = source;
    if (option) return program.pick(list(option).join("|")).slice(-1);
    if (flag) return program.args.has(list(flag).join("|")) ? ["set"] : [];
    if (variable) return list(variable).flatMap((name) => program.variable(name, this.env) ?? []);
    if (operand) return program.pick(operand, source.command);
    if (argument)
      return program.invocation.marked.argv.slice(1).flatMap((word) => new RegExp(argument).exec(word)?.[1] ?? []);
    if (file) return (this.first(file)?.split(":") ?? []).map((path) => this.read(path, source));
    return ["default"];
  }

  private read(path: string, { section }: Source): string {
    const home = this.program.variable("HOME", this.env) ?? this.home;
    const file = posix.resolve(this.program.invocation.marked.cwd, expandHome(path, home));
    if (hasHoles(file)) return UNKNOWN;
    const text = new TextDecoder().decode(diskFiles.read(file, MAX_FILE_BYTES));
    return section
      ? sectionOf(
          text,
          list(section).map((name) => this.filled(name) ?? name),
        )
      : text;
  }
}

function contextOf(spec: ContextSpec, invocation: InvocationSummary, env: Environment, home: string): string[] {
  const sources = Object.values(spec.parts).flatMap((each) =>
    each.flatMap((source) => [source, ...(source.file ?? [])]),
  );
  const options = sources.flatMap(({ option }) => list(option));
  const program = new Program(invocation, options);
  if (!program.fits(spec.when) || (spec.needsRule && invocation.rules.length === 0)) return [];

  const lookup = new Lookup(program, env, home);
  for (const [part, each] of Object.entries(spec.parts)) {
    // On another machine, this one's variables, files and defaults say nothing.
    const usable = invocation.remote ? each.filter((s) => s.option ?? s.flag ?? s.operand ?? s.argument) : each;
    const value = lookup.first(usable);
    if (value) lookup.parts.set(part, value);
  }
  const named = [...lookup.parts].map(
    ([part, value]) => `${part} ${isHole(value) ? "not known" : placeName(plain(value))}`,
  );
  return [`acts on ${spec.system}: ${named.join(", ") || "the request does not show where"}`];
}

export function contextLines(invocations: InvocationSummary[], env: Environment, home: string): string[] {
  const lines = invocations.flatMap((invocation) => {
    const spec = knowledge.contexts.find(({ names }) => names.includes(programName(invocation)));
    return spec ? contextOf(spec, invocation, env, home) : [];
  });
  return [...new Set(lines)];
}
