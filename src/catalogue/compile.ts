/** Checks the built-in packs and indexes them by program. Runs at build time only. */
import * as v from "valibot";
import { list } from "../model/list.js";
import { type Filed, file, indexKey } from "./filed.js";
import { askedVariables, subcommandsOf } from "./needs.js";
import {
  type Action,
  type Call,
  type Condition,
  type NamedRule,
  type Pack,
  PackSchema,
  type PathClass,
  type Planted,
  type SecretUse,
  type Tool,
  type ToolCallSpec,
  type Verb,
} from "./schema.js";

export type NamedPack = Pack & { name: string };

/** The first character and the length of a piece of JSON in `CompiledPacks.text`. */
export type Extent = [start: number, length: number];

export interface StoredEntry {
  tool: Tool;
  rules: [rule: Extent, subcommands?: string[]][];
  variables: string[];
}

/** Tools and their rules stay text until a command needs them, so that a call pays only for the programs it names. */
export interface CompiledPacks {
  text: string;
  /** Each name with the extent of its entry, under `indexKey`. */
  index: Filed<[name: string, entry: Extent]>;
  /** Names that end in `*`, longest first. */
  prefixes: [prefix: string, entry: Extent][];
  effectRules: NamedRule[];
  unknownProgramRules: NamedRule[];
  raisedRules: NamedRule[];
  paths: PathClass[];
  calls: Call[];
  toolCalls: ToolCallSpec[];
  verbs: Verb[];
  planted: Planted[];
  secrets: SecretUse[];
  /** The programs in `secrets`, with a space on both sides of each. Most commands need no more than this. */
  secretPrograms: string;
  /** PowerShell's names in lower case, with the tool that each stands for; and the starts of names, longest first. */
  cmdlets: { names: Record<string, string>; prefixes: string[] };
  anyTool: Action[];
  inert: Condition[];
}

export function parsePack(name: string, data: unknown): NamedPack {
  const result = v.safeParse(PackSchema, data);
  if (result.success) return { name, ...result.output };
  const problems = result.issues.flatMap((issue) =>
    [issue, ...(issue.issues ?? [])].map(
      (each) => `${v.getDotPath(issue)} ${v.getDotPath(each) ?? ""}: ${each.message}`,
    ),
  );
  throw new Error(`rules/${name}.yaml:\n${problems.join("\n")}`);
}

function namedRules(packs: NamedPack[]): NamedRule[] {
  const rules = new Map<string, NamedRule>();
  for (const pack of packs) {
    for (const { id, reason, examples, ...rule } of pack.rules ?? []) {
      const isShown = rule.raisedBy || (examples?.match && (examples.pass || examples.miss));
      if (!id || !reason || !isShown) {
        throw new Error(`rules/${pack.name}.yaml: ${id} needs an id, a reason, and matching and near-miss examples`);
      }
      if (rules.has(id)) throw new Error(`rules/${pack.name}.yaml: the id ${id} is taken`);
      rules.set(id, { id, reason, harm: pack.harm, ...rule });
    }
  }
  return [...rules.values()];
}

/** With ASCII only, an extent means the same in a string and in a file. */
export function asciiJson(value: unknown): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u0080-\uffff]/g, escaped);
}

/** `Verb-Noun`, or `Type::Method` for .NET. Its capital keeps it apart from the names of programs. */
const isCmdlet = (name = ""): boolean => /^[A-Z][\w.]*(-|::)/.test(name);

function indexCmdlets(packs: NamedPack[], tools: string[]): CompiledPacks["cmdlets"] {
  const cmdlets = tools.filter(isCmdlet);
  const aliases = packs
    .flatMap((pack) => Object.entries(pack.aliases ?? {}))
    .flatMap(([name, others]) => others.split(" ").map((alias) => [alias, name]));
  const whole = cmdlets.filter((name) => !name.endsWith("*")).map((name) => [name.toLowerCase(), name]);
  const prefixes = cmdlets.filter((name) => name.endsWith("*")).map((name) => name.slice(0, -1));
  return { names: Object.fromEntries([...whole, ...aliases]), prefixes: prefixes.sort((a, b) => b.length - a.length) };
}

interface Program {
  tool: Tool;
  rules: Map<NamedRule, Extent>;
}

function entryOf({ tool, rules }: Program): StoredEntry {
  const stored = [...rules].map(([rule, extent]): StoredEntry["rules"][number] => {
    const subcommands = subcommandsOf(rule);
    return subcommands ? [extent, subcommands] : [extent];
  });
  return { tool, rules: stored, variables: askedVariables(tool, [...rules.keys()]) };
}

export function compilePacks(packs: NamedPack[]): CompiledPacks {
  let text = "";
  const store = (value: object): Extent => {
    const json = asciiJson(value);
    text += json;
    return [text.length - json.length, json.length];
  };

  const byName = new Map<string, Program>();
  const add = (tool: Tool): Program => {
    const program: Program = {
      tool: isCmdlet(tool.names[0]) ? { style: "words", ignoreCase: true, ...tool } : tool,
      rules: new Map(),
    };
    for (const name of tool.names) {
      if (byName.has(name)) throw new Error(`the tool ${name} is described twice`);
      byName.set(name, program);
    }
    return program;
  };
  for (const pack of packs) pack.tools?.forEach(add);

  const rules = namedRules(packs);
  for (const { program, ...rule } of rules.filter((each) => each.program)) {
    const extent = store(rule);
    for (const name of list(program)) (byName.get(name) ?? add({ names: [name] })).rules.set(rule, extent);
  }

  const named = [...new Set(byName.values())].flatMap((program) => {
    const extent = store(entryOf(program));
    return program.tool.names.map((name): [string, Extent] => [name, extent]);
  });
  const index = new Map<string, typeof named>();
  for (const each of named) file(index, indexKey(each[0]), each);
  const secrets = packs.flatMap((pack) => pack.secrets ?? []);
  return {
    text,
    index,
    prefixes: named
      .filter(([name]) => name.endsWith("*"))
      .map(([name, extent]): [string, Extent] => [name.slice(0, -1), extent])
      .sort(([a], [b]) => b.length - a.length),
    effectRules: rules.filter((rule) => rule.effect),
    unknownProgramRules: rules.filter((rule) => rule.unknownProgram),
    raisedRules: rules.filter((rule) => rule.raisedBy),
    paths: packs.flatMap((pack) => pack.paths ?? []),
    calls: packs.flatMap((pack) => pack.calls ?? []),
    toolCalls: packs.flatMap((pack) => pack.toolCalls ?? []),
    verbs: packs.flatMap((pack) => pack.verbs ?? []),
    planted: packs.flatMap((pack) => pack.planted ?? []),
    secrets,
    secretPrograms: ` ${[...new Set(secrets.flatMap(({ program }) => program.split(" ")))].join(" ")} `,
    cmdlets: indexCmdlets(packs, [...byName.keys()]),
    anyTool: packs.flatMap((pack) => pack.anyTool ?? []),
    inert: packs.flatMap((pack) => list(pack.inert)),
  };
}
