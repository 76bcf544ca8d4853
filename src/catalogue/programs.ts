/** Finds what the packs and the settings say about a program. */
import { compiled } from "#packs/compiled";
import { list } from "../model/list.js";
import type { Extent, StoredEntry } from "./compile.js";
import { indexKey } from "./filed.js";
import { askedVariables } from "./needs.js";
import type { Policy } from "./policy.js";
import { customRules, layersOf } from "./policy.js";
import type { NamedRule, Tool, ToolCallSpec } from "./schema.js";

export interface ProgramEntry {
  tool: Tool;
  /** All its rules, or only those that can apply if one of these words, in lower case, is the subcommand. */
  rules(subcommands?: readonly string[]): readonly NamedRule[];
  /** The variables that the spec and the rules ask about. */
  variables: readonly string[];
}

const opened = new Map<string, ProgramEntry | undefined>();
/** A long-lived host may meet any number of names. */
const MAX_OPENED = 4096;
const MAX_NAME_LENGTH = 255;

function open(extent: Extent): ProgramEntry {
  const { tool, rules: stored, variables }: StoredEntry = JSON.parse(compiled.read(extent));
  const parsed: NamedRule[] = [];
  const rules = (given?: readonly string[]) => {
    const found: NamedRule[] = [];
    stored.forEach(([rule, needed], at) => {
      if (given && needed && !given.some((word) => needed.includes(word))) return;
      parsed[at] ??= JSON.parse(compiled.read(rule)) as NamedRule;
      found.push(parsed[at]);
    });
    return found;
  };
  return { tool, rules, variables };
}

function extentOf(name: string): Extent | undefined {
  const exact = compiled.index.get(indexKey(name))?.find((entry) => entry[0] === name);
  return (exact ?? compiled.prefixes.find((entry) => name.startsWith(entry[0])))?.[1];
}

export function builtInEntry(name: string): ProgramEntry | undefined {
  if (!opened.has(name) && name.length <= MAX_NAME_LENGTH) {
    if (opened.size >= MAX_OPENED) opened.clear();
    const extent = extentOf(name);
    opened.set(name, extent && open(extent));
  }
  return opened.get(name);
}

/** The syntax that the packs assume for a program that they do not know. */
export function unknownTool(): Tool {
  return builtInEntry("?")?.tool ?? { names: [] };
}

function entryOf(tool: Tool, rules: readonly NamedRule[]): ProgramEntry {
  return { tool, rules: () => rules, variables: askedVariables(tool, rules) };
}

let unknown: ProgramEntry | undefined;

function unknownEntry(): ProgramEntry {
  unknown ??= entryOf(unknownTool(), compiled.unknownProgramRules);
  return unknown;
}

function names(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : pattern === name));
}

/** One way to read a program's arguments, with the rules that are written against it. */
export interface Reading extends ProgramEntry {
  /** Whether the tool's actions are still to be described. A spec that is only borrowed has had its turn. */
  acts: boolean;
  /** It comes from the settings. */
  custom?: true;
}

export class Catalog {
  readonly custom: NamedRule[];

  constructor(private readonly policy: Policy) {
    this.custom = layersOf(policy).flatMap(customRules);
  }

  get toolCalls(): ToolCallSpec[] {
    return [...(this.policy.toolCalls ?? []), ...compiled.toolCalls];
  }

  /** A project's own description of a tool does not make it known, since that would switch checks off. */
  knows(name: string): boolean {
    return Boolean(builtInEntry(name) ?? this.policy.tools?.some((tool) => names(tool.names, name)));
  }

  /** Settings add readings beside the built-in one and never replace it. */
  readings(name: string): Reading[] {
    const known = this.knows(name);
    const builtIn = builtInEntry(name) ?? (known ? entryOf({ names: [name] }, []) : unknownEntry());
    const tool = known ? builtIn.tool : { names: [name] };
    const readings: Reading[] = [
      { tool: builtIn.tool, rules: builtIn.rules, variables: builtIn.variables, acts: true },
    ];
    for (const layer of layersOf(this.policy)) {
      const [source] = layer;
      if (!source.tools?.length && !source.rules?.length) continue;
      const own = source.tools?.find((each) => names(each.names, name));
      // A built-in spec also covers unrelated programs that only share a syntax, so its other names are no aliases.
      const aliases = [name, ...(own?.names ?? [])];
      const rules = customRules(layer).filter((rule) =>
        rule.unknownProgram ? !known : aliases.some((alias) => names(list(rule.program), alias)),
      );
      if (own || rules.length) readings.push({ ...entryOf(own ?? tool, rules), acts: Boolean(own), custom: true });
    }
    return readings;
  }
}
