/** The plain part of make's language: variables, explicit rules and includes. Whatever else it computes is unknown. */

import { unread } from "../../../model/doubt.js";
import { UNKNOWN, value } from "../../../model/value.js";
import { interpret } from "../../shared/code.js";
import { capture } from "../../shared/flow.js";
import type { Shell } from "../../shared/shell.js";
import type { ProjectFile } from "./project-file.js";
import { openProjectFile } from "./project-file.js";

export interface RecipeLine {
  text: string;
  file: ProjectFile;
  line: number;
}

export interface MakeRule {
  prerequisites: string[];
  recipe: RecipeLine[];
}

const BUILT_IN: Record<string, string> = {
  RM: "rm -f",
  MAKE: "make",
  SHELL: "/bin/sh",
  CC: "cc",
  CXX: "c++",
  AR: "ar",
};
const ASSIGNMENT = /^(?:(?:export|override)\s+)*([\w.-]+)\s*(\+=|\?=|!=|:{0,3}=)\s*(.*)$/s;
/** Lines that are no rule and define none. */
const WITHOUT_COMMANDS = /^((un)?export|vpath|undefine)\b|^\$[({](info|warning|error|shell)\s/;
const MAX_EXPANSION_DEPTH = 16;
const MAX_EXPANDED = 64 * 1024;
const MAX_INCLUDES = 32;

export class Makefile {
  readonly rules = new Map<string, MakeRule>();
  private readonly variables = new Map<string, string>();
  private firstTarget: string | undefined;
  /** Some include could not be read, so a variable that is not defined here may be defined there. */
  private incomplete = false;
  private includes = 0;

  /** `overrides` are the variables from make's arguments, which win over the Makefile. */
  constructor(
    private readonly shell: Shell,
    private readonly overrides: ReadonlyMap<string, string>,
  ) {}

  run({ text, file, line }: RecipeLine): void {
    const child = this.shell.spawn();
    const placement = { file: { path: file.path, line }, established: file.established };
    child.subshell(() => interpret(child, "shell", value(text), placement));
  }

  private environment(name: string): string | undefined {
    return name === "PWD" ? this.shell.cwd : this.shell.scope.text(name);
  }

  get defaultGoal(): string | undefined {
    return this.variables.get(".DEFAULT_GOAL")?.trim() ?? this.firstTarget;
  }

  read(file: ProjectFile): void {
    let current: MakeRule[] = [];
    let conditionals = 0;
    let defining = false;
    let line = 1;
    for (const source of file.text.split(/(?<!\\\r?)\r?\n/)) {
      const at = { text: source, file, line };
      line += source.split("\n").length;
      const text = source
        .replace(/\\\r?\n\s*/g, " ")
        .replace(/(?<!\\)#.*/s, "")
        .trim();
      if (defining) defining = text !== "endef";
      else if (source.startsWith("\t") && current.length) for (const rule of current) rule.recipe.push(at);
      else if (/^ifn?(eq|def)\b/.test(text)) conditionals++;
      else if (/^endif\b/.test(text)) conditionals--;
      else if (/^(export\s+)?define\s/.test(text)) {
        defining = true;
        this.variables.set(/define\s+([\w.-]*)/.exec(text)?.[1] ?? "", UNKNOWN);
      } else if (text && !/^else\b/.test(text)) current = this.statement({ ...at, text }, conditionals > 0);
    }
  }

  /** Returns the rules that the recipe lines after it belong to. */
  private statement(at: RecipeLine, conditional: boolean): MakeRule[] {
    const [, name, operator, text = ""] = ASSIGNMENT.exec(at.text) ?? [];
    if (name) {
      const old = this.variables.get(name);
      if (operator === "?=" && (old ?? this.environment(name)) !== undefined) return [];
      const given = operator === "!=" ? `$(shell ${text})` : text;
      const added = operator?.startsWith(":") ? this.expand(given, at).replaceAll("$", "$$$$") : given;
      // Conditions are not evaluated, so a variable that one of them changes has no certain value.
      const uncertain = conditional && old !== undefined && old !== added;
      this.variables.set(name, operator === "+=" ? `${old ?? ""} ${added}` : uncertain ? UNKNOWN : added);
      return [];
    }
    const included = /^[-s]?include\s+(.*)/.exec(at.text)?.[1];
    for (const path of included ? this.words(included, at) : []) {
      if (this.includes === MAX_INCLUDES) this.shell.doubt(unread(`${at.file.path} includes too many files to read.`));
      const file = this.includes++ < MAX_INCLUDES ? openProjectFile(this.shell, path) : undefined;
      if (file) this.read(file);
      else this.incomplete = true;
      if (!file && at.text.startsWith("include")) this.shell.doubt(unread(`The included ${path} is not in sight.`));
    }
    return included ? [] : this.rule(at);
  }

  private rule(at: RecipeLine): MakeRule[] {
    const cut = at.text.indexOf(";");
    const [, targets, prerequisites = ""] =
      /^([^:]*)::?(.*)$/s.exec(this.expand(cut < 0 ? at.text : at.text.slice(0, cut), at)) ?? [];
    if (targets === undefined) {
      if (!WITHOUT_COMMANDS.test(at.text))
        this.shell.doubt(unread(`Line ${at.line} of ${at.file.path} is not understood.`));
      return [];
    }
    const local = ASSIGNMENT.exec(prerequisites.trim())?.[1];
    if (local) this.variables.set(local, UNKNOWN);
    return (local ? [] : (targets.match(/\S+/g) ?? [])).map((target) => {
      if (!/^\.|%/.test(target)) this.firstTarget ??= target;
      const rule = this.rules.get(target) ?? { prerequisites: [], recipe: [] };
      this.rules.set(target, rule);
      rule.prerequisites.push(...(prerequisites.match(/[^\s|]+/g) ?? []));
      if (cut >= 0) rule.recipe.push({ ...at, text: at.text.slice(cut + 1) });
      return rule;
    });
  }

  private words(text: string, at: RecipeLine): string[] {
    return this.expand(text, at).match(/\S+/g) ?? [];
  }

  /** `automatic` holds `@` and its kin. */
  expand(text: string, at: RecipeLine, automatic: Record<string, string> = {}, depth = 0): string {
    if (!text.includes("$")) return text;
    if (depth > MAX_EXPANSION_DEPTH) return UNKNOWN;
    const inner = (part: string) => this.expand(part, at, automatic, depth + 1);
    let result = "";
    let from = 0;
    for (
      let dollar = text.indexOf("$");
      dollar >= 0 && result.length < MAX_EXPANDED;
      dollar = text.indexOf("$", from)
    ) {
      this.shell.spend(1 / 32);
      const end = referenceEnd(text, dollar + 1);
      const reference = end === dollar + 2 ? text.charAt(dollar + 1) : text.slice(dollar + 2, end - 1);
      result += text.slice(from, dollar) + (reference === "$" ? "$" : this.reference(reference, at, automatic, inner));
      from = end;
    }
    return result.length < MAX_EXPANDED ? result + text.slice(from) : UNKNOWN;
  }

  private reference(
    text: string,
    at: RecipeLine,
    automatic: Record<string, string>,
    expand: (text: string) => string,
  ): string {
    const [, called, argument = ""] = /^([a-z-]+)\s+(.*)$/s.exec(text) ?? [];
    if (called === "shell") {
      const line = { ...at, text: expand(argument) };
      return (
        capture(this.shell, () => this.run(line))
          .text.trim()
          .replaceAll("\n", " ") || UNKNOWN
      );
    }
    if (called === "wildcard" || called === "strip") return expand(argument).trim();
    const name = expand(text);
    if (Object.hasOwn(automatic, name)) return automatic[name] ?? "";
    if (!/^[\w.-]+$/.test(name)) return UNKNOWN;
    const defined = this.overrides.get(name) ?? this.variables.get(name);
    if (defined !== undefined) return expand(defined);
    const builtIn = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
    return builtIn ?? this.environment(name) ?? (this.incomplete || name.startsWith("MAKE") ? UNKNOWN : "");
  }
}

function referenceEnd(text: string, open: number): number {
  const opening = text.charAt(open);
  if (opening !== "(" && opening !== "{") return open + 1;
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if (text[at] === opening) depth++;
    else if (text[at] === (opening === "(" ? ")" : "}") && --depth === 0) return at + 1;
  }
  return text.length;
}
