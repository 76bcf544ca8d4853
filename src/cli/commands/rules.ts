import type { Command } from "commander";
import type { Policy } from "../../catalogue/policy.js";
import { type CatalogueEntry, catalogue, strayLevels } from "../../catalogue/rules.js";
import type { Example } from "../../catalogue/schema.js";
import { fields } from "../../core/requests/notice.js";
import { loadSettings } from "../../core/settings/load.js";
import { list } from "../../model/list.js";
import { RISKS } from "../../model/risk.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { closest } from "../../platform/spelling.js";
import { actionIn, testRule } from "../../rating/examples.js";
import { someOf } from "../io/options.js";
import { print, tell } from "../io/output.js";
import { place } from "../io/session.js";

interface Options {
  json?: boolean;
  level?: string[];
}

interface Rules {
  policy: Policy;
  entries: CatalogueEntry[];
  ids: string[];
}

function load(): Rules {
  const { policy } = loadSettings(process.env, place().cwd);
  const entries = catalogue(policy);
  return { policy, entries, ids: entries.map(({ rule }) => rule.id) };
}

function suggestion(word: string, ids: string[]): string {
  const meant = closest(word, ids);
  return meant ? `Did you mean ${meant}?` : "`safe-exec rules list` shows the ids.";
}

function noSuchRule(word: string, ids: string[]): GuardError {
  return new GuardError(EXIT.usage, `No rule matches "${word}".`, suggestion(word, ids));
}

/** `word` is a source, a program, a server, a tool, an id, or the start of ids up to a dot. */
function select({ entries, ids }: Rules, word: string | undefined): CatalogueEntry[] {
  if (word === undefined) return entries;
  const group = `${word.replace(/\.?\*$/, "")}.`;
  const chosen = entries.filter(
    ({ rule, source }) =>
      source === word ||
      `${rule.id}.`.startsWith(group) ||
      [rule.program, rule.server, rule.tool].flat().includes(word),
  );
  if (!chosen.length && !["floor", "user", "project"].includes(word)) throw noSuchRule(word, ids);
  return chosen;
}

function warnOfStrayLevels({ policy, ids }: Rules): string[] {
  const stray = strayLevels(policy, ids);
  for (const key of stray) tell(escapeText(`safe-exec: "${key}" in levels names no rule. ${suggestion(key, ids)}`));
  return stray;
}

function asJson({ rule, ...placing }: CatalogueEntry) {
  return { ...rule, ...placing };
}

function listRules(word: string | undefined, { json, level }: Options): void {
  const rules = load();
  const chosen = select(rules, word).filter((entry) => !level || level.includes(entry.level));
  const width = Math.max(0, ...chosen.map(({ rule }) => rule.id.length));
  const row = ({ rule, level, source, builtIn }: CatalogueEntry) =>
    escapeText(
      `${level.toUpperCase().padEnd(8)}  ${rule.id.padEnd(width)}  ${builtIn ? "" : `(${source}) `}${rule.reason}`,
    );
  if (json) print(toJson(chosen.map((entry) => ({ ...asJson(entry), examples: undefined }))));
  else print(chosen.map(row).join("\n") || "No rules.");
  warnOfStrayLevels(rules);
}

function describe({ rule, level, source, builtIn }: CatalogueEntry): string {
  const asWritten = (value: unknown) => (value === undefined ? undefined : toJson(value));
  const commands = (examples: Example[] = []) =>
    examples.map((example) => escapeText(actionIn(example).command)).join("\n") || undefined;
  const declared = rule.deny ? "deny" : rule.risk;
  return fields([
    ["Rule", rule.id],
    ["Level", level.toUpperCase() + (level === declared ? "" : ` (changed from ${declared.toUpperCase()})`)],
    ["Source", builtIn ? `built-in pack ${source}` : source],
    ["Reason", rule.reason],
    ["Safer", rule.safer],
    ["Programs", rule.unknownProgram ? "any that no pack knows" : list(rule.program).join(", ") || undefined],
    ["Servers", list(rule.server).join(", ") || undefined],
    ["Tools", list(rule.tool).join(", ") || undefined],
    ["Arguments", asWritten(rule.arguments)],
    ["When", asWritten(rule.when)],
    ["Unless", asWritten(rule.unless)],
    ["Effect", asWritten(rule.effect)],
    ["Pattern", rule.pattern],
    ["Matches", commands(rule.examples?.match)],
    ["Passes", commands(rule.examples?.pass)],
  ]);
}

function showRule(id: string, { json }: Options): void {
  const { entries, ids } = load();
  const entry = entries.find(({ rule }) => rule.id === id);
  if (!entry) throw noSuchRule(id, ids);
  print(json ? toJson(asJson(entry)) : describe(entry));
}

function testRules(word: string | undefined, { json }: Options): void {
  const rules = load();
  const chosen = select(rules, word);
  // Built-in examples describe the packs as shipped. A user's own rules may rightly hold their near misses.
  const results = chosen.flatMap(({ rule, builtIn }) =>
    testRule(rule, builtIn ? {} : rules.policy).map((result) => ({ rule: rule.id, ...result })),
  );
  const failures = results.filter(({ passed }) => !passed);
  const untested = chosen.filter(({ rule, builtIn }) => !builtIn && !rule.examples).map(({ rule }) => rule.id);
  const stray = warnOfStrayLevels(rules);
  const ok = !failures.length && !stray.length;
  if (!ok) process.exitCode = 1;

  if (json) {
    print(toJson({ ok, rules: chosen.length, examples: results.length, failures, untested, strayLevels: stray }));
    return;
  }
  for (const { rule, command, expected, got } of failures) {
    print(
      `FAIL ${rule}: ${escapeText(command)}\n  a "${expected}" example, reported by ${got.join(", ") || "no rule"}`,
    );
  }
  if (untested.length) print(`Without examples: ${untested.join(", ")}`);
  print(`${counted(results.length, "example")} of ${counted(chosen.length, "rule")}: ${failures.length} failed.`);
}

export function rules(command: Command): void {
  const selection = "an id, a group of ids, a pack, a program, a server, a tool, `user` or `project`";
  command.description("list, explain and test the built-in rules, yours and the project's");
  command
    .command("list", { isDefault: true })
    .description("list the rules with the levels in force")
    .argument("[selection]", selection)
    .option("--level <levels>", "only these levels, separated by commas", someOf([...RISKS, "deny"]))
    .option("--json", "print JSON")
    .action(listRules);
  command
    .command("show")
    .description("show one rule in full")
    .argument("<id>")
    .option("--json", "print JSON")
    .action(showRule);
  command
    .command("test")
    .description("rate each rule's examples, running none of them; exits 1 if one fails")
    .argument("[selection]", selection)
    .option("--json", "print JSON")
    .action(testRules);
}
